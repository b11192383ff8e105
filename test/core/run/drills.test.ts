import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { drillOdds, odds, outcome, parseScenario, placementsOf, writeShots } from '../../../src/core';
import { createRandom } from '../../../src/core/math/random';
import { isSameDrill, showingPlacement, shownPlacement } from '../../../src/core/run/placements';
import { expectedScore, standingAfter } from '../../../src/core/run/progressive';
import { readScenario } from '../../../src/core/scenario/parse';
import { sportOf } from '../../../src/core/sports';
import { refitted } from '../../../src/core/sports/billiards/refit-layout';

const FOLDER = new URL('../../../resources/course/', import.meta.url);
const COURSE = readdirSync(FOLDER, { recursive: true }).filter((file) => file.endsWith('.json'));
const textOf = (file) => readFileSync(new URL(file.replaceAll('\\', '/'), FOLDER), 'utf8');
const CUTS = parseScenario(textOf('billiards/02-pool-cuts.json'));
const goalsMet = (drill) => placementsOf(drill).map((scenario) => outcome(scenario).goal.met);
const withPlacements = (shot, ...placements) => ({ ...shot, drill: { placements } });

describe.each(COURSE)('%s', (file) => {
  const { scenario: drill, warnings } = readScenario(textOf(file));
  const all = drill.drill.placements.map(() => true);

  test('meets its goal from every placement, also in the mirror', () => {
    expect(warnings).toEqual([]);
    expect(goalsMet(drill)).toEqual(all);
    expect(goalsMet(parseScenario(sportOf(drill).mirror(drill)))).toEqual(all);
  });

  test('is the same drill whichever placement is on the table', () => {
    const turned = [2, 1, 3].reduce((shot, index) => parseScenario(showingPlacement(shot, index)), drill);
    expect(shownPlacement(turned)).toBe(3);
    expect([turned, { ...turned, notes: 'Mine' }].map((other) => isSameDrill(drill, other))).toEqual([true, false]);
    const [before, after] = [drill, turned].map(placementsOf);
    before.forEach((scenario, at) => {
      const unplayed = { cue: undefined, throw: undefined, aim: undefined };
      expect({ ...after[at], ...unplayed }).toEqual({ ...scenario, ...unplayed });
      const [is, was] = [after[at], scenario].map((each) => sportOf(each).technique.valuesOf(each));
      was.forEach((value, input) => expect(Math.abs(is[input] - value)).toBeLessThan(0.03));
    });
  });
});

test('each placement has its own aim and its own odds, which fall as the cut thins', () => {
  const { placements, score } = drillOdds(CUTS, { trials: 200 });
  expect(new Set(placements.map(({ scenario }) => scenario.cue.phi)).size).toBe(6);
  expect(placements[4].odds).toBe(odds(placements[4].scenario, { trials: 200 }).odds);
  expect(placements[0].odds).toBeGreaterThan(placements[5].odds + 0.2);
  expect(score.best).toBe(11);
});

test('with no lock the placements make the same pot, and one with its own stroke is left alone', () => {
  const cue = { V0: 1, phi: 10 };
  const drill = withPlacements({ ...CUTS, aim: undefined }, {}, CUTS.drill.placements[3], { cue });
  for (const shot of [drill, showingPlacement(drill, 1), showingPlacement(drill, 2)]) {
    expect(goalsMet(shot)).toEqual([true, true, false]);
    expect(placementsOf(shot)[2].cue).toEqual(cue);
  }
});

test('on a smaller table the placements move with the shot', () => {
  const smaller = parseScenario(refitted(CUTS, { ...CUTS, table: 'wpa-7ft' }));
  expect(readScenario(smaller).warnings).toEqual([]);
  expect(smaller.drill.placements[5].places.cue.y).toBeLessThan(0.85 * CUTS.drill.placements[5].places.cue.y);
});

test('a placement that cannot be played is named, and does not stop the shot', () => {
  const { x, y } = CUTS.balls[1];
  const drill = withPlacements(CUTS, {}, { places: { cue: { x, y } } }, { places: { cu: { x, y } } });
  expect(readScenario(drill).warnings.map(({ message }) => message)).toEqual([
    expect.stringMatching(/^Placement 2 cannot be played: .*overlap/),
    'drill.placements[2].places.cu is not among the balls',
  ]);
  expect(outcome(parseScenario(drill)).goal.met).toBe(true);
  expect(() => writeShots('drills', [{ scenario: drill }])).toThrow(/placement 2 of “Pool 2: cuts” cannot be played/);
  expect(() => parseScenario(withPlacements(CUTS, ...Array(31).fill({})))).toThrow(/drill\.placements.*30/);
});

describe('a progressive round', () => {
  const round = { placements: 3, start: 2, tries: 6 };

  test('moves on and back, stays at either end, and counts makes at the last', () => {
    expect(standingAfter(round, [false, false, true])).toEqual({ at: 2, score: 2, played: [2, 1, 1] });
    expect(standingAfter(round, [true, true, true, false])).toEqual({ at: 2, score: 4, played: [2, 3, 3, 3] });
  });

  test('has the mean score that rounds played at its odds have', () => {
    const [random, chances] = [createRandom(1), [0.9, 0.6, 0.3]];
    const scores = Array.from({ length: 20_000 }, () => {
      const makes = [];
      while (makes.length < round.tries) makes.push(random.between(0, 1) < chances[standingAfter(round, makes).at - 1]);
      return standingAfter(round, makes).score;
    });
    expect(expectedScore(round, chances)).toBeCloseTo(scores.reduce((a, b) => a + b) / scores.length, 1);
    expect(expectedScore(round, [1, 1, 1])).toBe(round.start + round.tries);
  });
});

test('a diagram numbers the placements, and the sheet gives each its odds', () => {
  const scenario = { ...CUTS, drill: { placements: [{ name: '<b>near' }, CUTS.drill.placements[5]], progressive: {} } };
  expect(writeShots('svg', [{ scenario }]).text.match(/class="tag"/g)).toHaveLength(4);
  const sheet = writeShots('drills', [{ scenario }], { skill: 'expert' }).text;
  expect(sheet.match(/class="odds">[\d.]+ %/g)).toHaveLength(2);
  expect(sheet).toContain('Move on after a make');
  expect(sheet).toContain('at expert level');
  expect(sheet).not.toContain('<b>');
  expect(writeShots('player', [{ scenario }]).text).toContain('2. Placement 2 · Pool 2: cuts');
  expect(writeShots('drills', [{ scenario }], { name: scenario.name }).text).not.toContain('<h2>');
});

test('a diagram numbers what the placements move: the guards, and not the stone that ends alike each time', () => {
  const scenario = parseScenario(textOf('curling/03-come-around.json'));
  const ties = writeShots('svg', [{ scenario }]).text.matchAll(/<line x1="([\d.]+)"[^>]*\/><g class="tag">/g);
  const along = [...ties].slice(0, 4).map(([, x]) => Number(x));
  expect(along).toEqual(along.toSorted((a, b) => a - b));
  expect(along[3] - along[0]).toBeGreaterThan(100);
});
