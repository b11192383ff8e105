import { describe, expect, it } from 'vitest';
import { adviceMap, advise, nextScenario, odds, parseScenario, rack, review, verdict } from '../../../src/core';
import type { AdviceOptions, BilliardsScenario, BilliardsVerdict, Scenario } from '../../../src/core';
import { sportOf } from '../../../src/core/sports';
import { cueClearance, layoutOf } from '../../../src/core/sports/billiards/aim';
import { pool } from './shots';

const ask = (scenario: Scenario, options: AdviceOptions = {}) =>
  advise(scenario, { skill: 'expert', trials: 1200, count: 3, ...options }).options;
const judged = (shot: Scenario) => verdict(parseScenario(shot)) as BilliardsVerdict;

const lastThree = pool({ cue: [0.7, 1.5], 7: [1, 2.2], 8: [0.25, 1.9], 9: [0.35, 0.5] }, { game: 'nine-ball' });
/** The 7 is a long, thin cut, and the 8 lies badly after it. */
const noPot = pool({ cue: [0.63, 0.4], 7: [0.6, 2.2], 8: [0.63, 2.51], 9: [0.3, 0.3] }, { game: 'nine-ball' });

describe('advice', () => {
  it('plans a run-out that works when it is played as given', () => {
    const [best, second] = ask(lastThree);
    expect(best.sentence).toMatch(/^The 7 in the right foot corner, .*for the 8/);
    expect([best.scenario, ...best.plan].map((shot) => judged(shot).pocketed[0].ball)).toEqual(['7', '8', '9']);
    expect(judged(best.plan[1]).result).toBe('win');
    expect(best.runOut).toBeGreaterThan(0.7);
    expect(best.win).toBeGreaterThanOrEqual(Math.max(best.runOut!, second.win));
    expect(odds(best.scenario, { skill: 'expert', trials: 300 }).odds).toBeCloseTo(best.odds, 1);
  });

  it('repeats itself for a number of trials', () => {
    expect(ask(lastThree, { trials: 300 })).toEqual(ask(lastThree, { trials: 300 }));
  });

  it('plays safe when the pot is poor, unless only running out counts', () => {
    expect(ask(noPot, { skill: 'professional' })[0].kind).toMatch(/safety/i);
    expect(ask(noPot, { objective: 'runOut' })[0].scenario.goal).toHaveProperty('pot');
  });

  it('gives a weaker player, or one with a stronger opponent, a lower chance', () => {
    const win = (options: AdviceOptions) => ask(lastThree, { trials: 400, ...options })[0].win;
    expect(win({ skill: 'beginner', opponent: 'professional' })).toBeLessThan(win({ skill: 'beginner' }) - 0.1);
    expect(win({ skill: 'beginner' })).toBeLessThan(win({}) - 0.1);
  });

  it('places a ball in hand, and takes the open group', () => {
    const balls: Parameters<typeof pool>[0] = {
      cue: [0.1, 0.1],
      1: [0.635, 2.511],
      2: [0.635, 0.029],
      8: [0.9, 1.3],
      9: [0.3, 0.5],
      10: [1, 0.6],
    };
    const [best] = ask(pool(balls, { game: { rules: 'eight-ball', ballInHand: 'table' } }));
    expect(best.sentence).toContain('That takes the stripes');
    expect(judged(best.scenario)).toMatchObject({ legal: true, playsOn: true });
  });

  it('pushes out when hidden after the break', () => {
    const balls: Parameters<typeof pool>[0] = {
      cue: [0.035, 0.7],
      1: [0.9, 2.2],
      5: [0.05, 0.76],
      6: [0.1, 0.72],
      7: [0.1, 0.66],
      8: [0.04, 0.635],
      9: [0.6, 1.9],
    };
    const options = ask(pool(balls, { game: { rules: 'nine-ball', mayPushOut: true } }));
    expect(options[0].kind).toBe('Push-out');
  });

  it('only offers strokes whose cue clears the balls and the rail', () => {
    const cramped = pool({ cue: [0.6, 1], 1: [0.9, 1.9], 5: [0.57, 0.91], 9: [0.2, 2] }, { game: 'nine-ball' });
    for (const { scenario } of ask(cramped, { trials: 500 })) {
      const shot = scenario as BilliardsScenario;
      expect(shot.cue!.theta).toBeGreaterThanOrEqual(cueClearance(layoutOf(shot)!, shot.cue!).elevation);
    }
  });

  it.each(['eight-ball', 'nine-ball', 'ten-ball', 'straight-pool', 'snooker', 'three-cushion'] as const)(
    'opens a game of %s legally',
    (game) => {
      const [best] = ask(rack(game), { trials: 150, count: 1 });
      expect(judged(best.scenario).legal).toBe(true);
      expect(best.win).toBeGreaterThan(0.3);
    },
  );

  it('builds a break in snooker', () => {
    const balls = Object.entries({
      cue: [1.1, 2.8],
      red1: [1.4, 3.2],
      red2: [0.5, 3],
      black: [0.889, 3.245],
      pink: [0.889, 2.677],
    });
    const frame = parseScenario({
      version: 1,
      table: 'snooker',
      game: 'snooker',
      balls: balls.map(([id, [x, y]]) => ({ id, x, y })),
    });
    const [best] = ask(frame, { skill: 'professional' });
    expect(best.title).toMatch(/^The red (by|nearest) the .*for the (black|pink)$/);
    expect(best.points).toBeGreaterThan(12);
  });

  it('knows the frame ball, and when snookers are needed', () => {
    const onTheColours = (score: number[], ...colours: [string, number][]) => {
      const balls = [{ id: 'cue', x: 1.2, y: 2 }, ...colours.map(([id, y]) => ({ id, x: 0.889, y }))];
      const frame = parseScenario({ version: 1, table: 'snooker', game: { rules: 'snooker', score }, balls });
      return ask(frame, { trials: 300, count: 1 })[0];
    };
    // Whoever pots the black wins, from five behind as from five ahead.
    const [behind, ahead] = [
      [50, 55],
      [55, 50],
    ].map((score) => onTheColours(score, ['black', 3.245]).win);
    expect(Math.abs(ahead - behind)).toBeLessThan(0.08);
    const trailing = onTheColours([40, 57], ['pink', 2.677], ['black', 3.245]);
    expect(trailing.kind).toMatch(/safety/i);
    expect(trailing.sentence).toContain('Snookers are needed: clearing the table would leave you 4 behind.');
  });

  it('rates the user’s own stroke, and finds where a game was lost', () => {
    const [best] = ask(lastThree);
    const wild = { ...nextScenario(best.scenario).scenario, cue: { V0: 0.2, phi: 0 } } as Scenario;
    const { shots } = review([best.scenario, wild, nextScenario(wild).scenario], { skill: 'expert', trials: 400 });
    expect(shots.map((shot) => shot!.side)).toEqual([1, 1, 2]);
    expect(shots[0]!.cost).toBeLessThan(0.08);
    expect(shots[1]).toMatchObject({ own: { kind: 'Foul' } });
    expect(Math.min(shots[1]!.cost, -shots[1]!.swing!)).toBeGreaterThan(0.6);
  });

  it('offers a choice even with no time, and never the same words twice', () => {
    const hurried = advise(lastThree, { seconds: 0.011 }).options;
    expect(hurried.length).toBeGreaterThan(1);
    const lone = pool({ cue: [0.7, 1.5], 9: [1, 2.2] }, { game: 'nine-ball' });
    const titles = ask(lone, { trials: 400, count: 5 }).map(({ title }) => title);
    expect(titles).toEqual([...new Set(titles)]);
  });

  it('leaves out a stroke that never came off, unless it still wins more', () => {
    const option = (odds: number, win: number) => ({
      scenario: lastThree,
      kind: '',
      sentence: '',
      plan: [],
      odds,
      win,
    });
    const { isOutshone } = sportOf(lastThree).strategy!;
    expect(isOutshone!(option(0, 0.37), option(0.5, 0.57))).toBe(true);
    expect(isOutshone!(option(0, 0.6), option(0.5, 0.57))).toBe(false);
  });

  it('names the user’s stroke by what it does, and not by its goal', () => {
    const goal = { pot: { ball: '7', pocket: 'tr' } };
    const titleOf = (cue: object) =>
      advise({ ...lastThree, goal, cue } as Scenario, { trials: 30, count: 1, own: true }).own!.title;
    expect(titleOf({ V0: 0.5, phi: 0 })).toBe('A foul: the cue ball hits no ball');
    expect(titleOf({ V0: 1.2, phi: 68.5 })).toBe('A miss: the 7 does not drop in the right foot corner');
  });

  it('counts clearing the table as running out when the 9 is missing', () => {
    const [best] = ask(pool({ cue: [0.8, 1.9], 1: [1, 2.2] }, { game: 'nine-ball' }), { trials: 200 });
    expect(best.runOut).toBeGreaterThan(0.9);
  });

  it('maps where the cue ball should rest', () => {
    const { x, y, values } = adviceMap(ask(lastThree)[0].scenario, { kind: 'rest', skill: 'expert' })!;
    const at = (across: number, along: number) =>
      values[y.findIndex((each) => each > along)][x.findIndex((each) => each > across)]!;
    expect(at(0.45, 1.55)).toBeGreaterThan(at(1.2, 0.1) + 0.15);
    expect(adviceMap(lastThree, { kind: 'hand' })).toBeNull();
  });

  it('has nothing to say once the game is over, and asks for a game', () => {
    expect(ask({ ...lastThree, game: { rules: 'nine-ball', winner: 1 } })).toEqual([]);
    expect(() => ask({ ...lastThree, game: undefined })).toThrow('Advice needs a game');
  });
});
