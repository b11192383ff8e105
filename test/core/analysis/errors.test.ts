import { describe, expect, it } from 'vitest';
import { margins, odds, solve, type BilliardsScenario } from '../../../src/core';
import { cut, NO_ERRORS, pool } from './shots';

const spreadOf = (shot: BilliardsScenario, key: string, options = {}) =>
  margins(shot, options).inputs.find((input) => input.key === key)!.error;
const hit = (y: number, cue: object, more = {}) =>
  pool({ cue: [0.6, y], 1: [0.6, y + 0.5], ...more }, { cue: { V0: 1.5, phi: 90, ...cue }, goal: { firstHit: '1' } });

describe('a player’s errors', () => {
  it('make a bank harder than a direct pot of the same length', () => {
    const bankShot = pool({ cue: [0.45, 1.02], 1: [0.75, 1.08] }, { goal: { pot: { ball: '1', pocket: 'lc' } } });
    const found = solve(bankShot, { trials: 4000 }).shots.find(({ kind }) => kind === 'Bank')!;
    const direct = pool({ cue: [0.3, 0.75], 1: [0.45, 1.02] }, { goal: { pot: { ball: '1', pocket: 'tr' } } });
    const [pot] = solve(direct, { trials: 2000, count: 1 }).shots;
    expect(found.odds).toBeGreaterThan(0.3);
    expect(found.odds).toBeLessThan(Math.min(0.75, pot.odds - 0.05));
  });

  it('shrink with care over a hard pot, unless it is hit at break speed', () => {
    const spotShot = (V0: number) =>
      pool(
        { cue: [0.5, 0.635], 1: [0.635, 1.905] },
        { cue: { V0, phi: V0 > 3 ? 85.55 : 85.62 }, goal: { pot: { ball: '1' } } },
      );
    const share = (V0: number) =>
      spreadOf(spotShot(V0), 'phi') / spreadOf(spotShot(V0), 'phi', { errors: { care: 0 } });
    expect(share(1.5)).toBeCloseTo(0.6, 1);
    expect(share(6)).toBe(1);
  });

  it('grow with speed, side, elevation, the rail and a ball to bridge over', () => {
    const easy = spreadOf(hit(0.8, {}), 'phi');
    const hard = [
      hit(0.8, { V0: 4 }),
      hit(0.8, { a: 0.3 }),
      hit(0.8, { theta: 25 }),
      hit(0.03, {}),
      hit(0.8, {}, { 2: [0.6, 0.7] }),
    ];
    for (const shot of hard) expect(spreadOf(shot, 'phi')).toBeGreaterThan(1.2 * easy);
  });

  it('are only those given, for an exact player or one who is given by all four', () => {
    const shot = hit(0.03, { V0: 4, a: 0.2 });
    expect(spreadOf(shot, 'phi', { skill: 'exact', errors: { aim: 0.2 } })).toBe(0.2);
    expect(spreadOf(shot, 'phi', { errors: { ...NO_ERRORS, aim: 0.2 } })).toBe(0.2);
    expect(odds(cut, { skill: 'exact', trials: 20 }).odds).toBe(1);
  });

  it('miscue beyond half the radius', () => {
    const options = { skill: 'exact', errors: { miscue: 100 }, trials: 200 } as const;
    const side = (a: number) => ({ ...hit(0.8, { a, phi: 90 + 3.6 * a }) });
    expect(odds(side(0.48), options).odds).toBe(1);
    expect(odds(side(0.53), options).odds).toBeCloseTo(0.5, 0.6);
    expect(odds(side(0.6), options).odds).toBe(0);
  });
});
