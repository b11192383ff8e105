import { InputError } from '../../../core/model/input-error';
import { basisOf } from '../../../core/scenario/basis';
import { parseScenario } from '../../../core/scenario/parse';
import { playedOn } from '../../../core/run/judge';
import type { Scenario } from '../../../core/sports';
import type { NextShot } from '../../../core/model/rules';
import { call } from '../../bridge';
import { settledShot, useDocument, type Shot } from '../../state';
import { replaceDocument, revisionOf, type DocumentState } from '../../state/document';
import { mayReplaceDocument } from '../../state/open';
import { patchText } from '../../../core/scenario/patch-text';
import { toText } from '../../../core/scenario/to-text';
import { prompt, toast } from '../../ui';
import { replayed } from './replay';
import { LONE_SHOT, shownKey, type Step } from '../../state/sequence-steps';
import {
  mayDropLater,
  nameSequence,
  requireValidText,
  scenarioOf,
  sequenceNow,
  sequenceOfOne,
  showSequence,
  staleFrom,
  stepName,
} from '../../state/sequence';

function nextAfter({ scenario, run }: Shot): NextShot<Scenario> {
  if (run.status !== 'rest') throw new InputError('The run was cut short, so it leaves no position to play on from.');
  return playedOn(scenario, run);
}

export const simulatedNext = async (scenario: Scenario): Promise<NextShot<Scenario>> =>
  nextAfter({ scenario, run: await call('simulate', { scenario }) });

function hasChangedSince(before: DocumentState): boolean {
  const { text, attachments } = useDocument.getState();
  return text !== before.text || attachments !== before.attachments;
}

export async function playOn(): Promise<void> {
  requireValidText();
  const before = useDocument.getState();
  const shot = await settledShot();
  // Asked several times in a row, it plays as many shots.
  if (hasChangedSince(before)) return playOn();
  if (!shot) return;
  const { scenario, remarks, gameOver } = nextAfter(shot);
  if (gameOver) return toast(remarks.join('. ') || 'The game is over.');

  const { name, index, steps } = sequenceNow() ?? sequenceOfOne();
  const later = steps.length - 1 - index;
  if (later > 0 && !(await mayDropLater(later, 'Replace'))) return;
  if (hasChangedSince(before)) return playOn();
  const named = Object.assign({ version: scenario.version, name: stepName(name, index + 1) }, scenario);
  const step = { key: crypto.randomUUID(), text: toText(named), basis: basisOf(shot.scenario), remarks };
  showSequence({ name, index: index + 1, steps: [...steps.slice(0, index + 1), step] });
}

/** The step as it follows from `previous`; undefined if the game is over before it. */
async function replayStep(previous: Scenario, step: Step): Promise<Step | undefined> {
  const basis = basisOf(previous);
  if (basis === step.basis) return step;
  const redealt = await simulatedNext(previous);
  if (redealt.gameOver) return undefined;
  const dealt = step.basis ? await simulatedNext(parseScenario(step.basis)) : undefined;
  const played = scenarioOf(step);
  return {
    key: step.key,
    text: patchText(step.text, played, replayed(played, dealt, redealt)),
    basis,
    remarks: redealt.remarks,
  };
}

export async function replayStale(): Promise<void> {
  requireValidText();
  const before = useDocument.getState();
  const sequence = sequenceNow();
  if (!sequence) return;
  const steps = [...sequence.steps];
  for (let at = staleFrom(); at < steps.length; at++) {
    const step = await replayStep(scenarioOf(steps[at - 1]), steps[at]);
    if (!step) {
      toast(`The game now ends with shot ${at}, so the shots after it stay stale.`);
      break;
    }
    steps[at] = step;
  }
  if (hasChangedSince(before)) throw new InputError('The shot changed during the replay. Replay it again.');
  showSequence({ ...sequence, steps });
}

/** For shots that were put together by hand, and are not meant to follow from each other. */
export function keepStale(): void {
  const sequence = sequenceNow();
  if (!sequence) return;
  const steps = sequence.steps.map((step, at, all) =>
    at === 0 ? step : { ...step, basis: basisOf(scenarioOf(all[at - 1])) },
  );
  showSequence({ ...sequence, steps });
}

export async function dropLaterShots(): Promise<void> {
  const before = useDocument.getState();
  const sequence = sequenceNow();
  if (!sequence || !(await mayDropLater(sequence.steps.length - 1 - sequence.index, 'Remove'))) return;
  if (hasChangedSince(before)) return dropLaterShots();
  showSequence({ ...sequence, steps: sequence.steps.slice(0, sequence.index + 1) });
}

export async function renameSequence(): Promise<void> {
  const name = await prompt({ title: 'Rename the sequence', label: 'Name', value: sequenceNow()?.name });
  if (name !== undefined) nameSequence(name);
}

/** The current shot as a document of its own. If it is saved, it stays that shot. */
export async function leaveSequence(): Promise<void> {
  if (!(await mayReplaceDocument())) return;
  const state = useDocument.getState();
  const { validText, storedRun, origin } = state;
  const shot = origin?.shots[shownKey(state)];
  const lone = shot && { library: origin.library, shots: { [LONE_SHOT]: shot } };
  replaceDocument(revisionOf(validText, { run: storedRun }), lone, shot?.text !== validText);
}
