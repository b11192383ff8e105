import { toRadians } from '../../../math/angle';
import { CUE_TIP_RADIUS } from '../constants';
import { Ball } from './ball';
import type { World } from './world';

/** Below this speed of the cue, its follow-through shortens in proportion, m/s. */
const SOFT_STROKE = 1;

/**
 * The cue after its blow. It slows evenly to a stop and is then lifted away, and until then it hits the cue ball again if
 * something has held that back. Only its level motion is followed, as if the tip were a small ball.
 */
export class FollowThrough {
  /** When the cue stops, s; in the past once it can do no more. */
  until = -Infinity;
  /** How far it goes on after a full stroke, m. */
  length = 0;
  private readonly tip = new Ball();
  ball = this.tip;
  private since = 0;
  /** Level, at `since`, m/s. */
  private speed = 0;
  /** Between the tip and the ball at `since`, m. */
  private gap = 0;
  /** Most strokes are over before the ball meets anything, and never need the tip's path. */
  private placed = false;

  /** The ball is as the blow left it, and the cue goes on at `speed` along its own line. */
  begin(world: World, ball: Ball, speed: number, gap: number): void {
    const { V0, theta } = world.cue;
    const length = V0 < SOFT_STROKE ? this.length * (V0 / SOFT_STROKE) : this.length;
    if (speed <= 0 || length === 0) return;
    this.ball = ball;
    this.since = ball.clock;
    this.until = ball.clock + (2 * length) / speed;
    this.speed = theta === 0 ? speed : speed * Math.cos(toRadians(theta));
    this.gap = gap;
    this.placed = false;
    this.tip.x = ball.x;
    this.tip.y = ball.y;
    this.tip.z = ball.z;
  }

  private place(world: World): void {
    const { tip, speed } = this;
    const { x, y, a, b } = world.cue;
    const reach = this.ball.radius + CUE_TIP_RADIUS;
    const behind = reach * Math.sqrt(1 - a * a - b * b) + this.gap;
    const braking = speed / (this.until - this.since);
    tip.x -= behind * x + reach * a * y;
    tip.y -= behind * y - reach * a * x;
    tip.z += reach * b;
    tip.vx = speed * x;
    tip.vy = speed * y;
    tip.ax = -braking * x;
    tip.ay = -braking * y;
    tip.radius = CUE_TIP_RADIUS;
    tip.clock = this.since;
    tip.moving = this.placed = true;
  }

  /** When the tip meets the ball, if that is before the next event, at `due`. Otherwise Infinity. */
  catchTime(world: World, due: number): number {
    const { ball, tip } = this;
    const limit = Math.min(due, this.until);
    let time = Infinity;
    if (ball.impacts.any && ball.onTable && ball.clock < this.until) {
      if (!this.placed) this.place(world);
      tip.advanceTo(ball.clock);
      time = tip.clock + (world.approach.toBall(tip, ball, limit - tip.clock)?.wait ?? Infinity);
    }
    if (time === Infinity && due >= this.until) this.until = -Infinity;
    return time;
  }

  /** The second blow: without loss, and without grip, since it may land anywhere on the ball. The cue is then withdrawn. */
  hitAgain(world: World, time: number): void {
    const { ball, tip } = this;
    const { cue } = world;
    ball.advanceTo(time);
    tip.advanceTo(time);
    // The cue's energy only ever enters a run at a `stick_ball`, so the fault and the blow are two events.
    world.beginEvent(ball, null);
    world.endEvent('double_hit', ball, null, null);
    world.beginEvent(ball, null);
    const reach = ball.radius + tip.radius;
    const x = (ball.x - tip.x) / reach;
    const y = (ball.y - tip.y) / reach;
    const closing = Math.max(0, (tip.vx - ball.vx) * x + (tip.vy - ball.vy) * y);
    const cueShare = ((cue.x * x + cue.y * y) ** 2 * ball.mass) / cue.mass;
    const gain = closing && (2 * closing) / (x * x + y * y + cueShare);
    ball.vx += gain * x;
    ball.vy += gain * y;
    ball.classify();
    this.until = -Infinity;
    world.endEvent('stick_ball', ball, null, null);
  }
}
