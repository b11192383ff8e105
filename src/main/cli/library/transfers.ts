import { existsSync } from 'node:fs';
import { addAbortSignal } from 'node:stream';
import { InputError } from '../../../core/model/input-error';
import type { Difference, DifferenceKind } from '../../../ipc/library-model';
import { contentChanges, describeFiling, describeIntake, shotCount } from '../../../ipc/library-wording';
import { backUp } from '../../library/file/backup';
import { withLibraries, withLibrary } from '../../library/file/open';
import { findDifferences } from '../../library/transfer/differences';
import { exportLines } from '../../library/transfer/export';
import { copyShots, takeIn } from '../../library/transfer/intake';
import { readSources, type Source } from '../../library/transfer/sources';
import { inputName, print, printJson, remark, writeOutput } from '../io';
import { textTable } from '../text-table';
import { inLibrary, pathOf, watchInTerminal, type Common } from './common';
import { queryOf, type Filters } from './filters';

interface AddOptions extends Common {
  tag?: string[];
  collection?: string[];
  skipDuplicates?: boolean;
  skipBad?: boolean;
}

export const add = (files: string[], options: AddOptions): Promise<void> =>
  inLibrary({ ...options, create: true }, async (library, watch) => {
    const sources = files.map((file): Source =>
      file === '-'
        ? { name: inputName(file), chunks: addAbortSignal(watch.signal, process.stdin) }
        : { name: file, path: file },
    );
    function onProblem(problem: InputError): void {
      if (!options.skipBad) throw new InputError(`${problem.message} (nothing was added)`);
      remark(`skipped: ${problem.message}`);
      process.exitCode = 1;
    }
    const items = readSources(sources, { onProblem, onWarning: (warning) => remark(`warning: ${warning}`) });
    const { tag: tags, collection: collections, skipDuplicates } = options;
    let doubled = 0;
    // Only a person at a terminal is told; a script gets what it asked for.
    const onDuplicates = process.stderr.isTTY ? (count: number) => (doubled = count) > 0 : undefined;
    const report = await takeIn(library, items, { ...watch, tags, collections, skipDuplicates, onDuplicates });
    if (doubled > 0)
      remark(
        `warning: the library already had ${shotCount(doubled)} of these; --skip-duplicates leaves such shots out`,
      );
    await (options.json ? printJson(report) : print(describeIntake(report)));
  });

export const exportShots = (file: string, options: Common & Filters & { scenarios?: boolean }): Promise<void> =>
  inLibrary(options, async (library, watch) => {
    const what = { query: queryOf(options), scenarios: options.scenarios };
    const count = await exportLines(library, (lines) => writeOutput(file, lines), { ...what, ...watch });
    if (file !== '-') await print(`Exported ${shotCount(count)} to ${file}.`);
  });

export const backup = (file: string, options: Common & { force?: boolean }): Promise<void> =>
  inLibrary(options, async (library, watch) => {
    if (existsSync(file) && !options.force) throw new InputError(`${file} exists. Give --force to replace it.`);
    await backUp(library, file, watch);
    await print(`Backed up ${library.path} to ${file}.`);
  });

export const merge = (other: string, options: Common & Filters & { into?: string[] }): Promise<void> =>
  withLibrary(other, { onlyToRead: true }, (source) =>
    inLibrary({ ...options, create: true }, async (target, watch) => {
      const report = await copyShots(source, queryOf(options) ?? {}, target, { ...watch, collections: options.into });
      await (options.json ? printJson(report) : print(describeIntake(report)));
    }),
  );

const KIND_WORDS: Record<DifferenceKind, string> = {
  onlyFirst: 'only here',
  onlySecond: 'only there',
  changed: 'changed',
  both: 'in both',
};

function detailsOf(difference: Difference): string[] {
  const filing = describeFiling(difference, ['here', 'there']);
  if ('group' in difference) return filing;
  const [{ first, second }, changes] = [difference, contentChanges(difference)];
  if (changes.length === 0) return filing;
  return [`newer ${first!.modified > second!.modified ? 'here' : 'there'}: ${changes.join(', ')}`, ...filing];
}

function differenceRow(difference: Difference): string[] {
  const { kind, first, second } = difference;
  const ids = [first, second].map((shot) => ('group' in difference ? '' : String(shot?.id ?? '')));
  return [KIND_WORDS[kind], ...ids, (first ?? second)!.name, detailsOf(difference).join('; ')];
}

/** A collection or a sequence is a kind of its own, so that the other kinds list only shots. */
function asPrinted(difference: Difference): object {
  if (!('group' in difference)) return difference;
  const { group, first, second, changes } = difference;
  return { kind: group, first, second, changes };
}

export async function diff(
  other: string | undefined,
  options: Common & { collection?: string; against?: string },
): Promise<void> {
  const { collection, against = collection } = options;
  if (other === undefined && options.against === undefined) {
    throw new InputError('Name another library to compare with, or another collection with --against.');
  }
  const { signal } = watchInTerminal();
  const all: Difference[] = [];
  await withLibraries(pathOf(options), other ?? pathOf(options), (here, there) => {
    const first = { library: here, query: { collection } };
    return findDifferences(
      first,
      { library: there, query: { collection: against } },
      (found) => all.push(found),
      signal,
    );
  });
  const differing = all.filter(({ kind }) => kind !== 'both');
  if (differing.length > 0) process.exitCode = 1;
  if (options.json) return printJson(all.map(asPrinted));
  if (differing.length > 0) await print(textTable(['', 'here', 'there', 'name', ''], differing.map(differenceRow)));
  const shots = all.filter((difference) => !('group' in difference));
  const counts = Object.entries(KIND_WORDS).map(
    ([kind, words]) => `${shots.filter((d) => d.kind === kind).length} ${words}`,
  );
  const groups = all.length - shots.length;
  const others = groups === 1 ? ' 1 collection or sequence differs.' : ` ${groups} collections or sequences differ.`;
  await print(`${counts.join(', ')}.${groups > 0 ? others : ''}`);
}
