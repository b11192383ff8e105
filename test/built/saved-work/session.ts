// A user's actions, each done to the real window and to the model, which must then agree.
import { expect } from 'vitest';
import { act, newLibrary, onList, onShots, restart } from './window';
import { parseScenario } from '../../../src/core/scenario/parse';
import { toText } from '../../../src/core/scenario/to-text';
import { withAimKept } from '../../../src/core/sports/billiards/aim/lock';
import { openLibrary } from '../../../src/main/library/file/open';
import { EDITS, READS } from '../../../src/main/library/operations';
import { call } from '../../../src/renderer/bridge';
import { runCommand } from '../../../src/renderer/commands/command';
import { openShot, openStoredSequence, restoreRevision } from '../../../src/renderer/features/library/open';
import { useLibrary } from '../../../src/renderer/features/library/store';
import { copyBetween, importFiles } from '../../../src/renderer/features/library/transfers';
import { edit, isDirty, openScenario, useDocument } from '../../../src/renderer/state';
import { replaceDocument, revisionOf } from '../../../src/renderer/state/document';
import { currentSequence } from '../../../src/renderer/state/sequence';
import { nextAfter, renamed, same, Shelf, staleFlags, Window } from './model';

export const UNSAVED = 'Save your changes?';
export const NEWER = 'Save over a newer version?';
const ALL = { kind: 'all' };

const among = (items, n) => items[n % items.length];
const commentIn = (text) => /^\/\/ (.*)/.exec(text ?? '')?.[1];
const contentOf = ({ scenario, text }) => ({ scenario, comment: commentIn(text) });
const textOf = ({ scenario, comment }) => (comment ? `// ${comment}\n` : '') + toText(scenario);
const state = () => useDocument.getState();

/** A model's library beside the real one, which it reads through a connection of its own. */
class Side {
  shelf = new Shelf();
  ids = new Map();
  revisions = new Map();

  static async open(path) {
    return Object.assign(new Side(), { path, library: await openLibrary(path) });
  }

  read = (name, payload) => READS[name](this.library, payload, {});
  write = (name, payload) => EDITS[name](this.library, payload, {});
  rows = () =>
    [{}, { bin: true }].flatMap((query) => this.read('library.list', { query, offset: 0, limit: 1000 }).shots);
  row = (mark) => this.rows().find(({ id }) => id === this.ids.get(mark));
  sequenceId = ({ name }) => this.read('library.overview').sequences.find((sequence) => sequence.name === name)?.id;

  checkShots() {
    const { shots, touched } = this.shelf;
    const rows = this.rows();
    const names = [...shots.values()].map(({ newest }) => newest.content.scenario.name);
    expect(rows.map(({ name }) => name).sort(), 'no shot is lost or duplicated').toEqual(names.sort());
    for (const [mark, { newest, history, tags, binned }] of shots) {
      if (!this.ids.has(mark)) this.ids.set(mark, rows.find(({ name }) => name === newest.content.scenario.name).id);
      const row = rows.find(({ id }) => id === this.ids.get(mark));
      const held = Array.from({ length: row.revisions }, (_, at) =>
        contentOf(this.read('library.read', { id: row.id, revision: at + 1 })),
      );
      expect(held.at(-1).scenario, 'a shot holds what was last saved as it').toEqual(newest.content.scenario);
      expect(held.at(-1).comment, 'a shot keeps its comments').toBe(newest.content.comment);
      const distinct = held.filter((content, at) => held.findIndex((other) => same(other, content)) === at);
      expect(new Set(distinct), 'a history holds all that was saved, and no more').toEqual(new Set(history));
      if (!touched.has(mark))
        expect(row.revisions, 'an untouched shot gains no revision').toBe(this.revisions.get(mark));
      expect([row.tags.sort(), row.binned !== null], 'tags and the bin').toEqual([[...tags].sort(), binned]);
      this.revisions.set(mark, row.revisions);
    }
    touched.clear();
  }

  checkSequences() {
    const { shelf } = this;
    expect(this.read('library.overview').sequences, 'no sequence is lost or duplicated').toHaveLength(
      shelf.sequences.length,
    );
    for (const sequence of shelf.sequences) {
      const { shots } = this.read('library.readSequence', this.sequenceId(sequence));
      const steps = shelf.present(sequence).map((place) => ({ ...place, content: shelf.content(place.mark) }));
      expect(
        shots.map(({ id }) => id),
        'a saved sequence’s order',
      ).toEqual(steps.map(({ mark }) => this.ids.get(mark)));
      expect(
        shots.map(({ stale }) => stale),
        'a saved sequence’s stale shots',
      ).toEqual(staleFlags(steps));
    }
  }
}

export class Session {
  count = 0;

  static async start() {
    const session = new Session();
    session.friend = await Side.open(await newLibrary());
    session.home = await Side.open(await newLibrary());
    session.shelf = session.home.shelf;
    session.window = new Window(session.shelf);
    const content = session.fresh();
    await act(() => replaceDocument(revisionOf(textOf(content)), undefined, true));
    session.window.open({ mark: Symbol(), content });
    return session;
  }

  close() {
    for (const { library } of [this.home, this.friend]) library.close();
  }

  /** Plays actions, each `[name, ...arguments]`. One that cannot be done at that moment is passed over. */
  async play(actions) {
    for (const [name, ...values] of actions) {
      await this[name](...values);
      this.window.follow();
      this.check();
    }
  }

  check() {
    this.home.checkShots();
    this.friend.checkShots();
    this.home.checkSequences();
    const { window } = this;
    const sequence = currentSequence();
    const scenarios = sequence?.shots.map(({ scenario }) => scenario) ?? [state().scenario];
    expect(scenarios, 'what is open').toEqual(window.steps.map(({ content }) => content.scenario));
    expect(contentOf(state()), 'the shot on the table').toEqual(window.step.content);
    expect(isDirty(state()), 'whether it looks saved').toBe(window.isDirty);
    expect(sequence?.name, 'the open sequence’s name').toBe(window.name);
    if (!sequence) return;
    expect(
      sequence.shots.map(({ stale }) => stale),
      'the open sequence’s stale shots',
    ).toEqual(staleFlags(window.steps));
    const remarks = state().attachments.sequence.steps.map((step) => step.remarks);
    expect(remarks, 'the remarks').toEqual(window.steps.map((step) => step.remarks));
  }

  name = (kind = 'Shot') => `${kind} #${++this.count}`;
  speed = () => (200 + 3 * ++this.count) / 1000;

  /** A soft foul, which gives the other player ball in hand. Every other one has a comment. */
  fresh() {
    const balls = [
      { id: 'cue', x: 0.6, y: 0.6 },
      { id: '1', x: 0.6, y: 1.9 },
      { id: '9', x: 0.2, y: 2.2 },
    ];
    const [name, cue] = [this.name(), { V0: this.speed(), phi: 180 }];
    const scenario = parseScenario({ version: 1, name, table: 'pool-9ft', game: 'nine-ball', balls, cue });
    return { scenario, comment: this.count % 4 === 0 ? undefined : `On ${name}` };
  }

  /** Does what replaces the document. `answer` is to the question about unsaved work. Gives whether it went ahead. */
  async replacing(answer, action) {
    const { isDirty, wouldHide } = this.window;
    const name = this.name('Sequence');
    const asked = await act(action, { [UNSAVED]: answer, [NEWER]: 'overwrite', 'Save sequence': name });
    expect(asked.includes(UNSAVED), 'only unsaved work is asked about').toBe(isDirty);
    if (!isDirty || answer !== 'save') return !isDirty || answer === 'discard';
    expect(asked.includes(NEWER), 'a save over a newer revision asks first').toBe(wouldHide);
    this.window.save(name);
    return true;
  }

  async newShot(answer = 'discard') {
    const content = this.fresh();
    const opening = () => openScenario(textOf(content), { unsaved: true });
    if (await this.replacing(answer, opening)) this.window.open({ mark: Symbol(), content });
  }

  async open(n, answer = 'discard') {
    const mark = among(this.shelf.marks(false), n);
    if (!mark || !(await this.replacing(answer, () => openShot(this.home.ids.get(mark))))) return;
    this.window.open(this.window.stepAt({ mark }));
  }

  /** One that is not the newest, as the list of revisions offers it. */
  earlierRevision(n, r) {
    const mark = among(
      this.shelf.marks(false).filter((mark) => this.home.revisions.get(mark) > 1),
      n,
    );
    if (!mark) return {};
    const [id, revision] = [this.home.ids.get(mark), 1 + (r % (this.home.revisions.get(mark) - 1))];
    return { mark, id, revision, content: contentOf(this.home.read('library.read', { id, revision })) };
  }

  async openEarlier(n, r, answer = 'discard') {
    const { mark, id, revision, content } = this.earlierRevision(n, r);
    if (!mark || !(await this.replacing(answer, () => openShot(id, revision)))) return;
    this.window.open({ mark, content, from: { content }, isEarlier: true });
  }

  async revert(n, r, answer) {
    const { mark, id, revision, content } = this.earlierRevision(n, r);
    if (!mark || !(await this.replacing(answer, () => restoreRevision(id, revision)))) return;
    const { binned } = this.shelf.shots.get(mark);
    this.shelf.save(mark, content);
    this.shelf.shots.get(mark).binned = binned;
    this.window.open(this.window.stepAt({ mark }));
  }

  async openSequence(n, at, answer = 'discard') {
    const sequence = among(this.shelf.sequences, n);
    const place = sequence && among(this.shelf.present(sequence), at);
    if (!place) return;
    const opening = () => openStoredSequence(this.home.sequenceId(sequence), this.home.ids.get(place.mark));
    if (!(await this.replacing(answer, opening))) return;
    this.window.openSequence(
      sequence,
      Math.max(
        0,
        this.shelf.present(sequence).findIndex(({ mark }) => mark === place.mark),
      ),
    );
  }

  async change(recipe) {
    const { step } = this.window;
    const edited = structuredClone(step.content.scenario);
    recipe(edited);
    // A shot that was played on to has its aim locked.
    step.content = { ...step.content, scenario: withAimKept(step.content.scenario, edited) };
    await act(() => edit(recipe));
  }

  edit() {
    const speed = this.speed();
    return this.change((scenario) => void (scenario.cue.V0 = speed));
  }

  placeCueBall() {
    const place = { x: 1, y: this.speed() };
    return this.change(
      ({ balls }) =>
        void Object.assign(
          balls.find(({ id }) => id === 'cue'),
          place,
        ),
    );
  }

  retitle() {
    const name = this.name();
    return this.change((scenario) => void (scenario.name = name));
  }

  async save(answer = 'overwrite') {
    const [{ wouldHide }, name] = [this.window, this.name('Sequence')];
    const asked = await act(() => runCommand('file.save'), { [NEWER]: answer, 'Save sequence': name });
    expect(asked.includes(NEWER), 'a save over a newer revision asks first').toBe(wouldHide);
    if (!wouldHide || answer === 'overwrite') this.window.save(name);
    else if (asked.includes('Save sequence')) this.window.name = name;
  }

  async saveCopy() {
    if (this.window.name !== undefined) return;
    const name = this.name();
    await act(() => runCommand('file.saveAs'), { 'Save as a new shot': { name } });
    this.window.open({ mark: Symbol(), content: renamed(this.window.step.content, name) });
    this.window.save();
  }

  async playOn() {
    const { window } = this;
    const basis = window.step.content.scenario;
    const { scenario, remarks, gameOver } = nextAfter(basis);
    await act(() => runCommand('sequence.playOn'));
    if (gameOver) return;
    window.name ??= basis.name;
    window.steps.splice(++window.index, Infinity, {
      mark: Symbol(),
      content: { scenario, comment: undefined },
      basis,
      remarks,
    });
    await this.retitle();
  }

  async step(by) {
    const { past } = state();
    await act(() => runCommand(by > 0 ? 'sequence.next' : 'sequence.previous'));
    if (this.window.steps[this.window.index + by]) this.window.index += by;
    expect(state().past.length, 'stepping is no edit').toBe(past.length);
  }

  async replay() {
    await act(() => runCommand('sequence.replay'));
    this.window.replay();
  }

  async dropLater() {
    await act(() => runCommand('sequence.dropLater'));
    this.window.steps.length = this.window.index + 1;
  }

  /** Gives the mark of the shot to which the sidebar did it. */
  async inSidebar(n, labels, answers, binned = false) {
    const mark = among(this.shelf.marks(binned), n);
    if (mark) await act(() => onShots(binned ? { kind: 'bin' } : ALL, [this.home.ids.get(mark)], ...labels), answers);
    return mark;
  }

  async rename(n) {
    const name = this.name();
    const mark = await this.inSidebar(n, ['Name, notes and tags…'], { 'Shot details': { name } });
    if (mark) this.shelf.save(mark, renamed(this.shelf.content(mark), name));
  }

  async label(n) {
    const tag = this.name('tag');
    this.shelf.shots.get(await this.inSidebar(n, ['Add tag', 'New tag…'], { 'New tag': tag }))?.tags.add(tag);
  }

  async bin(n) {
    const mark = await this.inSidebar(n, ['Move to the bin']);
    if (mark) this.shelf.shots.get(mark).binned = true;
  }

  async restore(n) {
    const mark = await this.inSidebar(n, ['Restore'], {}, true);
    if (mark) this.shelf.shots.get(mark).binned = false;
  }

  /** Of up to three shots, which the sidebar puts in the order of their first saving. */
  async makeSequence(n) {
    const marks = this.shelf.marks(false).slice(n % 2, 3 + (n % 2));
    if (marks.length === 0) return;
    const [sequence, ids] = [{ name: this.name('Sequence'), places: [] }, marks.map((mark) => this.home.ids.get(mark))];
    await act(() => onShots(ALL, ids, 'Add to sequence', 'New sequence…'), { 'New sequence': sequence.name });
    const order = this.home.read('library.ids', { ids, order: { by: 'created', descending: false } });
    this.shelf.sequences.push(sequence);
    this.shelf.order(
      sequence,
      order.map((id) => marks[ids.indexOf(id)]),
    );
  }

  async rearrange(n, at, label) {
    const sequence = among(this.shelf.sequences, n);
    const marks = sequence ? this.shelf.present(sequence).map(({ mark }) => mark) : [];
    if (marks.length === 0) return;
    const [mark] = marks.splice(at % marks.length, 1);
    const to = (at % (marks.length + 1)) + (label === 'Move later' ? 1 : -1);
    if (label.startsWith('Move')) marks.splice(Math.max(0, to), 0, mark);
    await act(() =>
      onShots({ kind: 'sequence', id: this.home.sequenceId(sequence) }, [this.home.ids.get(mark)], label),
    );
    this.shelf.order(sequence, marks);
  }

  async renameSequence(n) {
    const [sequence, name] = [among(this.shelf.sequences, n), this.name('Sequence')];
    if (!sequence) return;
    await act(() => onList({ kind: 'sequence', id: this.home.sequenceId(sequence) }, 'Rename…'), {
      'Rename sequence': name,
    });
    sequence.name = name;
  }

  /** Another program saves over a shot: in the friend's library, or in ours. */
  async editElsewhere(n, side = 'friend') {
    const { shelf, write, row } = this[side];
    const mark = among(shelf.marks(false), n);
    if (!mark) return;
    const content = structuredClone(shelf.content(mark));
    content.scenario.cue.V0 = this.speed();
    await write('library.save', {
      shot: { scenario: content.scenario, text: content.comment && textOf(content) },
      over: row(mark).uid,
    });
    shelf.save(mark, content);
    // Any write of the window's own makes it look for others' at once, and not at its next poll.
    await act(() => call('library.bin', { ids: [] }));
  }

  /** The same shot is saved in both libraries, which are then merged. */
  async saveInBoth(direction) {
    const [mark, content] = [Symbol(), { ...this.fresh(), comment: undefined }];
    for (const { shelf, write } of [this.home, this.friend]) {
      await write('library.save', { shot: { scenario: content.scenario } });
      shelf.save(mark, content);
    }
    await this.merge(direction);
  }

  async merge(direction) {
    const [from, to] = direction === 'in' ? [this.friend, this.home] : [this.home, this.friend];
    const merge = () => act(() => copyBetween({ from: { path: from.path, query: {} }, to: to.path }));
    const all = () => [
      to.rows(),
      to.read('library.overview').sequences.map(({ id }) => to.read('library.readSequence', id)),
    ];
    await merge();
    const once = all();
    await merge();
    expect(all(), 'merging twice changes nothing').toEqual(once);
    to.shelf.mergeFrom(from.shelf);
  }

  async importTwice() {
    const contents = [this.fresh(), this.fresh()].map(({ scenario }) => ({ scenario, comment: undefined }));
    const bytes = Buffer.from(contents.map(({ scenario }) => JSON.stringify(scenario)).join('\n'));
    for (const content of contents) {
      await act(() => importFiles([{ name: 'drills.jsonl', bytes }]));
      this.shelf.save(Symbol(), content);
    }
  }

  async importOwnExport() {
    const { name, bytes } = await call('library.export', { name: useLibrary.getState().current.name });
    if (bytes.length > 0) await act(() => importFiles([{ name, bytes }]));
  }

  restart = (whole = false) => restart({ whole });
}

export async function playSession(actions) {
  const session = await Session.start();
  try {
    await session.play(actions);
  } finally {
    session.close();
  }
  return session;
}
