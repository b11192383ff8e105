import { InputError } from '../../../core/model/input-error';
import { READING_COLUMNS } from '../../../core/model/survey';
import { counted } from '../../../core/model/text';
import { ENGINE_VERSION } from '../../../core/model/version';
import type { SportName } from '../../../core/sports';
import { areEnough, pairUp } from '../../../core/study/pairing';
import type { Columns } from '../../../core/study/readings';
import type { StudiedSide, Study } from '../../../core/study/study';
import { describeWhatIf, type WhatIf } from '../../../core/study/what-if';
import { pairingSentence } from '../../../core/study/wording';
import type { JobPool } from '../../jobs/pool';
import type { TaskInput } from '../../jobs/tasks';
import type { Library } from '../file/library';
import type { Watch } from '../transfer/pace';
import { nameOf } from './browse';
import type { Sample } from './sample';

const MOST_LISTED = 50;
/** A batch is small at first, so that slow shots report and stop soon, and grows to take about this long. */
const BATCH_MS = 60;
const LARGEST_BATCH = 500;

/** The shots that count on one side. */
export interface Rows {
  library: Library;
  ids: Uint32Array;
  columns: Columns;
}

/** Two sides, ready to be compared. Where they are paired, their rows correspond. */
export interface Sides extends Pick<Study, 'pairs' | 'pairing' | 'sides' | 'remarks'> {
  a: Rows;
  b: Rows;
  /** Begins the study's sentence. */
  lead: string;
}

const NO_WAYS = { by: { uid: 0, meta: 0, name: 0, layout: 0 }, metaKeys: [] };

const columnsBy = (make: (column: keyof Columns) => Float64Array): Columns =>
  Object.fromEntries(READING_COLUMNS.map((column) => [column, make(column)])) as Columns;

/** Keeps these rows, in this order. The columns are rearranged in place, one at a time. */
function narrowed({ library, ids, columns }: Rows, rows: Uint32Array): Rows {
  const scratch = new Float64Array(rows.length);
  const rearranged = (values: Float64Array): Float64Array => {
    for (let at = 0; at < rows.length; at++) scratch[at] = values[rows[at]];
    values.set(scratch);
    return values.subarray(0, rows.length);
  };
  return { library, ids: rows.map((row) => ids[row]), columns: columnsBy((column) => rearranged(columns[column])) };
}

function sideOf({ library, ids, count, title }: Sample, paired?: Uint32Array): StudiedSide {
  const isLeft = new Uint8Array(count).fill(paired ? 1 : 0);
  for (const row of paired ?? []) isLeft[row] = 0;
  const left = ids.filter((_, row) => isLeft[row]);
  const listed = Array.from(left.subarray(0, MOST_LISTED), (id) => ({ id, name: nameOf(library, id) }));
  return { name: title, shots: count, leftOver: left.length, listed };
}

function twoSamples(a: Sample, b: Sample, why: string): Sides {
  const sentence = `${why}, so they are compared as two samples, of ${a.count.toLocaleString('en')} and ${counted(b.count, 'shot')}.`;
  const sides = { a: sideOf(a), b: sideOf(b) };
  return { lead: `In “${b.title}”`, remarks: [], a, b, pairs: 0, pairing: { sentence, ...NO_WAYS }, sides };
}

/** Shots that stood on both sides would hide the difference. */
function partAgainstRest(a: Sample, b: Sample): Sides {
  const [part, whole] = a.count < b.count ? [a, b] : [b, a];
  const rest = whole.without(part);
  if (rest.count < 2) {
    throw new InputError(`“${whole.title}” has only one shot beside those of “${part.title}”, and a study needs two.`);
  }
  const why = `“${part.title}” is a part of “${whole.title}”, and is set against the rest. No shots correspond`;
  return part === a ? twoSamples(a, rest, why) : twoSamples(rest, b, why);
}

export function storedSides(a: Sample, b: Sample, pairBy: string | undefined): Sides {
  const { by, metaKeys, ...rows } = pairUp(a, b, pairBy);
  const pairs = rows.a.length;
  const isPart = a.library.path === b.library.path && a.count !== b.count && by.uid === Math.min(a.count, b.count);
  if (isPart && pairBy === undefined) return partAgainstRest(a, b);
  if (pairBy === undefined ? areEnough(pairs, a.count, b.count) : pairs > 1) {
    const sides = { a: sideOf(a, rows.a), b: sideOf(b, rows.b) };
    const pairing = { sentence: pairingSentence({ by, metaKeys }, sides), by, metaKeys };
    const lead = `In “${b.title}”`;
    return { lead, remarks: [], a: narrowed(a, rows.a), b: narrowed(b, rows.b), pairs, pairing, sides };
  }
  if (pairBy === 'none') return twoSamples(a, b, 'Pairing is turned off');
  return twoSamples(a, b, pairs === 0 ? 'No shots correspond' : `Only ${counted(pairs, 'pair')} could be made`);
}

/** `size` is asked before each batch. */
function* batchesOf(
  { library, ids }: Sample,
  whatIf: WhatIf,
  size: () => number,
): Generator<TaskInput<'study.replay'>> {
  const select = library
    .statement<[scenario: string, isForeign: number]>(
      `SELECT scenario, engine != ? FROM json_each(?) AS wanted CROSS JOIN revisions
       ON revisions.id = (SELECT id FROM revisions WHERE shot = wanted.value ORDER BY saved DESC, id DESC LIMIT 1)`,
    )
    .raw();
  for (let from = 0; from < ids.length;) {
    const some = Array.from(ids.subarray(from, (from += size())));
    const rows = select.all(ENGINE_VERSION, JSON.stringify(some));
    yield { ids: some, scenarios: rows.map((row) => row[0]), afresh: rows.map((row) => row[1]), whatIf };
  }
}

/** Plays every shot again on the pool's threads. Nothing is kept of a run but its measures. */
export async function whatIfSides(
  sample: Sample,
  { sport, whatIf, pool }: { sport: SportName; whatIf: WhatIf; pool: JobPool },
  { signal, onProgress }: Watch,
): Promise<Sides> {
  const { name, lead } = describeWhatIf(sport, whatIf);
  const { library, ids, count } = sample;
  const changed = columnsBy(() => new Float64Array(count));
  const width = READING_COLUMNS.length;
  const isRefused = new Uint8Array(count);
  const began = performance.now();
  let [done, afresh, why] = [0, 0, ''];
  const size = (): number =>
    Math.max(1, Math.min(LARGEST_BATCH, Math.floor((BATCH_MS * done) / pool.size / (performance.now() - began + 1))));
  const replayed = pool.stream('study.replay', batchesOf(sample, whatIf, size), { signal });
  for await (const { readings, originals, refusals } of replayed) {
    READING_COLUMNS.forEach((column, place) => {
      const values = changed[column];
      for (let at = 0; at * width < readings.length; at++) values[done + at] = readings[at * width + place];
      for (const [at, original] of originals) sample.columns[column][done + at] = original[place];
    });
    for (const [at, reason] of refusals) {
      isRefused[done + at] = 1;
      why ||= `“${nameOf(library, ids[done + at])}”: ${reason}`;
    }
    afresh += originals.length;
    done += readings.length / width;
    onProgress?.({ phase: 'reading', done, total: count });
  }
  const rows = ids.map((_, row) => row).filter((row) => !isRefused[row]);
  const pairs = rows.length;
  if (pairs < 2) throw new InputError(`${pairs === 0 ? 'None' : 'Only one'} of these shots can be played so. ${why}.`);
  const left = pairs < count ? `${counted(count - pairs, 'shot')} could not be, such as ${why}.` : 'None is left over.';
  return {
    a: narrowed(sample, rows),
    b: narrowed({ library, ids, columns: changed }, rows),
    lead,
    pairs,
    pairing: {
      ...NO_WAYS,
      by: { ...NO_WAYS.by, uid: pairs },
      sentence: `${counted(pairs, 'shot')} were played again, and each is paired with its original. ${left}`,
    },
    sides: { a: sideOf(sample, rows), b: { name, shots: pairs, leftOver: 0, listed: [] } },
    remarks:
      afresh > 0
        ? [`Another engine made the saved runs of ${counted(afresh, 'shot')}, so both sides of those are today's.`]
        : [],
  };
}
