import { writeFileSync } from 'node:fs';
import { logistic } from '../../src/core/sports/billiards/strategy/pots';
import { descend } from '../../src/core/sports/billiards/tracking/fit/least-squares';
import { projectPath } from '../../test/support/build';

export interface Sample {
  features: number[];
  odds: number;
}

/** Holds back the weights of features that few positions show. */
const RIDGE = 0.3;

/** Fits the odds by least squares, and writes the weights to a file of the billiards strategy. */
export function writeLogisticFit(samples: Sample[], file: string): void {
  const residuals = (weights: number[]): Float64Array =>
    Float64Array.from([
      ...samples.map(({ features, odds }) => logistic(features, weights) - odds),
      ...weights.map((weight) => RIDGE * weight),
    ]);
  const start = samples[0].features.map(() => 0);
  const unknowns = start.map(() => ({ low: -5, high: 5, nudge: 1e-5 }));
  const { values, cost } = descend(residuals, unknowns, start, 50);
  const weights = values.map((weight) => Number(weight.toFixed(2))).join(', ');
  writeFileSync(projectPath(`src/core/sports/billiards/strategy/${file}`), `[${weights}]\n`);
  console.log(`Weights ${weights}; root mean square error ${Math.sqrt(cost / samples.length).toFixed(3)}`);
}
