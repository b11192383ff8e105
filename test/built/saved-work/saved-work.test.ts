import { randomUUID } from 'node:crypto';
import { rmSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { act, closeWindow, newLibrary, onList, onShots, restart, startWindow } from './window';
import { readShotFile } from '../../../src/core/formats/read';
import { writeShots } from '../../../src/core/formats/write';
import { basisOf } from '../../../src/core/scenario/basis';
import { toText } from '../../../src/core/scenario/to-text';
import { call } from '../../../src/renderer/bridge';
import { runCommand } from '../../../src/renderer/commands/command';
import { openStoredSequence } from '../../../src/renderer/features/library/open';
import { edit, isDirty, openScenario, redo, setText, undo, useDocument } from '../../../src/renderer/state';
import { currentSequence, goToStep, openSequence } from '../../../src/renderer/state/sequence';
import { example } from '../../main/library/support';
import { PLAYED_ON, randomRun, THREE_SHOTS } from './random-runs';
import { NEWER, playSession, Session, UNSAVED } from './session';
import { SAMPLE_RUNS } from './sample-runs';

beforeAll(startWindow);
afterAll(closeWindow);

it('agrees with a plain model through random runs', async () => {
  const property = fc.asyncProperty(randomRun, async (actions) => void (await playSession(actions)));
  await fc.assert(property, { seed: 14, numRuns: 25 });
}, 300_000);

it.each(Object.entries(SAMPLE_RUNS))('%s', async (_, actions) => void (await playSession(actions)));

const state = () => useDocument.getState();
const save = (answers) => act(() => runCommand('file.save'), answers);
const scenarios = () => currentSequence().shots.map(({ scenario }) => scenario);

async function after(...actions) {
  const session = await Session.start();
  onTestFinished(() => session.close());
  await session.play(actions);
  const rows = () => session.home.rows().sort((a, b) => a.id - b.id);
  return { session, rows, revisions: () => rows().map(({ revisions }) => revisions) };
}

describe('undo', () => {
  it('takes back the last edit after stepping, and not what the sidebar did since', async () => {
    const { session } = await after(...PLAYED_ON);
    const before = scenarios()[2];
    await session.play([['edit'], ['step', -1], ['rename', 2], ['rearrange', 0, 0, 'Remove from this sequence']]);
    const { name } = scenarios()[1];
    undo();
    expect([scenarios().length, state().scenario, isDirty(state())]).toEqual([2, { ...before, name }, false]);
  });

  it('does not reach behind a revision that came from elsewhere', async () => {
    await after(['save'], ['edit'], ['save'], ['editElsewhere', 0, 'home']);
    expect(state().past).toEqual([]);
  });

  it('brings a dropped step back as the shot that it was', async () => {
    const { rows } = await after(...PLAYED_ON, ['step', -1], ['dropLater'], ['save']);
    undo();
    expect(await save()).toEqual([]);
    expect(rows().map(({ binned, revisions }) => [binned, revisions])).toEqual(Array(3).fill([null, 1]));
  });

  it('goes back from a saved sequence to its first shot, and on again', async () => {
    const { revisions } = await after(['playOn'], ['save']);
    await act(() => state().past.forEach(undo));
    expect([currentSequence(), isDirty(state())]).toEqual([undefined, false]);
    await save();
    await act(() => state().future.forEach(redo));
    expect([scenarios().length, isDirty(state()), revisions()]).toEqual([2, false, [1, 1]]);
  });
});

describe('saving', () => {
  it('offers a copy in place of hiding a newer revision', async () => {
    const { revisions } = await after(['save'], ['edit'], ['editElsewhere', 0, 'home']);
    await save({ [NEWER]: 'copy' });
    expect([revisions(), isDirty(state())]).toEqual([[2, 1], false]);
  });

  it('makes new shots for a copy of a sequence, and names steps after their sequence', async () => {
    const { rows } = await after();
    await act(() => runCommand('sequence.playOn'));
    await save({ 'Save sequence': 'Monday' });
    await act(() => runCommand('file.saveAs'), { 'Save sequence': 'Tuesday' });
    expect(rows().map(({ name, sequences }) => [name, ...sequences])).toEqual([
      ['Shot #1', 'Monday'],
      ['Monday, shot 2', 'Monday'],
      ['Shot #1', 'Tuesday'],
      ['Tuesday, shot 2', 'Tuesday'],
    ]);
  });

  it('keeps a step the same shot when it is opened by itself', async () => {
    const { revisions } = await after(...PLAYED_ON, ['step', -1]);
    await act(() => runCommand('sequence.leave'));
    edit(({ cue }) => void (cue.phi = 10));
    await save();
    expect(revisions()).toEqual([1, 2, 1]);
  });

  it('guards a shot or a sequence that was deleted while it was open, and brings it back', async () => {
    const { session, rows } = await after(['save']);
    const [{ uid }] = rows();
    await act(() => call('library.bin', {}).then(() => call('library.deleteForGood', {})));
    expect(isDirty(state())).toBe(true);
    await act(() => runCommand('sequence.playOn'));
    await save();
    await act(() => onList({ kind: 'sequence', id: 1 }, 'Delete sequence…'));
    expect(isDirty(state())).toBe(true);
    await save();
    expect([rows().length, rows()[0].uid, isDirty(state())]).toEqual([2, uid, false]);
    expect(session.home.read('library.overview').sequences).toMatchObject([{ shots: 2 }]);
  });

  it('follows no other library, and asks before it hides that library’s version', async () => {
    const { session } = await after(['save'], ['merge', 'out'], ['editElsewhere', 0]);
    const { text } = state();
    await act(() => call('library.switch', session.friend.path));
    expect([state().text, isDirty(state())]).toEqual([text, false]);
    expect(await save({ [NEWER]: undefined })).toEqual([NEWER]);
    await newLibrary();
    await save();
    const { shots } = await call('library.list', { query: {}, offset: 0, limit: 5 });
    expect(shots.map(({ uid }) => uid)).toEqual([session.home.rows()[0].uid]);
  });
});

it('keeps text that has an error while its sequence changes in the library', async () => {
  await after(...PLAYED_ON);
  setText('{ "half');
  await act(() => onShots({ kind: 'all' }, [1, 3], 'Move to the bin'));
  expect([state().text, currentSequence().index, scenarios().length]).toEqual(['{ "half', 1, 2]);
});

it('replays a stale end of curling alike before a save, after it, from an export and from a file', async () => {
  const { session } = await after();
  await act(() => openScenario({ ...example('curling/01-draw.json'), game: { stone: 3 } }), { [UNSAVED]: 'discard' });
  for (let stone = 0; stone < 2; stone++) await act(() => runCommand('sequence.playOn'));
  for (const [at, recipe] of [
    [2, ({ stones }) => void (stones[0].x += 0.4)],
    [1, (scenario) => void (scenario.ice = { curl: 0.99 })],
    [0, (scenario) => void (scenario.throw.broom = 0.1)],
  ]) {
    await act(() => (goToStep(at), edit(recipe)));
  }
  await save();
  const file = writeShots('sequence', currentSequence().shots, { name: 'End' }).text;
  async function replayed() {
    await act(() => runCommand('sequence.replay'));
    return currentSequence().shots.map(({ scenario, stale, remarks }) => ({ scenario, stale, remarks }));
  }
  const before = await replayed();
  expect(before.map(({ stale, scenario }) => [stale, scenario.ice?.curl])).toEqual([
    [false, undefined],
    [false, 0.99],
    [false, 0.99],
  ]);

  const discard = { [UNSAVED]: 'discard' };
  await act(() => openStoredSequence(1), discard);
  expect(await replayed()).toEqual(before);
  await act(async () => openSequence({ name: 'End', ...(await readShotFile(file)) }), discard);
  expect(await replayed()).toEqual(before);
  const { name, bytes } = await call('library.export', { name: 'All' });
  for (const given of [
    { name, bytes },
    { name: 'end.json', bytes: Buffer.from(file) },
  ]) {
    await newLibrary();
    await call('library.import', { files: [given] });
    await act(() => openStoredSequence(1), discard);
    expect(await replayed()).toEqual(before);
  }
  expect(session.home.rows()).toHaveLength(3);
});

it('keeps stale shots as they are when told to', async () => {
  const { session, revisions } = await after(
    ...THREE_SHOTS,
    ['makeSequence', 0],
    ['rearrange', 0, 0, 'Move later'],
    ['openSequence', 0, 0],
  );
  await act(() => runCommand('sequence.keepStale'));
  await save();
  expect(session.home.read('library.readSequence', 1).shots.map(({ stale }) => stale)).toEqual([false, false, false]);
  expect(revisions()).toEqual([1, 1, 1]);
});

describe('a draft of the first release', () => {
  const startWith = (draft) =>
    restart({
      whole: true,
      meanwhile(folder) {
        rmSync(join(folder, 'drafts'), { recursive: true });
        mkdirSync(join(folder, 'drafts'));
        writeFileSync(join(folder, 'drafts', `${process.pid}.${randomUUID()}.json`), JSON.stringify(draft));
      },
    });

  it('is its shot still, and asks before it is saved over what may be newer', async () => {
    const { rows, revisions } = await after(['save'], ['edit']);
    const { text } = state();
    await startWith({ text, unsaved: true, origin: { kind: 'library', uid: rows()[0].uid }, attachments: {} });
    expect([state().text, isDirty(state())]).toEqual([text, true]);
    expect([await save({ [NEWER]: 'overwrite' }), revisions()]).toEqual([[NEWER], [2]]);
  });

  it.each([
    ['unedited', [], [], [1, 1, 1]],
    ['edited', [['edit']], [NEWER], [1, 1, 2]],
  ])('is its sequence still, %s, and changes no other shot', async (_, edits, questions, expected) => {
    const { session, revisions } = await after(...PLAYED_ON, ...edits);
    const { name, index, shots } = currentSequence();
    const steps = shots.map(({ scenario, remarks }, at) => ({
      text: toText(scenario),
      basis: at === 0 ? null : basisOf(shots[at - 1].scenario),
      remarks,
    }));
    const origin = { kind: 'library-sequence', uid: session.home.read('library.overview').sequences[0].uid };
    const unsaved = edits.length > 0;
    await startWith({ text: steps[index].text, unsaved, origin, attachments: { sequence: { name, index, steps } } });
    expect([scenarios(), isDirty(state())]).toEqual([shots.map(({ scenario }) => scenario), unsaved]);
    expect([await save({ [NEWER]: 'overwrite' }), revisions()]).toEqual([questions, expected]);
  });
});
