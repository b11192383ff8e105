import { resolve } from 'node:path';
import type { FileShot } from '../../../core/formats/shot-file';
import { thumbnailSvg } from '../../../core/formats/svg';
import { InputError } from '../../../core/model/input-error';
import { simulate } from '../../../core/run/simulate';
import { named } from '../../../core/scenario/saved-text';
import { sportName } from '../../../core/sports';
import { describeWhatIf, underWhatIf, type WhatIf } from '../../../core/study/what-if';
import type { NewShot } from '../../../ipc/library-model';
import { JobPool } from '../../jobs/pool';
import type { Library } from '../file/library';
import { withLibrary } from '../file/open';
import type { Answers } from '../operations';
import { readCatalogue } from '../store/catalogue';
import { idsToRead } from '../store/query';
import { newestScenario, readShot } from '../store/read';
import { takeIn } from '../transfer/intake';
import { chartOf, nameOf, rowsOf, similarShots, sportsOf } from './browse';
import { studyOf } from './study';

/** The threads that simulate for this library thread. They start when first needed, and end with it. */
let pool: JobPool | undefined;

/** Runs `work` on one state of the library at `path`, which may be the one that is `open`. */
export function reading<Result>(
  open: Library,
  path: string,
  work: (library: Library) => Result | Promise<Result>,
): Promise<Result> {
  const read = async (library: Library): Promise<Result> =>
    library.database.inTransaction ? work(library) : library.readAtLength(async () => work(library));
  return resolve(path) === open.path ? read(open) : withLibrary(path, { onlyToRead: true }, read);
}

/** Those that cannot be played under the change are left out, as in its study. */
function* changedShots(library: Library, ids: number[], whatIf: WhatIf): Generator<NewShot> {
  for (const id of ids) {
    const [scenario, name] = library.read(() => [newestScenario(library, id), nameOf(library, id)] as const);
    try {
      yield { scenario: underWhatIf(scenario, whatIf, id), name };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
}

export const STUDIES = {
  'library.rows': (library, request) => library.read(() => rowsOf(library, request)),
  'library.sports': (library, { query, path = library.path }) =>
    reading(library, path, (read) => sportsOf(read, query)),
  'library.chart': (library, { query, chart }) => library.read(() => chartOf(library, query, chart)),
  'library.similar': (library, { scenario, query, count }) =>
    library.read(() => similarShots(library, scenario, query, count)),
  'library.drawExample': (_library, scenario) => thumbnailSvg(scenario, simulate(scenario)),
  'library.groups': (library, path) => reading(library, path, readCatalogue),

  'library.study': (library, request, watch) =>
    reading(library, request.a.path, (a) =>
      reading(a, 'path' in request.b ? request.b.path : a.path, (b) =>
        studyOf(request, { ...watch, libraries: [a, b], pool: (pool ??= new JobPool()) }),
      ),
    ),

  'library.readPair': async (library, { shots, whatIf }) => {
    const read: FileShot[] = [];
    for (const { path, id } of shots) {
      const { scenario, name, run } = await reading(library, path, (source) => readShot(source, id));
      if (whatIf) describeWhatIf(sportName(scenario), whatIf);
      const own = named(scenario, name);
      read.push(
        ...(whatIf ? [{ scenario: own }, { scenario: underWhatIf(own, whatIf, id) }] : [{ scenario: own, run }]),
      );
    }
    return read;
  },

  'library.saveWhatIf': (library, { query, sport, whatIf, collection }, watch) => {
    describeWhatIf(sport, whatIf);
    const ids = library.read(() => idsToRead(library, { ...query, sport }));
    return takeIn(library, changedShots(library, ids, whatIf), {
      ...watch,
      total: ids.length,
      collections: [collection],
      // Copies that were kept twice would count twice, and would no longer pair with their originals.
      skipDuplicates: true,
    });
  },
} satisfies Partial<Answers>;
