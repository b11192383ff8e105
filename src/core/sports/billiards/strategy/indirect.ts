// The chance of a pot where there is no direct one: by a bank, a kick, a swerve or a combination. It is a logistic fit
// to what the search finds (scripts/billiards/fit-indirect.ts), on what mirrors say of banks and one-rail kicks.
import { toRadians } from '../../../math/angle';
import { distance, length2, type Point } from '../../../math/vector';
import type { Disc } from '../aim/layout';
import type { Circle, Table } from '../table';
import weights from './indirect-weights.json' with { type: 'json' };
import { detourAccuracy, inTheWay, logistic, potChance, type Accuracy } from './pots';

/** How far a ball may be off the middle of a pocket, in radii. */
const HALF_A_MOUTH = 1;

/** A side pocket narrows as the ball comes along its rail. */
function slackOf(table: Table, pocket: Circle, from: Point, length: number, radius: number): number {
  const isSide = Math.abs(pocket.y / table.length - 0.5) < 0.25;
  const facing = isSide ? Math.max(0, (2 * Math.abs(pocket.x - from.x)) / distance(pocket, from) - 0.8) : 1;
  return (HALF_A_MOUTH * radius * facing) / Math.max(radius, length - pocket.radius);
}

/** The player's features come first, and those of the layout are near 0 for an ordinary one. */
export function indirectFeatures(
  table: Table,
  accuracy: Accuracy,
  cue: Point,
  ball: Disc,
  balls: readonly Point[],
  others: number,
): number[] {
  const { radius } = ball;
  const isClear = (from: Point, to: Point): boolean => !inTheWay(balls, others, from, to, 2 * radius);
  const rails = [radius, table.width - radius, radius, table.length - radius];
  const mirrored = ({ x, y }: Point, rail: number): Point =>
    rail < 2 ? { x: 2 * rails[rail] - x, y } : { x, y: 2 * rails[rail] - y };
  const turnOf = (from: Point, image: Point, rail: number): Point => {
    const share = rail < 2 ? (rails[rail] - from.x) / (image.x - from.x) : (rails[rail] - from.y) / (image.y - from.y);
    return { x: from.x + share * (image.x - from.x), y: from.y + share * (image.y - from.y) };
  };
  const pot = (judged: Accuracy, from: Point, to: Point, slack: number): [chance: number, ghost: Point] => {
    const length = distance(ball, to);
    const [ux, uy] = [(to.x - ball.x) / length, (to.y - ball.y) / length];
    const ghost = { x: ball.x - 2 * radius * ux, y: ball.y - 2 * radius * uy };
    const range = distance(from, ghost);
    return [
      potChance(judged, { slack, ball }, range, ((ghost.x - from.x) * ux + (ghost.y - from.y) * uy) / range),
      ghost,
    ];
  };
  const kicking = detourAccuracy(accuracy, 1);
  const banking = { ...accuracy, care: 0, throw: length2(accuracy.throw, toRadians(0.3 + 0.7 * accuracy.cushion)) };
  const isSeen = isClear(cue, ball);
  let [bank, kick, widest] = [0, 0, 0];
  for (const pocket of table.pockets) {
    const slack = isClear(ball, pocket) ? slackOf(table, pocket, ball, distance(ball, pocket), radius) : 0;
    widest = Math.max(widest, slack);
    for (let rail = 0; rail < 4; rail++) {
      const from = mirrored(cue, rail);
      const [kicked, ghost] = slack > 0 ? pot(kicking, from, pocket, slack) : [0, ball];
      if (kicked > kick) {
        const turn = turnOf(ghost, from, rail);
        if (isClear(cue, turn) && isClear(turn, ghost)) kick = kicked;
      }
      if (Math.abs((rail < 2 ? pocket.x : pocket.y) - rails[rail]) < 5 * radius) continue;
      const image = mirrored(pocket, rail);
      const turn = turnOf(ball, image, rail);
      const [banked, hit] = pot(banking, cue, image, slackOf(table, pocket, turn, distance(ball, image), radius));
      if (banked > bank && isClear(cue, hit) && isClear(ball, turn) && isClear(turn, pocket)) bank = banked;
    }
  }
  return [
    ...playerFeatures(accuracy),
    bank - 0.15,
    kick - 0.12,
    Math.sqrt(Math.min(widest, 0.5)) - 0.25,
    +isSeen - 0.5,
    distance(cue, ball) / table.length - 0.4,
    Math.exp(-Math.min(cue.x, cue.y, table.width - cue.x, table.length - cue.y) / (3 * radius)) - 0.1,
  ];
}

const playerFeatures = (accuracy: Accuracy): number[] => [1, Math.log(detourAccuracy(accuracy, 1).aim / 0.008)];

export const indirectChance = (features: number[]): number => logistic(features, weights);

export const usualIndirectChance = (accuracy: Accuracy): number => indirectChance(playerFeatures(accuracy));
