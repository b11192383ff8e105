import { create } from 'zustand';
import { sameJson } from '../../../core/math/same-json';
import { drillOf } from '../../../core/model/drill';
import { recordOf } from '../../../core/sports';
import type { Origin } from '../../../ipc/calls/workspace';
import type { Findings } from '../../../ipc/library-identity';
import { call } from '../../bridge';
import { currentRevision, revisionOf, useDocument, type Revision } from '../../state/document';
import { hasStoredRun, keepStoredRun, storedRunOf } from '../../state/sequence';
import { attachedSequence, LONE_SHOT, shownKey, stepsOf, type Step, type Work } from '../../state/sequence-steps';
import { toast } from '../../ui';
import { mergedSteps, mergedText } from './merge-work';
import { caughtUp, savedSteps } from './origin';
import { useLibrary } from './store';

/** What the library last said. It holds for as long as the document has that origin. */
export const useFindings = create<{ findings?: Findings; origin?: Origin }>(() => ({}));

let turn: Promise<unknown> = Promise.resolve();

/** Saving and following take turns, so that each starts from what the one before has left. */
export function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  return (turn = turn.then(work, work)) as Promise<Result>;
}

/** One state of the document, with the changes that led from `before` to `after`. Undefined if they would be hidden. */
function carried(revision: Revision, before: Origin, after: Origin): Revision | undefined {
  let steps: Step[] = [];
  for (const step of stepsOf(revision)) {
    const [was, is] = [before.shots[step.key], after.shots[step.key]];
    const text = was && was !== is ? mergedText(was.text, step.text, is.text) : step.text;
    if (text === undefined) return undefined;
    steps.push(text === step.text ? step : { ...step, text });
  }
  const key = shownKey(revision);
  let sequence = attachedSequence(revision);
  if (sequence && before.sequence?.stamp && after.sequence) {
    const isEdited = ({ key, text }: Step): boolean => text !== after.shots[key]?.text;
    const merged = mergedSteps(before.sequence.steps, steps, savedSteps(after), isEdited);
    // A document cannot be empty.
    steps = merged.length > 0 ? merged : [steps[sequence.index]];
    if (after.sequence.name !== before.sequence.name) sequence = { ...sequence, name: after.sequence.name };
  }
  const stillAt = steps.findIndex((step) => step.key === key);
  const index = stillAt >= 0 ? stillAt : Math.min(sequence!.index, steps.length - 1);
  const shown = steps[index];
  const isUntouched = stillAt >= 0 && shown.text === revision.text;
  if (isUntouched) steps[index] = { ...shown, text: revision.validText };
  const attachments = sequence
    ? { ...revision.attachments, sequence: { ...sequence, index, steps } }
    : revision.attachments;
  if (!isUntouched) return revisionOf(shown.text, { run: storedRunOf(shown), attachments });
  const hasNewRun = before.shots[key] !== undefined && before.shots[key] !== after.shots[key];
  return { ...revision, attachments, ...(hasNewRun && { storedRun: storedRunOf(steps[index]) }) };
}

/** Nearest first. Undo reaches only as far as it would not quietly take back what came from the library. */
function carriedHistory(history: Revision[], before: Origin, after: Origin): Revision[] {
  const kept: Revision[] = [];
  for (const revision of history) {
    const next = carried(revision, before, after);
    if (!next) break;
    kept.push(next);
  }
  return kept;
}

/** What the library holds of the document; undefined if that is nothing. */
function savedWork(origin: Origin, work: Work, findings: Findings): Work | undefined {
  const attachments = { ...(useDocument.getState().saved ?? work).attachments, sequence: undefined };
  if (attachedSequence(work) && origin.sequence) {
    const steps = savedSteps(origin);
    const sequence = { name: origin.sequence.name, index: 0, steps };
    return findings.sequence && steps[0] && { text: steps[0].text, attachments: { ...attachments, sequence } };
  }
  const shot = origin.shots[LONE_SHOT];
  return findings.shots.some(({ uid }) => uid === shot?.uid) ? { text: shot.text, attachments } : undefined;
}

function tellOfKeptSteps(before: Origin, after: Origin, work: Work): void {
  const holds = ({ sequence }: Origin, key: string): boolean =>
    sequence?.steps.some((step) => step.key === key) ?? false;
  const steps = stepsOf(work);
  const at = steps.findIndex(
    ({ key, text }) => text !== after.shots[key]?.text && holds(before, key) && !holds(after, key),
  );
  if (at >= 0) toast(`Shot ${at + 1} has unsaved changes, so it stays in the open sequence. Saving puts it back.`);
}

function take(findings: Findings, before: Origin): void {
  const state = useDocument.getState();
  const origin = caughtUp(before, state, findings);
  const found = new Map(findings.shots.map((shot) => [shot.uid, shot]));
  for (const [key, { uid, stamp }] of Object.entries(origin.shots)) {
    const newest = found.get(uid)?.newest;
    if (newest?.stamp === stamp) keepStoredRun(key, newest);
  }
  if (sameJson({ ...origin, library: undefined }, { ...before, library: undefined })) {
    const held = savedWork(origin, state, findings);
    // A drill that shows another placement, or a game another of its positions, is the saved one still.
    const showsParts = drillOf(state.scenario) ?? recordOf(state.scenario);
    const saved = held && state.saved && showsParts ? state.saved : held;
    if (!sameJson([saved, origin.library], [state.saved, before.library])) useDocument.setState({ origin, saved });
    return;
  }
  const now = carried(currentRevision(), before, origin)!;
  tellOfKeptSteps(before, origin, now);
  useDocument.setState({
    ...now,
    origin,
    saved: savedWork(origin, now, findings),
    shotSerial: state.shotSerial + Number(shownKey(now) !== shownKey(state)),
    past: carriedHistory(state.past.toReversed(), before, origin).reverse(),
    future: carriedHistory(state.future, before, origin),
  });
}

/** Brings what has changed in the library into the document. Call it in turn. */
export async function catchUp(): Promise<void> {
  const { origin } = useDocument.getState();
  if (!origin) return;
  // With no stamp it is sent whole, as after a restart, when the steps' saved runs must be fetched again.
  const shots = Object.entries(origin.shots).map(([key, { uid, stamp }]) =>
    hasStoredRun(key) ? { uid, stamp } : { uid },
  );
  const findings = await call('library.find', { shots, sequence: origin.sequence?.uid });
  if (useDocument.getState().origin !== origin) return;
  const isHome = origin.library ? origin.library === findings.library : findings.shots.length > 0;
  if (isHome) take(findings, origin);
  useFindings.setState({ findings: isHome ? findings : undefined, origin: useDocument.getState().origin });
}

/** From now on, the document follows the library that it came from. */
export function followOrigin(): void {
  let isWaiting = false;
  const follow = (): void => {
    if (isWaiting) return;
    isWaiting = true;
    // The sidebar reports a library that cannot be read.
    inTurn(() => {
      isWaiting = false;
      return catchUp();
    }).catch(() => undefined);
  };
  useLibrary.subscribe(({ generation }, before) => generation !== before.generation && follow());
  useDocument.subscribe((now, before) => {
    if (now.serial !== before.serial || !attachedSequence(now) !== !attachedSequence(before)) follow();
  });
}
