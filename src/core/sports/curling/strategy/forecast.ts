/* How an end will come out from any position, without search: a small network, fitted by scripts/curling/fit-forecast.ts. */
import type { End } from './end';
import { describe, FEATURES } from './features';
import FITTED from './fitted/forecast.json' with { type: 'json' };
import type { House } from './house';
import { placeOf, SCORES } from './scores';

export const HIDDEN = 64;
/** Where the output layer starts among the weights. Each layer has a row for each input, and then one of biases. */
export const OUTPUT_LAYER = (FEATURES + 1) * HIDDEN;
export const WEIGHTS = OUTPUT_LAYER + (HIDDEN + 1) * SCORES.length;

/** There is a network for the last stone, one for the one before, and one for each team's earlier stones. */
export const networkFor = (left: number): number => (left <= 2 ? left - 1 : 3 - (left % 2));

/** The places in `SCORES` of the worst and the best that the hammer's stones and the other team's still allow. */
export function scoreRange({ count, side }: House, left: number): [lowest: number, highest: number] {
  let hammers = 0;
  for (let at = 0; at < count; at++) hammers += Number(side[at] > 0);
  return [placeOf(hammers - count - Math.floor(left / 2)), placeOf(hammers + Math.ceil(left / 2))];
}

export class Forecast {
  readonly features = new Float64Array(FEATURES);
  readonly hidden = new Float64Array(HIDDEN);
  readonly scores = new Float64Array(SCORES.length);
  private readonly rows = new Int32Array(FEATURES + 4);
  private readonly values = new Float64Array(FEATURES + 4);

  constructor(readonly networks: Float64Array[]) {}

  /** The chance of each of `SCORES`. The list is used again by the next call. */
  of(house: House, end: End, left: number): Float64Array {
    if (left === 0) {
      this.scores.fill(0)[placeOf(house.score())] = 1;
      return this.scores;
    }
    describe(house, end, left, this.features);
    const [lowest, highest] = scoreRange(house, left);
    return this.from(this.features, this.networks[networkFor(left)], lowest, highest);
  }

  from(features: Float64Array, weights: Float64Array, lowest: number, highest: number): Float64Array {
    const { hidden, scores } = this;
    const width = scores.length;
    this.excite(features, weights);
    scores.fill(0);
    for (let unit = 0; unit <= HIDDEN; unit++) {
      const value = unit === HIDDEN ? 1 : hidden[unit];
      if (value <= 0) continue;
      const row = OUTPUT_LAYER + unit * width;
      for (let place = lowest; place <= highest; place++) scores[place] += value * weights[row + place];
    }
    let sum = 0;
    for (let place = lowest; place <= highest; place++) sum += scores[place] = Math.exp(scores[place]);
    for (let place = lowest; place <= highest; place++) scores[place] /= sum;
    return scores;
  }

  /** Most of a search's time is spent here: it skips the inputs that are 0, and takes the others four at a time. */
  private excite(features: Float64Array, weights: Float64Array): void {
    const { hidden, rows, values } = this;
    let count = 0;
    for (let input = 0; input <= FEATURES; input++) {
      rows[count] = input * HIDDEN;
      values[count] = input === FEATURES ? 1 : features[input];
      if (values[count] !== 0) count++;
    }
    values.fill(0, count, count + 3);
    hidden.fill(0);
    for (let at = 0; at < count; at += 4) {
      const a = values[at],
        b = values[at + 1],
        c = values[at + 2],
        d = values[at + 3];
      const ofA = rows[at],
        ofB = rows[at + 1],
        ofC = rows[at + 2],
        ofD = rows[at + 3];
      for (let unit = 0; unit < HIDDEN; unit++) {
        hidden[unit] +=
          a * weights[ofA + unit] + b * weights[ofB + unit] + c * weights[ofC + unit] + d * weights[ofD + unit];
      }
    }
  }
}

let fitted: Forecast | undefined;

/** The file has the weights in thousandths, as text, which costs nothing to load until it is wanted. */
export const fittedForecast = (): Forecast =>
  (fitted ??= new Forecast(
    FITTED.map((text) => Float64Array.from(text.split(' '), (weight) => Number(weight) / 1000)),
  ));
