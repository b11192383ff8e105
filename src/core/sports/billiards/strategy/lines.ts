// The pots that geometry offers: direct, off one rail, through a second ball, and by a kick or a swerve.
import { toRadians } from '../../../math/angle';
import { distance, type Point } from '../../../math/vector';
import { bearing, type PlacedBall } from '../aim/layout';
import { pocketEntry } from '../aim/potting';
import { groupOf } from '../ball-kinds';
import { isRed } from '../rules/games/snooker-balls';
import { detoursTo, type Detour } from './detours';
import type { Position } from './position';
import { closing, detourAccuracy, inTheWay, potChance, THINNEST, type Accuracy, type Opening } from './pots';

/** Plain data. */
export interface Line {
  /** The ball that is hit, and the one that is to drop. */
  first: string;
  ball: string;
  pocket: string;
  banks: boolean;
  /** Where the cue ball is to be at the hit, and the first ball's direction from there. */
  ghost: Point;
  direction: number;
  /** By how many degrees the ball that is to drop turns, for each that the first ball does. */
  gain: number;
  /** How far the first ball's direction may be off, in radians, and how far the blow must carry. */
  slack: number;
  length: number;
  /** How the cue ball gets to the ghost ball, if not straight. */
  detour?: Detour;
}

export const isDirect = ({ first, ball, banks, detour }: Line): boolean => first === ball && !banks && !detour;

/** Balls that all but touch a line are left for the simulation to judge. */
const NEARLY = 1.9;
/** The cosine of the thinnest cut between the two balls of a combination. */
const THINNEST_PLANT = 0.55;
/** A ball loses so much at a rail that the way beyond it counts this many times. */
const PAST_A_RAIL = 2.2;
/** The cosine of the thinnest cut at the end of a detour, and the most balls on for which detours are looked for. */
const DETOURS = { thinnest: 0.3, ballsOn: 4 };

function sending(ball: PlacedBall, to: Point): Pick<Line, 'first' | 'ghost' | 'direction'> {
  const share = (2 * ball.radius) / distance(ball, to);
  const ghost = { x: ball.x - share * (to.x - ball.x), y: ball.y - share * (to.y - ball.y) };
  return { first: ball.id, ghost, direction: bearing(ball, to) };
}

/** Whether potting `second` off a ball on keeps the table. */
function counts({ game, turn }: Position, first: string, second: string): boolean {
  if (game.rules === 'snooker') return isRed(first) && isRed(second);
  return game.rules !== 'eight-ball' || (turn.ballsOn.includes(second) && groupOf(second) !== undefined);
}

export function linesOf(position: Position, directOnly: boolean): Line[] {
  const { table, cueBall, others } = position.layout;
  const takesDetours = !directOnly && !position.turn.ballInHand && position.turn.ballsOn.length <= DETOURS.ballsOn;
  const known = new Map<PlacedBall, Opening[]>();
  const all = 2 ** others.length - 1;
  const open = (ball: PlacedBall, gone: number): Opening[] => {
    if (!known.has(ball)) known.set(ball, position.pockets.openingsOf(ball));
    return known.get(ball)!.filter((opening) => {
      const slim = { ...opening, ball: { ...ball, radius: (NEARLY / 2) * ball.radius } };
      return !closing(others, all & ~gone, slim);
    });
  };
  const lines: Line[] = [];
  for (const [at, ball] of others.entries()) {
    if (!position.turn.ballsOn.includes(ball.id)) continue;
    const { id, radius } = ball;
    const isClear = (from: Point, to: Point, but: number = 0): boolean =>
      !inTheWay(others, all & ~(1 << at) & ~but, from, to, NEARLY * radius);
    for (const { pocket, mouth, slack, length } of open(ball, 1 << at)) {
      const line = { ...sending(ball, mouth), ball: id, pocket, banks: false, gain: 1, slack, length };
      const kicks = (takesDetours ? detoursTo(position, line.ghost, at) : []).map((detour) => ({ ...line, detour }));
      lines.push(line, ...kicks.filter((kick) => cutFrom(kick, cueBall) > DETOURS.thinnest));
    }
    if (directOnly) continue;

    for (const pocket of table.pockets) {
      const rails = [
        ['x', radius],
        ['x', table.width - radius],
        ['y', radius],
        ['y', table.length - radius],
      ] as const;
      for (const [axis, rail] of rails) {
        if (Math.abs(pocket[axis] - rail) < 5 * radius || Math.abs(ball[axis] - rail) < radius) continue;
        const image = { x: pocket.x, y: pocket.y, [axis]: 2 * rail - pocket[axis] };
        const share = (rail - ball[axis]) / (image[axis] - ball[axis]);
        const turn = { x: ball.x + share * (image.x - ball.x), y: ball.y + share * (image.y - ball.y) };
        const { window } = pocketEntry(table, { ...turn, radius }, pocket);
        const slack = (toRadians(Math.min(window, 20)) * (1 - share)) / 1.5;
        if (window <= 0) continue;
        if (!isClear(ball, turn) || !isClear(turn, pocket)) continue;
        const length = distance(ball, turn) + PAST_A_RAIL * distance(turn, pocket);
        lines.push({
          ...sending(ball, image),
          ball: id,
          pocket: pocket.id,
          banks: true,
          gain: -0.9,
          slack,
          length,
        });
      }
    }

    for (const [other, second] of others.entries()) {
      if (other === at || !counts(position, id, second.id)) continue;
      for (const opening of open(second, (1 << at) | (1 << other))) {
        const range = distance(ball, opening);
        const cosine = ((opening.x - ball.x) * opening.ux + (opening.y - ball.y) * opening.uy) / range;
        if (!(cosine > THINNEST_PLANT) || !isClear(ball, opening, 1 << other)) continue;
        const gain = Math.max(0.3, range / (2 * radius * cosine));
        const length = range + (2 * opening.length) / cosine ** 2;
        const { pocket, slack } = opening;
        lines.push({
          ...sending(ball, opening),
          ball: second.id,
          pocket,
          banks: false,
          gain: -gain,
          slack: Math.min(0.5, slack / gain),
          length,
        });
      }
    }
  }
  return lines;
}

/** The cosine of the cut from a place. */
export const cutFrom = ({ ghost, direction, detour }: Line, from: Point): number =>
  Math.cos(toRadians((detour?.arrival ?? bearing(from, ghost)) - direction));

/** How far the cue ball goes to the hit. */
export const rangeFrom = ({ ghost, detour }: Line, from: Point): number => detour?.length ?? distance(from, ghost);

/** The chance of the pot by geometry; 0 if the cue ball cannot get there. */
export function lineChance({ layout }: Position, accuracy: Accuracy, line: Line, from: Point): number {
  const { others, cueBall } = layout;
  const cosine = cutFrom(line, from);
  if (cosine < 0.6 * THINNEST) return 0;
  if (line.detour) {
    const { rails, length } = line.detour;
    return potChance(detourAccuracy(accuracy, rails), { slack: line.slack, ball: cueBall }, length, cosine);
  }
  const among = (2 ** others.length - 1) & ~(1 << others.findIndex(({ id }) => id === line.first));
  if (inTheWay(others, among, from, line.ghost, NEARLY * cueBall.radius)) return 0;
  const judged = line.banks ? { ...accuracy, throw: Math.hypot(accuracy.throw, accuracy.cushion / 80) } : accuracy;
  return potChance(
    judged,
    { slack: line.slack, ball: cueBall },
    distance(from, line.ghost),
    Math.max(THINNEST, cosine),
  );
}
