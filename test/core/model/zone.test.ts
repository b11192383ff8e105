import { expect, test } from 'vitest';
import { outcome, parseScenario, solve } from '../../../src/core';
import { createRandom } from '../../../src/core/math/random';
import { circleIn, distanceOutside, mirrorZone, outlineOf } from '../../../src/core/model/zone';
import { patchText } from '../../../src/core/scenario/patch-text';
import { withPlay } from '../../../src/core/analysis/player';

const WEDGE = { x: 1, y: 1, radius: 1, spread: 90, direction: 45 };
const BOX = { x: 1, y: 1, width: 0.2, length: 1, direction: 0 };

test.each([
  [WEDGE, 1.5, 1.5, 0],
  [WEDGE, 0.7, 1.5, 0.3],
  [WEDGE, 1.5, 0.9, 0.1],
  [WEDGE, 0.7, 0.6, 0.5],
  [WEDGE, 2.2, 2.6, 1],
  [{ ...WEDGE, direction: 350 }, 1.5, 1.1, 0],
  [BOX, 1.45, 1.05, 0],
  [BOX, 1, 1.4, 0.3],
  [BOX, 1.8, 1.5, 0.5],
  [{ x: 1, y: 1, width: 0.2, length: 1 }, 1, 1.4, 0],
])('the distance from %j to %d, %d is %d', (zone, x, y, expected) => {
  expect(distanceOutside(zone, { x, y })).toBeCloseTo(expected, 12);
});

test('a zone holds its outline and its largest circle, and mirrors with the table', () => {
  const random = createRandom(5);
  for (let round = 0; round < 100; round++) {
    const sizes = round % 2 ? { radius: 1, spread: random.between(1, 180) } : { width: 0.3, length: 0.8 };
    const zone = { x: 0.4, y: 1, direction: random.between(-360, 360), ...sizes };
    const edges = [...outlineOf(zone), ...outlineOf(circleIn(zone))];
    expect(Math.max(...edges.map((point) => distanceOutside(zone, point)))).toBeLessThan(1e-9);
    const point = { x: random.between(-1, 2), y: random.between(0, 2) };
    const mirrored = mirrorZone(zone, (x) => -x);
    expect(distanceOutside(mirrored, { ...point, x: -point.x })).toBeCloseTo(distanceOutside(zone, point), 8);
  }
});

const roll = (zone) => ({
  version: 1,
  table: 'wpa-9ft',
  balls: [{ id: 'cue', x: 0.6, y: 0.3 }],
  cue: { V0: 0.3, phi: 0 },
  goal: { leave: { ball: 'cue', ...zone } },
});
const draw = (leave) => ({
  version: 1,
  sport: 'curling',
  stones: [],
  throw: { team: 'red', weight: 'guard' },
  goal: { leave },
});

test.each([
  roll({ x: 0.6, y: 1, radius: 1, spread: 20 }),
  roll({ x: 0.6, y: 2, width: 0.8, length: 0.1 }),
  draw({ x: 0, y: -3, radius: 4, spread: 15 }),
  draw({ x: 1, y: 0, width: 0.5, length: 1 }),
])('the finder reaches the zone of %#', (given) => {
  const scenario = parseScenario(given);
  expect(outcome(scenario).goal).toEqual({ met: false });
  const [best] = solve(scenario, { trials: 600, count: 1 }).shots;
  expect(outcome(withPlay(scenario, best)).goal).toEqual({ met: true });
});

test('every zone has a radius, as released programs expect, and a rectangle that left it out can be edited', () => {
  const text = JSON.stringify(roll({ x: 0.6, y: 2, width: 0.8, length: 0.1 }));
  const before = parseScenario(text);
  const [zone] = [before.goal.leave].flat();
  expect(zone.radius).toBe(0);
  const after = roll({ x: 0.5, y: 2, radius: 0.3 });
  expect(parseScenario(patchText(text, before, after))).toEqual(after);
});

test.each([
  {},
  { radius: 0 },
  { width: 1 },
  { radius: 1, width: 1, length: 1 },
  { spread: 30 },
  { radius: 1, direction: 30 },
])('a zone with %j is told what each shape needs', (sizes) => {
  const zone = { x: 0.5, y: 0.5, ...sizes };
  expect(() => parseScenario(roll(zone))).toThrow(/goal\.leave.*a wedge a radius and a spread/);
  expect(() => parseScenario({ ...draw(undefined), drawings: [{ kind: 'zone', ...zone }] })).toThrow(
    /drawings\[0\].*a rectangle a width and a length/,
  );
});
