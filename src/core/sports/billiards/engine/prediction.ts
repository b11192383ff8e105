import type { Obstacle } from './obstacles';
import type { Ball } from './ball';
import { Box } from './box';

/** Slack around swept bounds, so that rounding never hides a touch, m. */
const SLACK = 1e-7;

/** What is predicted for one ball. It is kept until the ball, or its partner, changes course. */
export class Prediction {
  /** The next event that involves no other ball: meeting `obstacle`, or else the end of its motion state. */
  ownTime = Infinity;
  obstacle: Obstacle | null = null;

  /** The ball that it meets before that, if any. The time is in the world's `dueTimes`. */
  partner: Ball | null = null;
  /** The partner's `course` when this was predicted. */
  partnerCourse = 0;
  /** Breaks ties: a collision's closing speed, and infinite for the ball's own events. */
  priority = Infinity;

  /** Counts this ball's changes of course, so that predictions made against an earlier one are known to be stale. */
  course = 0;
  /** All that the ball covers until `ownTime`. */
  readonly swept = new Box();

  setOwnEvent(ball: Ball, time: number, obstacle: Obstacle | null): void {
    this.ownTime = time;
    this.obstacle = obstacle;
    this.sweep(ball);
  }

  /**
   * A parabola lies in the triangle of its ends and the point where their tangents cross, which is two legs from end to
   * end. The box takes in the legs that go each way, and has no branch for the processor to mispredict.
   */
  sweep(ball: Ball): void {
    const span = ball.moving === true ? this.ownTime - ball.clock : 0;
    const { vx, vy } = ball;
    const { swept } = this;
    const reach = ball.radius + SLACK;
    const lastVx = vx + ball.ax * span;
    const lastVy = vy + ball.ay * span;
    const netX = vx + lastVx;
    const netY = vy + lastVy;
    const grossX = Math.abs(vx) + Math.abs(lastVx);
    const grossY = Math.abs(vy) + Math.abs(lastVy);
    const quarter = 0.25 * span;
    const { x, y } = ball;
    swept.minX = x - reach + (netX - grossX) * quarter;
    swept.maxX = x + reach + (netX + grossX) * quarter;
    swept.minY = y - reach + (netY - grossY) * quarter;
    swept.maxY = y + reach + (netY + grossY) * quarter;
  }
}
