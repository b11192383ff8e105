/** One attempt's errors, input by input, in standard deviations. A technique may ask for more after those. */
export type Deviation = readonly number[];

const COUNT = 1024;
const HALTON_BASES = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];

function halton(index: number, base: number): number {
  let value = 0;
  for (let rest = index, unit = 1 / base; rest > 0; rest = Math.floor(rest / base), unit /= base) {
    value += unit * (rest % base);
  }
  return value;
}

/** Box and Muller's map from the unit square to two normal deviates. */
function normalPair(first: number, second: number): [number, number] {
  const radius = Math.sqrt(-2 * Math.log(first));
  return [radius * Math.cos(2 * Math.PI * second), radius * Math.sin(2 * Math.PI * second)];
}

function oppositePair(index: number): Deviation[] {
  const units = HALTON_BASES.map((base) => halton(index + 1, base));
  const deviation = [0, 2, 4, 6, 8, 10].flatMap((at) => normalPair(units[at], units[at + 1]));
  return [deviation, deviation.map((deviate) => -deviate)];
}

/** Made when first wanted, since they would slow every start. */
let even: readonly Deviation[] | undefined;

/**
 * The deviations by which a search compares strokes. They are spread evenly (Halton's sequence) and come in opposite
 * pairs, so a few tell as much as many random ones and favour neither side of a window. Each has twelve deviates.
 */
export const evenDeviations = (): readonly Deviation[] =>
  (even ??= Array.from({ length: COUNT / 2 }, (_, index) => oppositePair(index)).flat());
