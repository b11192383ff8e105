// Plays games between players who choose a stroke and then deliver it with their errors.
import type { AdviceOptions, BilliardsScenario, BilliardsVerdict } from '../../src/core';
import { attemptsAt, drawDeviation, errorsOf } from '../../src/core/analysis/player';
import type { Random } from '../../src/core/math/random';
import { distance } from '../../src/core/math/vector';
import { PRESETS, type TableName } from '../../src/core/sports/billiards/constants';
import { shotbench } from '../support/package';

export interface Choice {
  shot: BilliardsScenario;
  runOut?: number;
}
export type Chooser = (position: BilliardsScenario, options: AdviceOptions) => Choice;

/** The Computer Olympiad's errors of aim, tip and elevation, and 4 % of speed. */
export const MACHINE = { skill: 'exact', errors: { aim: 0.125, speed: 4, tip: 0.0175, elevation: 0.1 } } as const;

export function strewn(
  table: TableName,
  game: BilliardsScenario['game'],
  ids: string[],
  random: Random,
): BilliardsScenario {
  const { table: size, ball } = PRESETS[table];
  const balls: BilliardsScenario['balls'] = [];
  while (balls.length < ids.length) {
    const place = { x: random.between(ball.R, size.width - ball.R), y: random.between(ball.R, size.length - ball.R) };
    if (balls.every((other) => distance(other, place) > 2.5 * ball.R)) balls.push({ id: ids[balls.length], ...place });
  }
  return { version: 1, table, game, balls, cue: { V0: 1, phi: 90 } };
}

export const adviser: Chooser = (position, options) => {
  const [{ scenario, runOut }] = shotbench.advise(position, { ...options, count: 2 }).options;
  return { shot: scenario as BilliardsScenario, runOut };
};

/** Plays each shot for itself: the finder's likeliest way to score, or else to hit legally. It leaves a ball in hand. */
export const finder: Chooser = (position, { skill, errors, trials, seed }) => {
  const scoring = position.table === 'carom' ? { threeCushion: true } : { anyBall: 'mine' as const, legal: true };
  for (const goal of [scoring, { legal: true }]) {
    const found = shotbench.solve({ ...position, goal }, { skill, errors, trials, seed, count: 1 }).shots.at(0);
    if (found && 'cue' in found) return { shot: { ...position, goal, cue: found.cue } };
  }
  return { shot: position };
};

export function deliver(
  shot: BilliardsScenario,
  player: AdviceOptions,
  random: Random,
): { verdict: BilliardsVerdict; next: BilliardsScenario } {
  const played = attemptsAt(shot, errorsOf(shot, player))(drawDeviation(shot, random));
  const next = shotbench.nextScenario(played, { aim: false }).scenario as BilliardsScenario;
  return { verdict: shotbench.verdict(played) as BilliardsVerdict, next };
}

export interface Visit {
  points: number;
  result: BilliardsVerdict['result'];
  /** The chance of running out that was stated before the first shot. */
  stated?: number;
  next: BilliardsScenario;
}

export function visit(start: BilliardsScenario, choose: Chooser, player: AdviceOptions, random: Random): Visit {
  const sum: Visit = { points: 0, result: null, next: start };
  for (;;) {
    const { shot, runOut } = choose(sum.next, { ...player, seed: Math.floor(1e9 * random.next()) });
    const { verdict, next } = deliver(shot, player, random);
    Object.assign(sum, {
      points: sum.points + verdict.points,
      result: verdict.result,
      stated: sum.stated ?? runOut,
      next,
    });
    if (verdict.result || !verdict.playsOn) return sum;
  }
}
