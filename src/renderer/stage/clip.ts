import { distance, type Point } from '../../core/math/vector';
import type { Size } from './projection';

/** Wider than any line, so that the cuts lie out of sight. */
const MARGIN_PIXELS = 20;

/** The shares of the way between which a coordinate is in sight. */
function sharesWithin(from: number, to: number, extent: number): [number, number] {
  const [low, high] = [-MARGIN_PIXELS - from, extent + MARGIN_PIXELS - from];
  if (from === to) return low <= 0 && high >= 0 ? [0, 1] : [1, 0];
  const step = to - from;
  return step > 0 ? [low / step, high / step] : [high / step, low / step];
}

/**
 * The parts of a line, in pixels, that cross a picture. A browser works out every dash of a line, seen or not, which takes
 * seconds at a close zoom. Each part starts a whole number of `period`s along, so that its dashes stay where they were.
 */
export function partsInSight(line: Point[], { width, height }: Size, period: number): Point[][] {
  const parts: Point[][] = [];
  let open: Point[] | undefined;
  let travelled = 0;
  for (let index = 1; index < line.length; index++) {
    const [from, to] = [line[index - 1], line[index]];
    const length = distance(from, to);
    if (length === 0) continue;
    const at = (share: number): Point => ({ x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) });
    const [across, down] = [sharesWithin(from.x, to.x, width), sharesWithin(from.y, to.y, height)];
    const [enters, leaves] = [Math.max(0, across[0], down[0]), Math.min(1, across[1], down[1])];
    if (enters <= leaves) {
      const lead = period > 0 ? (travelled + enters * length) % period : 0;
      if (!open) parts.push((open = [at(enters - lead / length)]));
      open.push(leaves < 1 ? at(leaves) : to);
    }
    if (leaves < 1) open = undefined;
    travelled += length;
  }
  return parts;
}
