import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { withLibrary } from '../../../src/main/library/file/open';
import { runCli, startCli } from '../../support/cli';
import { scratchFolder } from '../../support/scratch';
import { act, exported, furnish, jsonLines, names, save, twoBall } from './support';

/** `shotbench library …` in a folder of its own, which is also the data folder. */
function terminal(files: Record<string, string> = {}) {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const run = (line: string, input?: string) =>
    runCli(['library', ...line.split(' ')], { cwd: folder, dataFolder: folder, input });
  const library = join(folder, 'My shots.shotbench');
  return { folder, run, library };
}

it('adds files, JSON Lines and standard input, and lists them', async () => {
  const { run, folder } = terminal({
    'cut.json': `// mine\n${JSON.stringify(twoBall(undefined, 1), null, 2)}`,
    'two.jsonl': jsonLines([twoBall('Bank', 2), twoBall('Kick \u001b[2J', 3)]),
  });
  const added = await run('add cut.json two.jsonl - --tag new', jsonLines([twoBall('Piped', 4), twoBall('Last', 5)]));
  expect(added).toEqual({ status: 0, stdout: 'Added 5 shots.\n', stderr: '' });

  const [all, some, table] = await Promise.all([
    run('list --json'),
    run('list --json --speed 2..4 --sort speed --reverse --limit 2 --tag NEW --since 2020-01-01'),
    run('list --search kick'),
  ]);
  expect(JSON.parse(all.stdout)).toMatchObject([
    { id: 1, name: 'cut' },
    { id: 2, name: 'Bank' },
    {},
    {},
    { name: 'Last' },
  ]);
  expect(JSON.parse(some.stdout)).toMatchObject([{ speed: 4 }, { speed: 3 }]);
  expect(table.stdout).toMatch(/^id +name.*\n +3 +Kick \uFFFD\[2J +pool .*new\n$/);
  expect(JSON.parse((await run('show 2')).stdout)).toEqual(twoBall('Bank', 2));
  expect(readdirSync(folder).sort()).toEqual(['My shots.shotbench', 'cut.json', 'two.jsonl']);
});

it('adds nothing if a line is bad, unless told to skip it', async () => {
  const { run, library } = terminal({ 'in.jsonl': `${jsonLines([twoBall('Good')])}{"version":1,\n` });
  expect(await run('add in.jsonl')).toMatchObject({ status: 2, stderr: expect.stringMatching(/in\.jsonl: line 2/) });
  expect(await withLibrary(library, {}, names)).toEqual([]);
  expect(await run('add in.jsonl --skip-bad')).toMatchObject({ status: 1, stdout: 'Added 1 shot.\n' });
});

it('exports, backs up, compares and merges', async () => {
  const { run, folder, library } = terminal();
  const before = await withLibrary(library, { create: true }, (open) => furnish(open).then(() => exported(open)));
  const [toFile, toOutput, scenarios] = await Promise.all([
    run('export all.jsonl'),
    run('export'),
    run('export --scenarios --search opening'),
    run('backup copy.shotbench'),
  ]);
  expect(toFile.stdout).toBe('Exported 9 shots to all.jsonl.\n');
  expect([readFileSync(join(folder, 'all.jsonl'), 'utf8'), toOutput.stdout]).toEqual([before, before]);
  expect(scenarios.stdout).toBe(jsonLines([twoBall('Opening', 1)]));

  await withLibrary(join(folder, 'copy.shotbench'), {}, (copy) => save(copy, { scenario: twoBall('Theirs') }));
  expect(await run('diff copy.shotbench')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/only there +11 +Theirs/),
  });
  await withLibrary(join(folder, 'copy.shotbench'), {}, async (copy) => {
    await act(copy, 'library.relabel', { query: { ids: [1] }, add: { tags: ['club'] } });
    await act(copy, 'library.saveCollection', { name: 'Later', notes: '' });
  });
  const [listed, json] = await Promise.all([run('diff copy.shotbench'), run('diff copy.shotbench --json')]);
  expect(listed.stdout).toMatch(
    /changed +1 +1 +Long bank +tags only there: club\n[^]*only there +Later +empty collection/,
  );
  expect(JSON.parse(json.stdout).at(-1)).toEqual({
    engine: expect.stringMatching(/^\d/),
    kind: 'collection',
    second: { id: 3, name: 'Later' },
  });
  expect((await run('merge copy.shotbench')).stdout).toBe('Added 1 shot; 8 were already there.\n');
  expect(await run('diff copy.shotbench')).toMatchObject({ status: 0, stdout: expect.stringContaining('9 in both') });
});

it('refuses what would lose work, or cannot be meant, in one message', async () => {
  const { run, folder, library } = terminal({ 'notes.txt': 'Buy chalk' });
  const before = await withLibrary(library, { create: true }, (open) => furnish(open).then(() => exported(open)));
  await withLibrary(join(folder, 'other.shotbench'), { create: true }, () => undefined);
  const refusals = {
    'export other.shotbench': 'is a library, which the export would overwrite',
    'backup other.shotbench-wal': 'SQLite keeps for itself',
    'backup notes.txt': 'Give --force',
    'list --db notes.txt': 'is not a Shotbench library',
    'list --db missing.shotbench': 'There is no library at',
    'list --speed fast': 'a range such as',
    'delete 1 77': 'There is no shot 77',
  };
  await Promise.all(
    Object.entries(refusals).map(async ([line, message]) => {
      const { status, stdout, stderr } = await run(line);
      expect({ status, stdout, lines: stderr.trim().split('\n') }).toEqual({
        status: 2,
        stdout: '',
        lines: [expect.stringContaining(message)],
      });
    }),
  );
  expect(await withLibrary(library, {}, exported)).toBe(before);
});

it.skipIf(process.platform === 'win32')('ends quietly on Ctrl-C, with nothing added and no log left', async () => {
  const { folder, library } = terminal();
  const adding = startCli(['library', 'add', '-'], { dataFolder: folder });
  adding.stdin.write(jsonLines([twoBall('Half')]));
  while (!existsSync(`${library}-wal`)) await sleep(5);
  adding.kill('SIGINT');
  expect(await once(adding, 'exit')).toEqual([130, null]);
  expect(readdirSync(folder)).toEqual(['My shots.shotbench']);
  expect(await withLibrary(library, {}, names)).toEqual([]);
});

it('carries a charted game whole through export, backup and merge, and tells it from another', async () => {
  const text = readFileSync('resources/games/curling/worlds-2022-5.json', 'utf8');
  const regraded = text.replace('"grade": 4', '"grade": 1');
  const { run } = terminal({ 'game.json': text, 'regraded.json': regraded });
  await run('add game.json regraded.json');
  await Promise.all([run('export all.jsonl'), run('backup copy.shotbench')]);
  await Promise.all([
    run('import all.jsonl --db imported.shotbench'),
    run('merge copy.shotbench --db merged.shotbench'),
  ]);
  const copies = await Promise.all(
    ['imported', 'merged'].map((name) => run(`export --scenarios --db ${name}.shotbench`)),
  );
  for (const { stdout } of copies) {
    const games = stdout.trim().split('\n');
    expect(games.map((line) => JSON.parse(line))).toEqual([JSON.parse(text), JSON.parse(regraded)]);
  }
});
