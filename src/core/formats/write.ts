import type { WrittenShots } from '../model/file-format';
import { FILE_LIMITS } from '../model/file-limits';
import { InputError } from '../model/input-error';
import { simulate } from '../run/simulate';
import type { Run } from '../model/run';
import { toText } from '../scenario/to-text';
import { SPORT_FORMATS, SPORT_NAMES, sportName, SPORTS, type Scenario } from '../sports';
import { DEFAULT_SAMPLE_STEP, FORMATS, TEXT_FORMATS, type TextFormat, type Together } from './catalogue';
import { eventsCsv, pathsCsv } from './csv';
import { drillSheet } from './drill-sheet';
import { gameCsv } from './game-csv';
import { playerPage } from './player';
import { writeSequence } from './sequence';
import { shareCode } from './share-code';
import type { FileShot } from './shot-file';
import { checkTogether, diagramSvg, togetherSvg } from './svg';
import { checkChoices, type DiagramLook } from './svg/scene';
import { drillOf } from '../model/drill';
import type { Skill } from '../model/skills';
import { oneByOne, playedPlacements } from './placed';

export interface WriteOptions extends DiagramLook {
  /** Of a sequence, a comparison, a drill sheet or a player. */
  name?: string;
  /** Under the title of a drill sheet or a player. */
  notes?: string;
  /** Puts the shots on one diagram. A drill sheet then begins with it, and a player goes on through a sequence. */
  as?: Together;
  /** Whose odds a drill sheet gives for the placements of a drill. Default: club. */
  skill?: Skill;
  /** Seconds between the samples of a path. Default: 0.01. */
  dt?: number;
  /** Of a diagram, in pixels. Default: 1200. */
  width?: number;
}

type Writer = (shots: FileShot[], options: WriteOptions) => string | WrittenShots;

export const withRun = ({ scenario, run }: FileShot): { scenario: Scenario; run: Run } => ({
  scenario,
  run: run ?? simulate(scenario),
});
const lineEach = (shots: FileShot[], line: (scenario: Scenario) => string): string =>
  shots.map(({ scenario }) => `${line(scenario)}\n`).join('');

const WRITERS: Partial<Record<TextFormat, Writer>> = {
  scenario: ([{ scenario }]) => toText(scenario),
  sequence: (shots, { name }) => toText(writeSequence(name, shots)),
  jsonl: (shots) => lineEach(shots, JSON.stringify),
  code: (shots) => lineEach(shots, shareCode),
  events: (shots) => eventsCsv(shots.map(withRun)),
  paths: (shots, { dt = DEFAULT_SAMPLE_STEP }) => pathsCsv(shots.map(withRun), dt),
  stones: (shots) => gameCsv('stones', shots),
  score: (shots) => gameCsv('score', shots),
  percentages: (shots) => gameCsv('percentages', shots),
  svg(shots, options) {
    if (options.as && shots.length > 1) return togetherSvg(shots.map(withRun), options.as, options);
    const { scenario, run } = withRun(shots[0]);
    if (!drillOf(scenario)) return diagramSvg(scenario, run, options);
    return togetherSvg(playedPlacements({ scenario, run }), 'sequence', { ...options, name: scenario.name || 'Drill' });
  },
  drills: (shots, options) => drillSheet(shots.map(withRun), { ...options, title: options.name }),
  player: (shots, options) => playerPage(oneByOne(shots.map(withRun)), options),
};

function writeForSport(format: TextFormat, shots: FileShot[]): WrittenShots {
  const owner = SPORT_NAMES.find((name) => SPORTS[name].formats?.[format]);
  const other = shots.map(({ scenario }) => sportName(scenario)).find((name) => name !== owner);
  if (other) throw new InputError(`${format} has no ${other}; it takes ${owner} only`);
  return SPORT_FORMATS[format].write(shots);
}

/** Shots as the text of a file. A format that shows a run takes the shot's own, or simulates it if it has none. */
export function writeShots(format: TextFormat, shots: FileShot[], options: WriteOptions = {}): WrittenShots {
  if (!TEXT_FORMATS.includes(format)) {
    throw new InputError(`the format is ${JSON.stringify(format)}; it must be one of ${TEXT_FORMATS.join(', ')}`);
  }
  if (shots.length === 0) throw new InputError('there are no shots to write');
  checkChoices(options);
  const count = shots.reduce((sum, { scenario }) => sum + (drillOf(scenario)?.placements.length ?? 1), 0);
  if ((format === 'drills' || format === 'player') && count > FILE_LIMITS[format]) {
    const page = format === 'drills' ? 'drill sheet' : 'player';
    throw new InputError(`a ${page} takes at most ${FILE_LIMITS[format]} shots, and these are ${count}`);
  }
  if (format === 'svg' && options.as) checkTogether(shots.length, options.as);
  else if (FORMATS[format].single && shots.length > 1) {
    throw new InputError(`that format holds one shot, and these are ${shots.length}`);
  }
  const written = WRITERS[format]?.(shots, options) ?? writeForSport(format, shots);
  return typeof written === 'string' ? { text: written, warnings: [] } : written;
}
