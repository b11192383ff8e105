import { expect, test } from 'vitest';
import { partsInSight } from '../../../src/renderer/stage/clip';

const cut = (line, period) =>
  partsInSight(
    line.map(([x, y]) => ({ x, y })),
    { width: 100, height: 50 },
    period,
  ).map((part) => part.map(({ x, y }) => `${Math.round(x)},${Math.round(y)}`).join(' '));

// prettier-ignore
test.each([
  ['stays whole within the picture', [[0, 0], [30, 40], [30, 40], [90, 10]], 13, ['0,0 30,40 90,10']],
  ['is dropped if it passes by', [[-500, 0], [0, -500], [900, -500]], 0, []],
  ['is cut just outside', [[-9000, 10], [9000, 10]], 0, ['-20,10 120,10']],
  ['comes back in at the start of a dash', [[50, 10], [1000, 10], [1000, 30], [50, 30]], 100, ['50,10 120,10', '170,30 50,30']],
])('a line %s', (_, line, period, parts) => expect(cut(line, period)).toEqual(parts));
