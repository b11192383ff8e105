import type { Verdict } from '../model/rules';
import type { Run } from '../model/run';
import { READING_COLUMNS, type ReadingColumn } from '../model/survey';
import { isInPlay, recordOf, rulesOf, sportOf, surveyOf, type Scenario } from '../sports';

/** Readings keep nine decimals, so that two runtimes, which differ in the last bits, read the same. */
const READING_GRAIN = 1e9;

/** One number for each shot, NaN where there is nothing to read. */
export type Columns<Name extends string = ReadingColumn> = Record<Name, Float64Array>;

const AT = Object.fromEntries(READING_COLUMNS.map((column, at) => [column, at])) as Record<ReadingColumn, number>;

/** In the order of `READING_COLUMNS`. */
export function readingsOf(
  scenario: Scenario,
  run: Run,
  verdict: Verdict = run.verdict ?? rulesOf(scenario).verdict(scenario, run),
): number[] {
  const survey = surveyOf(scenario);
  const readings = new Array<number>(READING_COLUMNS.length).fill(NaN);
  const keep = (column: ReadingColumn, value: number | boolean | undefined): void => {
    readings[AT[column]] = Math.round(Number(value) * READING_GRAIN) / READING_GRAIN;
  };
  const { area } = survey.layout(scenario);
  keep('size', area.maxY - area.minY);
  // A whole game is no shot, and would only blur their means.
  if (recordOf(scenario)) return readings;
  for (const { column, read } of survey.measures) keep(column, read(scenario, run, verdict));
  // A run that another program recorded has not been judged.
  if (scenario.goal && !run.goal) keep('goal', rulesOf(scenario).goalFailures(scenario, run).length === 0);
  const played = sportOf(scenario).playedBody(scenario);
  if (played === undefined || !Object.hasOwn(run.start, played)) return readings;
  const keepPlace = (when: 'start' | 'rest', x: number, y: number): void => {
    keep(`${when}_x`, (x - area.minX) / (area.maxX - area.minX));
    keep(`${when}_y`, (y - area.minY) / (area.maxY - area.minY));
  };
  keepPlace('start', run.start[played].r[0], run.start[played].r[1]);
  if (isInPlay(run.bodies[played])) keepPlace('rest', run.bodies[played].x, run.bodies[played].y);
  return readings;
}
