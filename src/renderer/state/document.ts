import { produce } from 'immer';
import { create } from 'zustand';
import { sameJson } from '../../core/math/same-json';
import type { Run } from '../../core/model/run';
import { parseScenario, readScenario } from '../../core/scenario/parse';
import { problemText, type Problem } from '../../core/model/problem';
import { sportOf, type Scenario } from '../../core/sports';
import type { Origin } from '../../ipc/calls/workspace';
import { toast } from '../ui/toast';
import { useSettings } from './settings';
import { patchText } from '../../core/scenario/patch-text';
import { toText } from '../../core/scenario/to-text';
import { isSameWork, type Attachments, type Work } from './sequence-steps';

/** One step of the undo history. */
export interface Revision {
  /** What the editor shows, comments and all. It may be invalid. */
  text: string;
  /** The last text that was valid, and what it says. */
  validText: string;
  scenario: Scenario;
  /** Of `text`. While there are any, `scenario` is stale. */
  problems: Problem[];
  warnings: Problem[];
  attachments: Attachments;
  /** A run that came with `scenario`, to be shown in place of a fresh one. */
  storedRun: Run | undefined;
}

export interface DocumentState extends Revision {
  /** Counts up each time that another document is opened. */
  serial: number;
  /** Counts up each time that the scenario is exchanged for another, in this document or with it. */
  shotSerial: number;
  /** It stands outside the undo history: undoing an edit does not undo a save. */
  origin: Origin | undefined;
  /** What was last opened or saved; undefined for work that is kept nowhere else. */
  saved: Work | undefined;
  past: Revision[];
  future: Revision[];
}

export interface EditOptions {
  /** Edits with the same key, in one gesture or in quick succession, are one step of undo. */
  coalesce?: string;
  /** The edit puts in a stroke that was worked out elsewhere, which a locked aim must not turn. */
  exact?: boolean;
}

export interface Contents {
  run?: Run;
  attachments?: Attachments;
}

const UNDO_STEPS = 500;
const COALESCE_MILLISECONDS = 800;

/** Throws a `ScenarioError` if the scenario, or its text, is invalid. */
export function revisionOf(source: Scenario | string, { run, attachments = {} }: Contents = {}): Revision {
  const text = typeof source === 'string' ? source : toText(source);
  const { scenario = parseScenario(text), warnings } = readScenario(text);
  return { text, validText: text, scenario, problems: [], warnings, attachments, storedRun: run };
}

const BLANK: Scenario = { version: 1, table: 'pool-9ft', balls: [] };
const blankText = toText(BLANK);

export const useDocument = create<DocumentState>(() => ({
  text: blankText,
  validText: blankText,
  scenario: BLANK,
  problems: [],
  warnings: [],
  attachments: {},
  storedRun: undefined,
  serial: 0,
  shotSerial: 0,
  origin: undefined,
  saved: undefined,
  past: [],
  future: [],
}));

/** The current scenario. `Shot` narrows it, for code that runs only under one sport. */
export const currentScenario = <Shot extends Scenario = Scenario>(): Shot => useDocument.getState().scenario as Shot;

export const isStale = ({ problems }: Revision): boolean => problems.length > 0;
export const isDirty = (state: DocumentState): boolean => !state.saved || !isSameWork(state, state.saved);

export function currentRevision(): Revision {
  const { text, validText, scenario, problems, warnings, attachments, storedRun } = useDocument.getState();
  return { text, validText, scenario, problems, warnings, attachments, storedRun };
}

/** Whether the two differ only in their words and drawings, so that one run serves both. */
export function isSameShot(a: Scenario, b: Scenario): boolean {
  const unwritten = {
    name: undefined,
    notes: undefined,
    drawings: undefined,
    aim: undefined,
    drill: undefined,
    system: undefined,
    chart: undefined,
  };
  return sameJson({ ...a, ...unwritten }, { ...b, ...unwritten });
}

const runKeptFor = (scenario: Scenario, before: Revision): Run | undefined =>
  before.storedRun && isSameShot(scenario, before.scenario) ? before.storedRun : undefined;

let lastEdit: { key: string; time: number } | undefined;

/** True while a pointer is down, anywhere in the window. */
export const useGesture = create<boolean>(() => false);

/** While a pointer is down, edits with one key stay one step however long it rests; the next press starts another. */
export function setGesture(active: boolean): void {
  useGesture.setState(active, true);
  if (active) lastEdit = undefined;
}

function commit(change: Partial<Revision>, { coalesce }: EditOptions = {}): void {
  const time = performance.now();
  const inGesture = useGesture.getState();
  const continues =
    lastEdit !== undefined && lastEdit.key === coalesce && (inGesture || time - lastEdit.time < COALESCE_MILLISECONDS);
  lastEdit = coalesce === undefined ? undefined : { key: coalesce, time };
  const { past } = useDocument.getState();
  useDocument.setState({
    ...change,
    past: continues ? past : [...past.slice(1 - UNDO_STEPS), currentRevision()],
    future: [],
  });
}

/** Aiming simulates, so an edit that is invalid is left as it is, to be refused. */
function withAimKept(before: Scenario, after: Scenario): Scenario {
  const sport = sportOf(after);
  if (!sport.withAimKept || !('aim' in after) || sport !== sportOf(before)) return after;
  return readScenario(toText(after)).problems.length > 0 ? after : sport.withAimKept(before, after);
}

/**
 * Changes the scenario: `recipe` alters its draft or returns a replacement. The text keeps its comments and layout.
 * An edit that would make the scenario invalid is refused, with a message, and gives false.
 */
export function edit<Shot extends Scenario = Scenario>(
  recipe: (draft: Shot) => Shot | void,
  options?: EditOptions,
): boolean {
  const before = currentRevision();
  if (isStale(before)) {
    const action = { label: 'Restore the last valid text', run: (): void => setText(before.validText) };
    toast('The scenario’s JSON has an error. Mend it first.', { tone: 'error', action });
    return false;
  }
  const edited = produce<Scenario>(before.scenario, (draft) => recipe(draft as Shot) ?? undefined);
  const scenario = options?.exact ? edited : withAimKept(before.scenario, edited);
  const text = patchText(before.text, before.scenario, scenario);
  if (text === before.text) return true;
  const { problems, warnings } = readScenario(text);
  if (problems.length > 0) {
    toast(problemText(problems[0], useSettings.getState().units), { tone: 'error' });
    return false;
  }
  const news = sameJson(warnings, before.warnings) ? {} : { warnings };
  commit({ ...news, text, validText: text, scenario, storedRun: runKeptFor(scenario, before) }, options);
  return true;
}

/** The editor's way in. Invalid text is kept, beside the last valid scenario. */
export function setText(text: string, options?: EditOptions): void {
  const before = currentRevision();
  if (text === before.text) return;
  const { scenario, problems, warnings } = readScenario(text);
  if (!scenario) return commit({ text, problems, warnings }, options);
  const change = sameJson(scenario, before.scenario) ? {} : { scenario, storedRun: runKeptFor(scenario, before) };
  commit({ text, validText: text, problems, warnings, ...change }, options);
}

/** Puts in another scenario or other attachments, as one step of undo within the same document. */
export function revise({ source, run, attachments }: Contents & { source?: Scenario | string }): void {
  const kept = attachments ?? useDocument.getState().attachments;
  commit(source === undefined ? { attachments: kept } : revisionOf(source, { run, attachments: kept }));
  if (source !== undefined) useDocument.setState(({ shotSerial }) => ({ shotSerial: shotSerial + 1 }));
}

/** Shows another part of the same work. That is no edit, and no step of undo. */
export function turnTo(revision: Revision): void {
  lastEdit = undefined;
  useDocument.setState(({ shotSerial }) => ({ ...revision, shotSerial: shotSerial + 1 }));
}

/** Starts another document and a new history, without asking: `openScenario` is the way in for features. */
export function replaceDocument(revision: Revision, origin: Origin | undefined, unsaved: boolean): void {
  lastEdit = undefined;
  const saved = unsaved ? undefined : revision;
  const { serial, shotSerial } = useDocument.getState();
  useDocument.setState({
    ...revision,
    serial: serial + 1,
    shotSerial: shotSerial + 1,
    origin,
    saved,
    past: [],
    future: [],
  });
}

/** `written` is the state that was saved: pass it if the user may have edited on while the save was under way. */
export function markSaved(origin: Origin | undefined, written: DocumentState = useDocument.getState()): void {
  if (written.serial !== useDocument.getState().serial) return;
  lastEdit = undefined;
  useDocument.setState({ origin, saved: { text: written.text, attachments: written.attachments } });
}

export function undo(): void {
  const { past, future } = useDocument.getState();
  if (past.length === 0) return;
  lastEdit = undefined;
  useDocument.setState({ ...past.at(-1), past: past.slice(0, -1), future: [currentRevision(), ...future] });
}

export function redo(): void {
  const { past, future } = useDocument.getState();
  if (future.length === 0) return;
  lastEdit = undefined;
  useDocument.setState({ ...future[0], past: [...past, currentRevision()], future: future.slice(1) });
}
