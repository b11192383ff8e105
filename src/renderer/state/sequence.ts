import type { FileShot } from '../../core/formats/shot-file';
import { InputError } from '../../core/model/input-error';
import type { Run } from '../../core/model/run';
import { counted } from '../../core/model/text';
import { basisAt, basisOf } from '../../core/scenario/basis';
import { parseScenario } from '../../core/scenario/parse';
import { patchText } from '../../core/scenario/patch-text';
import { toText } from '../../core/scenario/to-text';
import type { Scenario } from '../../core/sports';
import { confirm } from '../ui/ask';
import { isSameShot, isStale, revise, revisionOf, turnTo, useDocument, type DocumentState } from './document';
import { openScenario } from './open';
import type { Shot } from './run';
import { attachedSequence, firstStale, shownKey, stepsOf, type Sequence, type Step } from './sequence-steps';

export interface ShotSequence {
  name: string;
  shots: FileShot[];
}

/** By the step's key. Runs are too large for the attachments, which are written out after each edit. */
const storedShots = new Map<string, Shot>();
useDocument.subscribe(({ serial }, before) => serial !== before.serial && storedShots.clear());

export const keepStoredRun = (key: string, shot: Shot): void => void storedShots.set(key, shot);
export const hasStoredRun = (key: string): boolean => storedShots.has(key);

/** The run that came with a step, while nothing has changed that decides it. */
export function storedRunOf(step: Step): Run | undefined {
  const stored = storedShots.get(step.key);
  return stored && isSameShot(stored.scenario, scenarioOf(step)) ? stored.run : undefined;
}

const scenarios = new WeakMap<Step, Scenario>();

export function scenarioOf(step: Step): Scenario {
  const scenario = scenarios.get(step) ?? parseScenario(step.text);
  scenarios.set(step, scenario);
  return scenario;
}

/** The sequence, with the document's edits in its current step. */
export function sequenceNow(state: DocumentState = useDocument.getState()): Sequence | undefined {
  const sequence = attachedSequence(state);
  return sequence && { ...sequence, steps: stepsOf({ ...state, text: state.validText }) };
}

export function staleFrom(state: DocumentState = useDocument.getState()): number {
  const { steps = [], index } = attachedSequence(state) ?? {};
  return firstStale(steps, (at) => (at === index ? state.scenario : scenarioOf(steps[at])));
}

export function requireValidText(): void {
  if (isStale(useDocument.getState())) throw new InputError('The scenario’s JSON has an error. Mend it first.');
}

function leaveStep(): DocumentState {
  requireValidText();
  const state = useDocument.getState();
  if (state.storedRun) keepStoredRun(shownKey(state), { scenario: state.scenario, run: state.storedRun });
  return state;
}

/** The document as the first step of a new sequence. */
export function sequenceOfOne(): Sequence {
  const state = useDocument.getState();
  // A sequence that was saved and then undone is not the one that starts here.
  if (state.origin?.sequence) useDocument.setState({ origin: { ...state.origin, sequence: undefined } });
  return { name: state.scenario.name?.trim() || 'Untitled sequence', index: 0, steps: stepsOf(state) };
}

export const mayDropLater = (count: number, action: string): Promise<boolean> =>
  confirm({
    title: `${action} the later ${count === 1 ? 'shot' : 'shots'}?`,
    message: `The sequence goes on for ${counted(count, 'more shot')}, which it will lose.`,
    action,
    danger: true,
  });

/** Puts in a changed sequence and shows its current step, as one step of undo. */
export function showSequence(sequence: Sequence): void {
  const state = leaveStep();
  const attachments = { ...state.attachments, sequence };
  const step = sequence.steps[sequence.index];
  if (step.text === state.text && step.key === shownKey(state)) return revise({ attachments });
  revise({ source: step.text, run: storedRunOf(step), attachments });
}

export function goToStep(index: number): void {
  const sequence = sequenceNow();
  if (!sequence?.steps[index] || index === sequence.index) return;
  const attachments = { ...leaveStep().attachments, sequence: { ...sequence, index } };
  const step = sequence.steps[index];
  turnTo(revisionOf(step.text, { run: storedRunOf(step), attachments }));
}

/** The sequence that the document is part of, if any, for saving or export. */
export function currentSequence(): (ShotSequence & { index: number }) | undefined {
  const state = useDocument.getState();
  const sequence = sequenceNow(state);
  if (!sequence) return undefined;
  const stale = staleFrom(state);
  const shots = sequence.steps.map((step, index) => ({
    scenario: scenarioOf(step),
    run: index === sequence.index ? state.storedRun : storedRunOf(step),
    stale: index >= stale,
    basis: step.basis === null ? undefined : (JSON.parse(step.basis) as Scenario),
    remarks: step.remarks,
  }));
  return { name: sequence.name, index: sequence.index, shots };
}

const LONGEST_IN_STEP_NAME = 200;

/** What a step is called until the user names it, which tells it from other sequences' shots in the library. */
export const stepName = (sequence: string, index: number): string =>
  `${[...sequence].slice(0, LONGEST_IN_STEP_NAME).join('')}, shot ${index + 1}`;

/** Steps that are named after the sequence go along. Those that are saved keep their names, unless `asCopy`. */
export function nameSequence(name: string, { asCopy = false } = {}): void {
  const sequence = sequenceNow();
  if (!sequence || sequence.name === name) return;
  const saved = asCopy ? undefined : useDocument.getState().origin?.shots;
  const steps = sequence.steps.map((step, at) => {
    const scenario = scenarioOf(step);
    if (saved?.[step.key] || scenario.name !== stepName(sequence.name, at)) return step;
    return { ...step, text: patchText(step.text, scenario, { ...scenario, name: stepName(name, at) }) };
  });
  showSequence({ ...sequence, name, steps });
}

/** Makes a file's sequence the document. False if the user kept their unsaved work. */
export async function openSequence({ name, shots }: ShotSequence): Promise<boolean> {
  if (shots.length === 0) throw new InputError(`The sequence “${name}” has no shots.`);
  const steps = shots.map(({ scenario, remarks = [] }, at) => {
    const basis = basisAt(shots, at);
    return { key: crypto.randomUUID(), text: toText(scenario), basis: basis ? basisOf(basis) : null, remarks };
  });
  const attachments = { sequence: { name, index: 0, steps } satisfies Sequence };
  const opened = await openScenario(steps[0].text, { run: shots[0].run, attachments });
  if (opened) shots.forEach(({ scenario, run }, at) => run && keepStoredRun(steps[at].key, { scenario, run }));
  return opened;
}
