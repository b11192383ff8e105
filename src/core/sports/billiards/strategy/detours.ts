// Ways for the cue ball to reach a place other than straight: off the rails, or round a ball with a swerve.
import { toDegrees } from '../../../math/angle';
import { clamp, distance, length2, type Point } from '../../../math/vector';
import type { BodyState } from '../../../model/run';
import { bearing } from '../aim/layout';
import { billiardsPhysics } from '../physics';
import { isCushionEvent } from '../rules/observation';
import type { Stroke } from '../schema';
import type { Position } from './position';
import { inTheWay } from './pots';

/** Plain data. */
export interface Detour {
  rails: number;
  /** For a swerve: 1 if it curves to the left, -1 if to the right. */
  curve?: number;
  /** In degrees, as the cue ball sets off and as it arrives. */
  heading: number;
  arrival: number;
  length: number;
}

const MOST_RAILS = 3;
/** In radii. Real rebounds leave the mirror's line, so only a ball or a pocket that is well in the way rules a kick out. */
const BLOCKS = { firstLeg: 1.7, laterLegs: 0.8, swerve: 0.6, pocket: 1.5 };
const STEERING_ROUNDS = 5;
/** In radii. */
const NEAR_ENOUGH = 0.15;

/** Where a coordinate lies after so many mirrors, upwards or downwards, and the shares of the way at which they stand. */
function unfolded(from: number, to: number, low: number, high: number, mirrors: number): [number, number[]] {
  const span = high - low;
  const image = low + mirrors * span + (mirrors % 2 === 0 ? to - low : high - to);
  const walls = Array.from({ length: Math.abs(mirrors) }, (_, at) =>
    mirrors > 0 ? high + at * span : low - at * span,
  );
  return [image, walls.map((wall) => (wall - from) / (image - from))];
}

function folded(value: number, low: number, high: number): number {
  const span = high - low;
  return high - Math.abs((Math.abs(value - low) % (2 * span)) - span);
}

/** To a place at or beside the object ball of index `ball`. */
export function detoursTo({ layout: { table, cueBall, others } }: Position, to: Point, ball: number): Detour[] {
  const { radius } = cueBall;
  const all = 2 ** others.length - 1;
  const rest = all & ~(1 << ball);
  const [right, top] = [table.width - radius, table.length - radius];
  const detours: Detour[] = [];
  if (inTheWay(others, rest, cueBall, to, 2 * radius) && !inTheWay(others, rest, cueBall, to, BLOCKS.swerve * radius)) {
    const cover = others[31 - Math.clz32(inTheWay(others, rest, cueBall, to, 2 * radius))];
    const curve = Math.sign((to.x - cueBall.x) * (cover.y - cueBall.y) - (to.y - cueBall.y) * (cover.x - cueBall.x));
    const heading = bearing(cueBall, to);
    detours.push({ rails: 0, curve, heading: heading - 4 * curve, arrival: heading, length: distance(cueBall, to) });
  }
  for (let across = -MOST_RAILS; across <= MOST_RAILS; across++) {
    for (let along = -2; along <= 2; along++) {
      const rails = Math.abs(across) + Math.abs(along);
      if (rails === 0 || rails > MOST_RAILS) continue;
      const [x, sides] = unfolded(cueBall.x, to.x, radius, right, across);
      const [y, ends] = unfolded(cueBall.y, to.y, radius, top, along);
      const turns = [...sides, ...ends]
        .sort((a, b) => a - b)
        .map((share) => ({
          x: folded(cueBall.x + share * (x - cueBall.x), radius, right),
          y: folded(cueBall.y + share * (y - cueBall.y), radius, top),
        }));
      const isBlocked = [...turns, to].some((end, leg) => {
        const reach = radius * (leg === 0 ? BLOCKS.firstLeg : BLOCKS.laterLegs);
        return inTheWay(others, leg === rails ? rest : all, turns[leg - 1] ?? cueBall, end, reach);
      });
      const drops = turns.some((turn) =>
        table.pockets.some((pocket) => distance(pocket, turn) < pocket.radius + BLOCKS.pocket * radius),
      );
      if (isBlocked || drops) continue;
      const [heading, arrival] = [bearing(cueBall, { x, y }), bearing(turns[rails - 1], to)];
      detours.push({ rails, heading, arrival, length: distance(cueBall, { x, y }) });
    }
  }
  return detours;
}

const ahead = ({ r, v }: Pick<BodyState, 'r' | 'v'>, to: Point): number => (to.x - r[0]) * v[0] + (to.y - r[1]) * v[1];

/** How far to the left of a ball a place lies as the ball passes it, on a stretch of constant acceleration. */
function passing(start: BodyState, end: BodyState, seconds: number, to: Point): number {
  const [ax, ay] = [(end.v[0] - start.v[0]) / seconds, (end.v[1] - start.v[1]) / seconds];
  for (let round = 0, time = 0; ; round++) {
    const [vx, vy] = [start.v[0] + ax * time, start.v[1] + ay * time];
    const dx = to.x - start.r[0] - ((start.v[0] + vx) / 2) * time;
    const dy = to.y - start.r[1] - ((start.v[1] + vy) / 2) * time;
    if (round === 3) return (vx * dy - vy * dx) / length2(vx, vy);
    time = clamp(time + (dx * vx + dy * vy) / (vx * vx + vy * vy), 0, 0.95 * seconds);
  }
}

/** The same for the cue ball alone on the table, after so many rails. Undefined if it does not get so far. */
function missOf({ scenario, layout }: Position, cue: Stroke, rails: number, to: Point): number | undefined {
  const { id } = layout.cueBall;
  const balls = scenario.balls.filter((ball) => ball.id === id);
  const physics = { ...scenario.physics, maxEvents: 3 + 2 * rails + (scenario.physics?.airborne ? 12 : 0) };
  const { start, events } = billiardsPhysics.simulate({ ...scenario, balls, physics, cue });
  let [state, time, taken] = [start[id], 0, 0];
  for (const event of events) {
    const { before, after } = event.bodies[id];
    const isCushion = isCushionEvent(event);
    // A ball that meets the next rail first is taken to go straight on.
    const passes = isCushion || event.type === 'ball_pocket' || ahead({ r: before.r, v: state.v }, to) <= 0;
    if (taken === rails && event.time > time && passes) return passing(state, before, event.time - time, to);
    [state, time, taken] = [after, event.time, taken + +isCushion];
  }
  return undefined;
}

/** The heading with which the real rebounds and the real curve take the cue ball through a place. */
export function steered(
  position: Position,
  { rails, length, heading: first }: Detour,
  to: Point,
  strokeAt: (heading: number) => Stroke | undefined,
  allowance: { spent: number },
): number | undefined {
  const { radius } = position.layout.cueBall;
  let slope = -((-1) ** rails) / toDegrees(1 / length);
  let heading = first;
  let last: { heading: number; miss: number } | undefined;
  for (let round = 0; round < STEERING_ROUNDS; round++) {
    const cue = strokeAt(heading);
    // One ball is quick to simulate.
    allowance.spent += 0.25;
    const miss = cue && missOf(position, cue, rails, to);
    if (miss === undefined || !Number.isFinite(miss)) return undefined;
    const secant = last && (miss - last.miss) / (heading - last.heading);
    if (secant && secant / slope > 0.2) slope = secant;
    last = { heading, miss };
    heading -= clamp(miss / slope, -15, 15);
    if (Math.abs(miss) < NEAR_ENOUGH * radius) return heading;
  }
  return undefined;
}
