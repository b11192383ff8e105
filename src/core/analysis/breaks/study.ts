import { sum } from '../../math/number';
import type { Rack } from '../../model/rack';
import type { Errors } from '../../model/technique';
import type { Scenario } from '../../sports';
import { chanceOf, type Chance } from '../chance';
import { DEFAULTS } from '../defaults';
import { checkedOptions } from '../options';
import { pacedRounds } from '../pace';
import { round, type Plan } from '../plan';
import { errorsOf, intendedValues } from '../player';
import { BREAK_DEFAULTS } from './defaults';
import { breakStudyOptionsSchema, type BreakStudyOptions } from './options';
import {
  addBreakTallies,
  BREAK_RESULTS,
  countOf,
  emptyTally,
  HEATMAP,
  requireRack,
  type BreakResult,
  type BreakTally,
} from './tally';

export type BreakChances = Record<BreakResult, Chance>;

/** A place in the rack. Fresh racks shuffle the numbers that the rules leave free, so balls are known by their places. */
export interface PlaceOdds {
  /** "left wing" */
  place: string;
  /** The ball that lies there in the scenario. */
  ball: string;
  /** The chance that it drops at all, and in each pocket. */
  odds: number;
  pockets: Record<string, number>;
}

export interface BreakStudy {
  trials: number;
  seed: number;
  errors: Errors;
  gap: number;
  /** Of the intended stroke, m/s. */
  ballSpeed: number;
  chances: BreakChances;
  /** The mean numbers of racked balls that drop, and that rest in the head half of the table. */
  pocketed: number;
  inHeadHalf: number;
  balls: PlaceOdds[];
  /** The mean number of balls that rest in each cell of the bed: rows from the head rail, each from the left. */
  heatmap: { objectBalls: number[][]; cueBall: number[][] };
}

export const chancesOf = (tally: BreakTally, trials: number): BreakChances =>
  Object.fromEntries(BREAK_RESULTS.map((result) => [result, chanceOf(countOf(tally, result), trials)])) as BreakChances;

function placeOdds({ places, pockets }: Rack<Scenario>, { pots }: BreakTally, trials: number): PlaceOdds[] {
  return places.map(({ name, ball }, index) => {
    const own = pots.slice(index * pockets.length, (index + 1) * pockets.length);
    const byPocket = Object.fromEntries(pockets.map(({ id }, at) => [id, own[at] / trials]));
    return { place: name, ball, odds: sum(own) / trials, pockets: byPocket };
  });
}

const inRows = (cells: number[], trials: number): number[][] =>
  Array.from({ length: HEATMAP.rows }, (_, row) =>
    cells.slice(row * HEATMAP.columns, (row + 1) * HEATMAP.columns).map((count) => count / trials),
  );

export function* planBreakStudy(given: Scenario, options: BreakStudyOptions, threads: number): Plan<BreakStudy> {
  const checked = checkedOptions(breakStudyOptionsSchema, options);
  const rack = requireRack(given);
  intendedValues(given);
  const { trials = BREAK_DEFAULTS.trials, seed = DEFAULTS.seed, gap = rack.gap, ballSpeed } = checked;
  const scenario = ballSpeed === undefined ? given : rack.withBallSpeed(given, ballSpeed);
  const errors = errorsOf(scenario, options);
  const report = (tally: BreakTally, played: number): BreakStudy => ({
    trials: played,
    seed,
    errors,
    gap,
    ballSpeed: rack.ballSpeed(scenario),
    chances: chancesOf(tally, played),
    pocketed: sum(tally.pots) / played,
    inHeadHalf: sum(tally.objectBalls.slice(0, tally.objectBalls.length / 2)) / played,
    balls: placeOdds(rack, tally, played),
    heatmap: { objectBalls: inRows(tally.objectBalls, played), cueBall: inRows(tally.cueBall, played) },
  });

  let total = emptyTally(rack);
  for (const { start, end, parts } of pacedRounds(trials, 1, threads)) {
    const tallies = yield* round(
      'tallyBreaks',
      parts.map(([from, to]) => ({ scenario, errors, gap, seed, from, to })),
      { progress: [start / trials, end / trials], soFar: start > 0 ? () => report(total, start) : undefined },
    );
    total = tallies.reduce(addBreakTallies, total);
  }
  return report(total, trials);
}
