// From an intention to a stroke that can be played.
import { toDegrees, turnDegrees, wrapDegrees } from '../../../math/angle';
import type { Point } from '../../../math/vector';
import { rounded } from '../../../model/variables';
import { cueClearance } from '../aim/clearance';
import { bearing } from '../aim/layout';
import { pocketEntry } from '../aim/potting';
import { rollingDirection } from '../aim/refine';
import { squirtOf } from '../aim/stroke';
import { billiardsPhysics } from '../physics';
import type { BilliardsGoal, BilliardsScenario, Stroke } from '../schema';
import type { GameState } from '../schema/game';
import { steered, type Detour } from './detours';
import { cutFrom, rangeFrom, type Line } from './lines';
import type { Position } from './position';

export type Intent =
  | { kind: 'pot'; ball: string; pocket: string }
  | { kind: 'safety' | 'push-out' | 'break' | 'point' }
  /** The scenario's own stroke, with its own call. */
  | { kind: 'own' };

/** A stroke and what it is for. Plain data. */
export interface Idea {
  intent: Intent;
  stroke: Stroke;
  /** Of a ball in hand. */
  place?: Point;
  /** The line along which it was aimed, and by what share of its slack it cheats the pocket. */
  line?: Line;
  cheat?: number;
  /** Of a safety that does not go straight to its ball: its way, and the place at which it is aimed. */
  via?: { detour: Detour; to: Point };
}

export interface Touch {
  V0: number;
  a: number;
  b: number;
  /** The least elevation. */
  theta?: number;
}

/** Degrees. A steeper cue is a massé, which is not advised unless nothing else can be played. */
const STEEPEST = 40;
const AIMING_ROUNDS = 5;
/** The aim is true once the ball is within this share of its slack. */
const TRUE_ENOUGH = 0.06;

/** The stroke that sets the cue ball off on a heading, raised just enough. Undefined if the cue cannot get there. */
export function strokeAlong(
  { scenario, layout }: Position,
  place: Point | undefined,
  heading: number,
  { V0, a, b, theta = 0 }: Touch,
  steepest: number = STEEPEST,
): Stroke | undefined {
  const stroke = { ...scenario.cue, V0, phi: rounded(wrapDegrees(heading - squirtOf(scenario, a)), 3), theta: 0, a, b };
  const { elevation } = cueClearance(place ? { ...layout, cueBall: { ...layout.cueBall, ...place } } : layout, stroke);
  stroke.theta = Math.ceil(Math.max(theta, elevation) * 10) / 10;
  return stroke.theta <= steepest ? stroke : undefined;
}

export function goalOf(intent: Intent): BilliardsGoal {
  if (intent.kind === 'pot') return { pot: { ball: intent.ball, pocket: intent.pocket }, legal: true };
  return intent.kind === 'point' ? { threeCushion: true } : { legal: true };
}

function announced({ game, turn }: Position, intent: Intent): GameState {
  if (intent.kind === 'pot') {
    const { ball, pocket } = intent;
    if (turn.calls.includes('ball')) return { ...game, call: { ball, pocket } };
    return turn.nominees.includes(ball) ? { ...game, nominated: ball } : game;
  }
  const call = turn.calls.find((kind) => kind === intent.kind);
  return call === 'safety' || call === 'push-out' ? { ...game, call } : game;
}

/** The position with the idea's stroke, place, call and goal. */
export function shotOf(position: Position, { intent, stroke, place }: Idea): BilliardsScenario {
  const { scenario, turn } = position;
  const balls = place
    ? scenario.balls.map((ball) => (ball.id === turn.cueBall ? { ...ball, ...place } : ball))
    : scenario.balls;
  return { ...scenario, game: announced(position, intent), balls, cue: stroke, goal: goalOf(intent) };
}

/**
 * Turns the aim until the ball runs at its pocket, by the secant method on simulations of the line's own balls. That
 * allows for squirt, swerve, throw and the real rebound.
 */
export function aimed(
  position: Position,
  line: Line,
  place: Point | undefined,
  touch: Touch,
  cheat: number,
  allowance: { spent: number },
): Stroke | undefined {
  const { scenario, layout } = position;
  const { table, cueBall } = layout;
  const from = place ?? cueBall;
  const pocket = table.pockets.find(({ id }) => id === line.pocket)!;
  const goesStraight = line.first === line.ball && !line.banks;
  const balls = scenario.balls
    .filter(({ id }) => id === cueBall.id || id === line.first || id === line.ball)
    .map((ball) => (place && ball.id === cueBall.id ? { ...ball, ...place } : ball));
  const maxEvents = (goesStraight && !line.detour ? 4 : 12) + (scenario.physics?.airborne ? 12 : 0);
  const physics = { ...scenario.physics, contacts: 'pairwise' as const, maxEvents };
  const slack = toDegrees(line.slack) * Math.abs(line.gain);
  const reach = Math.max(0.3, rangeFrom(line, from) / (2 * cueBall.radius * Math.max(0.1, cutFrom(line, from))));
  const { detour } = line;
  let slope = -reach * line.gain * (-1) ** (detour?.rails ?? 0);
  const strokeAt = (heading: number): Stroke | undefined => strokeAlong(position, place, heading, touch);
  const start = detour ? steered(position, detour, line.ghost, strokeAt, allowance) : bearing(from, line.ghost);
  if (start === undefined) return undefined;
  let heading = start;
  let last: { heading: number; error: number } | undefined;
  for (let round = 0; round < AIMING_ROUNDS; round++) {
    const cue = strokeAt(heading);
    if (!cue) return undefined;
    allowance.spent++;
    const { events } = billiardsPhysics.simulate({ ...scenario, balls, physics, cue });
    const turned = events.find(({ type, ids }) =>
      line.banks
        ? type === 'ball_linear_cushion' && ids[0] === line.ball
        : type === 'ball_ball' && ids.includes(line.ball),
    );
    if (!turned) return undefined;
    const { after } = turned.bodies[line.ball];
    const [x, y] = after.r;
    const wanted = goesStraight
      ? line.direction
      : pocketEntry(table, { x, y, radius: cueBall.radius }, pocket).direction;
    const error = turnDegrees(wanted + cheat * slack, rollingDirection(after, cueBall.radius));
    if (Math.abs(error) < TRUE_ENOUGH * slack) return cue;
    const secant = last && (error - last.error) / (heading - last.heading);
    if (secant && secant / slope > 0.2) slope = secant;
    last = { heading, error };
    heading -= error / slope;
    // The slope of a direct pot is known so well that a small correction needs no check.
    if (goesStraight && Math.abs(error) < Math.min(1.5, 0.8 * slack)) break;
  }
  return strokeAt(heading);
}
