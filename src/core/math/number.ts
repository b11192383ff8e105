/** Rounds off the dust of floating point, as in 0.1 + 0.2, and no more. */
export const tidy = (value: number): number => Number(value.toPrecision(12));

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
export const mean = (values: number[]): number => sum(values) / values.length;

/** Unlike a minus sign, this leaves 0 as 0. */
export const negate = (value: number): number => 0 - value;

/** The value that `share` of the values lie below, interpolated. */
export function quantile(values: number[], share: number): number {
  const sorted = new Float64Array(values).sort();
  const at = share * (sorted.length - 1);
  return sorted[Math.floor(at)] + (at % 1) * (sorted[Math.ceil(at)] - sorted[Math.floor(at)]);
}

export const median = (values: number[]): number => quantile(values, 0.5);
