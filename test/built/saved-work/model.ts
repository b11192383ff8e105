// What the user means, in plain objects: two libraries and a window. It knows nothing of uids, stamps or SQL.
import { isDeepStrictEqual } from 'node:util';
import { playedOn } from '../../../src/core/run/judge';
import { simulate } from '../../../src/core/run/simulate';
import { replayed } from '../../../src/renderer/features/sequence/replay';

/** A content is `{ scenario, comment }`. */
export const same = (a, b) => isDeepStrictEqual(a, b);
export const renamed = (content, name) => ({ ...content, scenario: { ...content.scenario, name } });
const playOf = (scenario) => scenario && { ...scenario, name: '' };
export const nextAfter = (scenario) => JSON.parse(JSON.stringify(playedOn(scenario, simulate(scenario))));

/** For steps with a `basis` and a `content`. */
export function staleFlags(steps) {
  const first = steps.findIndex(
    (step, at) => at > 0 && !same(playOf(step.basis), playOf(steps[at - 1].content.scenario)),
  );
  return steps.map((_, at) => first >= 0 && at >= first);
}

let clock = 0;

export class Shelf {
  /** By a mark that is the same in both libraries: `{ newest: { content, time }, history, tags, binned }`. */
  shots = new Map();
  /** `{ name, places: [{ mark, basis, remarks, own }] }` */
  sequences = [];
  /** The shots that may have gained a revision since the last check. */
  touched = new Set();

  marks = (binned) => [...this.shots.keys()].filter((mark) => this.shots.get(mark).binned === binned);
  content = (mark) => this.shots.get(mark).newest.content;
  present = ({ places }) => places.filter(({ mark }) => !this.shots.get(mark).binned);

  save(mark, content) {
    if (!this.shots.has(mark)) this.shots.set(mark, { history: [], tags: new Set() });
    const shot = Object.assign(this.shots.get(mark), { binned: false });
    if (!same(shot.newest?.content, content)) shot.newest = this.keep(mark, { content, time: ++clock });
  }

  keep(mark, revision) {
    const { history } = this.shots.get(mark);
    if (!history.some((known) => same(known, revision.content))) history.push(revision.content);
    this.touched.add(mark);
    return revision;
  }

  /** Shots in the bin keep their places. */
  arrange(sequence, places) {
    sequence.places.forEach((place, at) => {
      if (this.shots.get(place.mark).binned && !places.some(({ mark }) => mark === place.mark))
        places.splice(at, 0, place);
    });
    sequence.places = places;
  }

  /** Those that join are taken to follow from the one before. */
  order(sequence, marks) {
    const joining = (mark, at) => ({
      mark,
      basis: at > 0 ? this.content(marks[at - 1]).scenario : undefined,
      remarks: [],
    });
    this.arrange(
      sequence,
      marks.map((mark, at) => sequence.places.find((place) => place.mark === mark) ?? joining(mark, at)),
    );
  }

  mergeFrom(other) {
    for (const mark of other.marks(false)) {
      const theirs = other.shots.get(mark);
      if (!this.shots.has(mark)) this.shots.set(mark, { history: [], tags: new Set(), newest: theirs.newest });
      const ours = Object.assign(this.shots.get(mark), { binned: false });
      for (const content of theirs.history) {
        if (!ours.history.some((known) => same(known, content))) this.keep(mark, { content });
      }
      if (theirs.newest.time > ours.newest.time && !same(theirs.newest.content, ours.newest.content)) {
        ours.newest = this.keep(mark, theirs.newest);
      }
      for (const tag of theirs.tags) ours.tags.add(tag);
    }
  }
}

const isEdited = ({ content, from }) => !same(content, from?.content);
const linkOf = ({ mark, basis, remarks }) => ({ mark, basis: playOf(basis), remarks });

export class Window {
  /** `{ mark, content, from, isEarlier, basis, remarks }`, where `from` is the revision that it came from. */
  steps = [];
  index = 0;
  /** Set if it is a sequence. */
  name;
  /** The library's sequence that it is, and what that was when they last agreed. */
  sequence;
  known;

  constructor(shelf) {
    this.shelf = shelf;
  }

  get step() {
    return this.steps[this.index];
  }

  get isDirty() {
    if (this.steps.some(isEdited)) return true;
    return (
      this.name !== undefined &&
      !same([this.name, this.steps.map(linkOf)], [this.known?.name, this.known?.places.map(linkOf)])
    );
  }

  /** Whether a save would hide a revision that the user has not seen. */
  get wouldHide() {
    return this.steps.some(({ mark, from, content }) => {
      const newest = this.shelf.shots.get(mark)?.newest;
      return from && newest !== from && !same(newest.content, content);
    });
  }

  stepAt(place) {
    const from = this.shelf.shots.get(place.mark).newest;
    return { remarks: [], ...place, content: from.content, from };
  }

  open(step) {
    Object.assign(this, {
      steps: [{ remarks: [], ...step }],
      index: 0,
      name: undefined,
      sequence: undefined,
      known: undefined,
    });
  }

  openSequence(sequence, index) {
    const steps = this.shelf.present(sequence).map((place) => this.stepAt(place));
    Object.assign(this, { steps, index, name: sequence.name, sequence });
    this.agree();
  }

  agree() {
    this.known = { name: this.sequence.name, places: this.shelf.present(this.sequence) };
  }

  save(sequenceName) {
    const { shelf } = this;
    const isOwn = (step) => !step.from || this.sequence?.places.some(({ mark, own }) => mark === step.mark && own);
    const places = this.steps.map((step) => ({
      mark: step.mark,
      basis: step.basis,
      remarks: step.remarks,
      own: isOwn(step),
    }));
    for (const step of this.steps) {
      shelf.save(step.mark, step.content);
      Object.assign(step, { from: shelf.shots.get(step.mark).newest, isEarlier: false });
    }
    if (this.name === undefined) return;
    if (!this.sequence) {
      this.name = sequenceName;
      shelf.sequences.push((this.sequence = { places: [] }));
    }
    const old = this.sequence.places;
    this.sequence.name = this.name;
    shelf.arrange(this.sequence, places);
    for (const { mark } of old.filter(({ own }) => own)) {
      const isUsed = shelf.sequences.some(({ places }) => places.some((place) => place.mark === mark));
      if (!isUsed && shelf.shots.get(mark).tags.size === 0) shelf.shots.get(mark).binned = true;
    }
    this.agree();
  }

  replay() {
    for (const [at, step] of this.steps.entries()) {
      const previous = this.steps[at - 1]?.content.scenario;
      if (!previous || same(playOf(previous), playOf(step.basis))) continue;
      const redealt = nextAfter(previous);
      if (redealt.gameOver) return;
      const scenario = replayed(step.content.scenario, step.basis && nextAfter(step.basis), redealt);
      Object.assign(step, { content: { ...step.content, scenario }, basis: previous, remarks: redealt.remarks });
    }
  }

  follow() {
    for (const step of this.steps.filter(({ from, isEarlier }) => from && !isEarlier)) {
      const { newest } = this.shelf.shots.get(step.mark);
      const [was, own, is] = [step.from.content, step.content, newest.content];
      if (same(own, was) || same(own, is)) Object.assign(step, { content: is, from: newest });
      else if (same(was, is)) step.from = newest;
      else if (
        same(renamed(was, is.scenario.name), is) &&
        [was, is].some(({ scenario }) => scenario.name === own.scenario.name)
      ) {
        Object.assign(step, { content: renamed(own, is.scenario.name), from: newest });
      }
    }
    if (this.sequence) this.followSequence();
  }

  followSequence() {
    const { steps, step: shown, known } = this;
    const places = this.shelf.present(this.sequence);
    const among = (list, { mark }) => list.find((item) => item.mark === mark);
    if (!same(...[known.places, places].map((list) => list.map(({ mark }) => mark)))) {
      const order = places.flatMap(
        (place) => among(steps, place) ?? (among(known.places, place) ? [] : this.stepAt(place)),
      );
      let after = -1;
      for (const step of steps) {
        if (!among(places, step) && (isEdited(step) || !among(known.places, step))) order.splice(after + 1, 0, step);
        if (order.includes(step)) after = order.indexOf(step);
      }
      this.steps = order.length > 0 ? order : [shown];
      this.index = this.steps.includes(shown) ? this.steps.indexOf(shown) : Math.min(this.index, this.steps.length - 1);
    }
    for (const step of this.steps) {
      const [was, is] = [among(known.places, step), among(places, step)];
      const isReplayed = was && !same(linkOf(was), linkOf(step));
      if (is && !isReplayed && !isEdited(step)) Object.assign(step, { basis: is.basis, remarks: is.remarks });
    }
    if (known.name !== this.sequence.name) this.name = this.sequence.name;
    this.agree();
  }
}
