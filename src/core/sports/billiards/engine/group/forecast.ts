// Most impacts that have another ball in reach never touch it. Showing that beforehand is far cheaper than the steps.
import { length2 } from '../../../../math/vector';
import { ballFriction, ballRestitution, reducedMass } from '../../impacts/ball-contact';
import { WIDE } from '../approach';
import type { Ball } from '../ball';
import type { Obstacle } from '../obstacles';
import type { World } from '../world';
import { ballStiffness, contactTime, CUSHION_STIFFNESS, lengthening } from './hertz';
import { paceOf } from './neighbours';
import { WATCHED_GAP } from './solver';
import { Unsearched } from './unsearched';

/** Steps make a contact a little longer and deeper than Hertz's law does. This leaves room for that. */
const ROOM = 1.25;

/**
 * Says whether the solver would surely find an impact alone. Bodies stay pressed only until they have made up for their
 * closing speed. So by the time t the contact has moved them apart by at most closing × t, and sideways by μ times that.
 */
export class Forecast {
  private readonly unsearched = new Unsearched();
  private readonly near: Ball[] = [];
  /** The unit normal, towards the first ball. */
  private x = 0;
  private y = 0;
  /** Each ball's share of the closing speed, m/s. */
  private firstPush = 0;
  private secondPush = 0;
  /** The part of a push that may go sideways. */
  private sideways = 0;
  /** At least as long as the contact lasts, s. */
  private time = 0;

  ballsAreAlone(world: World, one: Ball, two: Ball, closing: number): boolean {
    if (one.radius !== two.radius) return false;
    const mass = reducedMass(one, two);
    this.time = ROOM * contactTime(mass, ballStiffness(one, two), closing) * lengthening(ballRestitution(one, two));
    this.x = (one.x - two.x) / (2 * one.radius);
    this.y = (one.y - two.y) / (2 * one.radius);
    this.firstPush = (ROOM * closing * mass) / one.mass;
    this.secondPush = (ROOM * closing * mass) / two.mass;
    // Every law of friction is at its highest with no slip. The normal also turns as the balls pass.
    const turn = ((paceOf(one) + paceOf(two)) * this.time) / one.radius;
    this.sideways = ballFriction(one, two, 0, world.ballSettings) + turn;
    return this.nothingTouches(world, one, two);
  }

  reboundIsAlone(world: World, ball: Ball, cushion: Obstacle, closing: number): boolean {
    if (cushion.kind !== 'segment' || world.reach.countCushions(world, ball) > 1) return false;
    const side = Math.sign((ball.x - cushion.x) * cushion.normalX + (ball.y - cushion.y) * cushion.normalY);
    this.time = ROOM * contactTime(ball.mass, CUSHION_STIFFNESS, closing) * lengthening(ball.params.e_c);
    this.x = side * cushion.normalX;
    this.y = side * cushion.normalY;
    this.firstPush = ROOM * closing;
    this.secondPush = 0;
    this.sideways = ball.params.f_c;
    return this.nothingTouches(world, ball, null);
  }

  /** Goes through every ball that the solver might come to watch. A cushion counts only beside a contact of two balls. */
  private nothingTouches(world: World, one: Ball, two: Ball | null): boolean {
    const { unsearched, near, time } = this;
    let pace = 0;
    for (let i = 0; i < world.count; i++) pace = Math.max(pace, paceOf(world.balls[i]));
    const travel = (pace + (1 + this.sideways) * (this.firstPush + this.secondPush)) * time;
    unsearched.load(world, [], one.clock, WATCHED_GAP * one.radius + 2 * travel);
    near.length = 0;
    near.push(one);
    for (const ball of near) {
      const wait = one.clock - ball.clock;
      if (ball.inGroup || ball.aloft) return false;
      if (two && !world.obstacleMap.open.holds(ball.xAfter(wait), ball.yAfter(wait), ball.radius + travel))
        return false;
      for (let n = 0, found = unsearched.searchRound(ball); n < found; n++) {
        const other = world.balls[unsearched.found[n]];
        if (!(ball === one && other === two) && this.mayTouch(ball, other, one, two)) return false;
        if (!near.includes(other)) near.push(other);
      }
    }
    return true;
  }

  /** By the gap along their line of centres, which is never more than the true one. */
  private mayTouch(ball: Ball, other: Ball, one: Ball, two: Ball | null): boolean {
    const { time, sideways } = this;
    const wait = one.clock - ball.clock;
    const otherWait = one.clock - other.clock;
    const x = other.xAfter(otherWait) - ball.xAfter(wait);
    const y = other.yAfter(otherWait) - ball.yAfter(wait);
    const vx = other.vx + other.ax * otherWait - ball.vx - ball.ax * wait;
    const vy = other.vy + other.ay * otherWait - ball.vy - ball.ay * wait;
    const distance = length2(x, y);
    const along = (this.x * x + this.y * y) / distance;
    let closing = -(vx * x + vy * y) / distance;
    closing += (Math.abs(ball.ax) + Math.abs(ball.ay) + Math.abs(other.ax) + Math.abs(other.ay)) * time;
    if (ball === one) closing += this.firstPush * Math.max(0, sideways + along);
    if (ball === two) closing += this.secondPush * Math.max(0, sideways - along);
    if (other === two) closing += this.secondPush * Math.max(0, sideways + along);
    return distance - ball.radius - other.radius < WIDE + Math.max(0, closing) * time;
  }
}
