// The chance of a direct pot, from geometry alone. Sets of balls are bit masks over the position's object balls.
import { toRadians } from '../../../math/angle';
import { clamp, length2, type Point } from '../../../math/vector';
import type { Errors } from '../../../model/technique';
import type { Disc } from '../aim/layout';
import { squirtOf } from '../aim/stroke';
import { withCare } from '../analysis/errors';
import type { BilliardsScenario } from '../schema';
import type { Table } from '../table';

/** A player's errors on an ordinary stroke. */
export interface Accuracy {
  /** Of the cue ball's direction and of the object ball's throw, in radians. */
  aim: number;
  throw: number;
  /** As shares. */
  speed: number;
  care: number;
  /** Of a rebound, in degrees. */
  cushion: number;
  /** Of the tip's place, in radii. */
  tip: number;
}

/** Even a player who never errs is planned for as one who errs this much, since the estimates themselves do. */
const LEAST = { aim: 0.03, throw: 0.12, speed: 0.015 };
const USUAL = { side: 0.1, throw: 1.8, effort: 0.6 };

export function accuracyOf(scenario: BilliardsScenario, errors: Errors): Accuracy {
  const { aim, tip, speed, pace, cushion, squirt, strain } = errors;
  const growth = 1 + (USUAL.effort * strain) / 100;
  const perSide = Math.abs(squirtOf(scenario, 0.1)) / 0.1;
  const degrees = Math.hypot(growth * aim, growth * tip * perSide, (USUAL.side * perSide * squirt) / 100, LEAST.aim);
  return {
    aim: toRadians(degrees),
    throw: toRadians(length2((USUAL.throw * errors.throw) / 100, LEAST.throw)),
    speed: Math.hypot(speed / 100, pace / 100, LEAST.speed),
    care: errors.care / 100,
    cushion,
    tip: growth * tip,
  };
}

/** Degrees by which the errors of speed and spin bend a rebound or a swerve, for each share of speed. */
const BENDS = 2.5;

/** For a cue ball that gets to its ball off so many rails or, with none, by a swerve. */
export function detourAccuracy(accuracy: Accuracy, rails: number): Accuracy {
  const bend = toRadians(Math.sqrt(Math.max(1, rails)) * (BENDS * accuracy.speed + accuracy.cushion / 2));
  return { ...accuracy, aim: length2(accuracy.aim, bend), care: 0 };
}

/** The chance that a fit gives. */
export const logistic = (features: readonly number[], weights: readonly number[]): number =>
  1 / (1 + Math.exp(-features.reduce((sum, feature, at) => sum + feature * weights[at], 0)));

/** One ball's way into one pocket. Its own x and y are the ghost ball's. */
export interface Opening extends Point {
  pocket: string;
  ball: Disc;
  mouth: Point;
  /** The ball's direction, as a unit vector and in degrees. */
  ux: number;
  uy: number;
  direction: number;
  /** From the ball to the mouth. */
  length: number;
  /** How far the ball's direction may be off, in radians. */
  slack: number;
}

/** The cosine of the thinnest cut that is counted on. */
export const THINNEST = 0.17;

/** The chance that a normal error stays within so many standard deviations. */
const within = (sigmas: number): number => (sigmas > 5 ? 1 : Math.tanh(sigmas * (0.7979 + 0.0357 * sigmas * sigmas)));

/** For a cue ball that lies `range` from the ghost ball, with a cut of that cosine. */
export function potChance(
  accuracy: Accuracy,
  { slack, ball }: Pick<Opening, 'slack' | 'ball'>,
  range: number,
  cosine: number,
): number {
  if (cosine < THINNEST) return 0;
  const ofAim = (accuracy.aim * range) / (2 * ball.radius * cosine);
  const spread = length2(ofAim * withCare(accuracy.care, slack / ofAim), accuracy.throw);
  // A thin cut sends the cue ball a long way, now and then into a pocket.
  return within(slack / spread) * (1 - 0.08 * (1 - cosine) ** 3);
}

/** Those of `among` that a ball would touch on its way, passing with `reach` between their centres. */
export function inTheWay(balls: readonly Point[], among: number, from: Point, to: Point, reach: number): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const inverse = 1 / (dx * dx + dy * dy || 1);
  let found = 0;
  for (let rest = among; rest !== 0; rest &= rest - 1) {
    const bit = rest & -rest;
    const ball = balls[31 - Math.clz32(bit)];
    const x = ball.x - from.x;
    const y = ball.y - from.y;
    const ahead = (x * dx + y * dy) * inverse;
    if (ahead <= 0) continue;
    const share = ahead < 1 ? ahead : 1;
    if ((x - share * dx) ** 2 + (y - share * dy) ** 2 < reach * reach) found |= bit;
  }
  return found;
}

/** Those that close the opening: in the ball's way, or on the place of the ghost ball. */
export const closing = (balls: readonly Point[], among: number, opening: Opening): number =>
  inTheWay(balls, among, opening.ball, opening.mouth, 2 * opening.ball.radius) |
  inTheWay(balls, among, opening.ball, opening, 2 * opening.ball.radius);

/** From 0 to 1: how much the rail behind the cue ball is in the way of a stroke along (dx, dy). */
export function railCramp(table: Table, cue: Point, dx: number, dy: number, radius: number): number {
  const [x, y] = [cue.x - 5 * radius * dx, cue.y - 5 * radius * dy];
  return clamp(Math.max(-x, -y, x - table.width, y - table.length) / (3.5 * radius), 0, 1);
}

/** The sine of the least elevation at which a cue along (dx, dy), striking a little high, clears the balls behind. */
export function raisedOver(
  balls: readonly Point[],
  among: number,
  cue: Point,
  dx: number,
  dy: number,
  radius: number,
): number {
  let sine = 0;
  for (let rest = among; rest !== 0; rest &= rest - 1) {
    const ball = balls[31 - Math.clz32(rest & -rest)];
    const behind = (cue.x - ball.x) * dx + (cue.y - ball.y) * dy;
    const section = (1.25 * radius) ** 2 - ((cue.x - ball.x) * dy - (cue.y - ball.y) * dx) ** 2;
    if (behind > 0 && section > 0) sine = Math.max(sine, (Math.sqrt(section) - 0.1 * radius) / behind);
  }
  return Math.min(sine, 0.9);
}

export function membersOf(mask: number): number[] {
  const members: number[] = [];
  for (let rest = mask; rest !== 0; rest &= rest - 1) members.push(31 - Math.clz32(rest & -rest));
  return members;
}
