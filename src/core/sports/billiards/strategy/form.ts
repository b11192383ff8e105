import { createRandom } from '../../../math/random';
import { distance, type Point } from '../../../math/vector';
import type { Table } from '../table';
import type { Pockets } from './pockets';
import { potChance, type Accuracy, type Opening } from './pots';

/** How a player does on this table, whatever the layout. */
export interface Form {
  /** The chance of potting an ordinary ball from position, and staying in position. */
  keeps: number;
  /** The chance of a pot on coming to the table after a miss. */
  starts: number;
  /** The chance of hitting a hidden ball. */
  escapes: number;
}

const SAMPLES = 40;
/** The share of misses after which the line of the ball on is open. */
const LEFT_OPEN = 0.8;

/** The chance of a pot from as good a position as this player gets, and of staying in position. */
export function fromPosition(accuracy: Accuracy, opening: Opening, table: Table): number {
  const range = table.width * (0.2 + 4 * accuracy.speed);
  return potChance(accuracy, opening, range, 0.88) * (1 - Math.min(0.3, 0.3 * accuracy.speed));
}

/** Averaged over balls strewn on the empty table. `indirect` is the chance of a pot where there is no direct one. */
export function formOf(pockets: Pockets, radius: number, accuracy: Accuracy, indirect: number): Form {
  const { table } = pockets;
  const random = createRandom(0);
  const strewn = (): Point => ({
    x: random.between(radius, table.width - radius),
    y: random.between(radius, table.length - radius),
  });
  let [keeps, starts] = [0, 0];
  for (let sample = 0; sample < SAMPLES; sample++) {
    const [openings, cue] = [pockets.openingsOf({ ...strewn(), radius }), strewn()];
    const fromCue = (opening: Opening): number => {
      const range = distance(cue, opening);
      return potChance(
        accuracy,
        opening,
        range,
        ((opening.x - cue.x) * opening.ux + (opening.y - cue.y) * opening.uy) / range,
      );
    };
    keeps += Math.max(0.01, ...openings.map((opening) => fromPosition(accuracy, opening, table))) / SAMPLES;
    starts += Math.max(0.01, indirect, ...openings.map(fromCue)) / SAMPLES;
  }
  const escapes = Math.max(0.4, 0.92 - 0.06 * accuracy.cushion - 10 * accuracy.aim);
  return { keeps, starts: LEFT_OPEN * starts + (1 - LEFT_OPEN) * indirect, escapes };
}
