import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { BilliardsScenario } from '../../../../src/core';
import { targetOf } from '../../../../src/core/sports/billiards/words/hit';
import { billiardsNarrator } from '../../../../src/core/sports/billiards/words';
import { tableLengths } from '../../../../src/core/sports/billiards/words/pace';
import { exactTip, tipInWords } from '../../../../src/core/sports/billiards/words/tip';
import { mentionFinder } from '../../../../src/renderer/features/names/mentions';

const R = 0.028575;
const HALF_BALL: BilliardsScenario = {
  version: 1,
  table: 'pool-9ft',
  balls: [
    { id: 'cue', x: 0.6, y: 1 },
    { id: '1', x: 0.6 + R, y: 1.5 },
  ],
  cue: { V0: 1.5, phi: 90, b: -0.375, theta: 0.6 },
};

test('a stroke is told in a player’s words, with no trivial elevation, and its numbers are kept apart', () => {
  expect(billiardsNarrator.strokeFacts(HALF_BALL)).toEqual([
    { label: 'Aim', value: 'the 1, half ball on its left' },
    { label: 'Speed', value: expect.stringMatching(/^medium, \d\.\d table lengths$/) },
    { label: 'Tip', value: '1½ tips low' },
  ]);
  expect(billiardsNarrator.exactFacts!(HALF_BALL)).toContainEqual({
    label: 'Elevation',
    value: { kind: 'angle', value: 0.6 },
  });
});

test('a massé is told where the cue points, as well as what is hit', () => {
  const masse = JSON.parse(readFileSync('resources/examples/billiards/10-masse.json', 'utf8'));
  expect(billiardsNarrator.strokeFacts(masse).slice(0, 2)).toEqual([
    { label: 'Aim', value: expect.stringMatching(/^diamond [\d.]+ of the \w+ rail, from the (head|left)$/) },
    { label: 'Hit', value: 'the 1, seven-eighths ball on its left' },
  ]);
});

test.each([
  [0, 0, 'centre ball', 'centre ball'],
  [0, -0.05, '¼ tip low', '0.20 tips low'],
  [-0.25, 0.34, '1¼ tips high and 1 tip right', '1.36 tips high and 1.00 tips right'],
])('a tip at %s, %s is %s', (a, b, rough, exact) => {
  expect([tipInWords(a, b), exactTip(a, b)]).toEqual([rough, exact]);
});

test('table lengths are those of the scenario’s own cloth', () => {
  // A centre hit rolls at 5/7 of its speed: it slides 12 v²/(49 u_s g), and rolls 25 v²/(98 u_r g).
  const onCloth = (u_r) => tableLengths({ ...HALF_BALL, params: { u_r, u_s: 0.2 } }, 0.4)!;
  const run = (u_r) => 12 / (49 * 0.2) + 25 / (98 * u_r);
  expect(onCloth(0.01) / onCloth(0.02)).toBeCloseTo(run(0.01) / run(0.02), 6);
});

test('names are found in a sentence as wholes', () => {
  const balls = [...HALF_BALL.balls, { id: 'green', x: 0.3, y: 0.5 }];
  const text = 'The green goes off the baulk cushion into the green pocket; the 1, not the 12 or the 1.5.';
  const found = mentionFinder({ ...HALF_BALL, table: 'snooker', balls })(text);
  expect(found.map(({ from, to }) => text.slice(from, to))).toEqual([
    'The green',
    'the baulk cushion',
    'the green pocket',
    'the 1',
  ]);
  expect(found[1].thing).toMatchObject({ shapes: [{ points: [{ y: 0 }, { y: 0 }] }] });
  expect(found[2].thing).toMatchObject({ shapes: [{ x: expect.closeTo(0, 0), y: expect.closeTo(0, 0) }] });
});

test('rails that share their noun are found, and a side of a ball is no rail', () => {
  const text = 'Hit it on its left and go off the foot, right and head rails.';
  expect(mentionFinder(HALF_BALL)(text).map(({ from, to }) => text.slice(from, to))).toEqual(['foot', 'right', 'head']);
});

test('a stroke that is too soft to get there is still played at the ball in its line', () => {
  const balls = [
    { id: 'cue', x: 0.6, y: 0.5 },
    { id: '1', x: 0.6, y: 2 },
  ];
  const target = targetOf({ version: 1, table: 'wpa-9ft', balls, cue: { V0: 0.05, phi: 90 } });
  expect(target).toMatchObject({ ball: '1', fraction: expect.closeTo(1, 3) });
});
