// The chance of a three-cushion point from how the balls lie: a logistic fit to self-play (scripts/billiards/fit-carom.ts).
import { distance, type Point } from '../../../math/vector';
import type { Table } from '../table';
import weights from './carom-weights.json' with { type: 'json' };
import { logistic, type Accuracy } from './pots';

/** The player's features come first, and those of the layout are near 0 for an ordinary one. */
export function caromFeatures(
  { width, length }: Table,
  accuracy: Accuracy,
  cue: Point,
  balls: readonly Point[],
): number[] {
  const near = (range: number, scale: number): number => Math.exp(-range / (scale * width));
  const fromRails = ({ x, y }: Point): number[] => [Math.min(x, width - x), Math.min(y, length - y)];
  const inCorner = balls.map((ball) => near(Math.hypot(...fromRails(ball)), 0.3));
  const byRail = balls.map((ball) => near(Math.min(...fromRails(ball)), 0.12));
  const ranges = balls.map((ball) => distance(cue, ball) / length);
  return [
    1,
    Math.log(accuracy.aim / 0.003),
    Math.max(...inCorner) - 0.35,
    Math.max(...byRail) - 0.55,
    Math.min(...ranges) - 0.28,
    Math.max(...ranges) - 0.5,
    near(Math.min(...ranges) * length, 0.05) - 0.02,
    near(distance(balls[0], balls[balls.length - 1]), 0.2) - 0.1,
    near(Math.min(...fromRails(cue)), 0.04) - 0.15,
  ];
}

const fitted = (features: number[]): number => logistic(features, weights);

export const caromChance = (table: Table, accuracy: Accuracy, cue: Point, balls: readonly Point[]): number =>
  fitted(caromFeatures(table, accuracy, cue, balls));

export const usualCaromChance = ({ aim }: Accuracy): number => fitted([1, Math.log(aim / 0.003)]);
