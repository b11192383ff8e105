import { sameJson } from '../../../core/math/same-json';
import { basisOf } from '../../../core/scenario/basis';
import { readScenario } from '../../../core/scenario/parse';
import { savedText } from '../../../core/scenario/saved-text';
import type { Origin } from '../../../ipc/calls/workspace';
import type { Findings, FoundShot, StepLink } from '../../../ipc/library-identity';
import type { StoredShot } from '../../../ipc/library-model';
import { stepsOf, type Step, type Work } from '../../state/sequence-steps';
import { mergedText, type Place } from './merge-work';

export const shotOrigin = (shot: StoredShot): Origin['shots'][string] => ({
  uid: shot.uid,
  stamp: shot.stamp,
  text: savedText(shot),
});

export const placeOf = (key: string, { basis, remarks = [] }: StepLink): Place => ({
  key,
  basis: basis ? basisOf(basis) : null,
  remarks,
});

/** The steps as the library has them. */
export const savedSteps = ({ shots, sequence }: Origin): Step[] =>
  sequence?.steps.map((place) => ({ ...place, text: shots[place.key].text })) ?? [];

/** The steps of a draft of the first release have no uids. Only here is a shot known by its content. */
function recognised(steps: Step[], known: Origin['shots'], found: FoundShot[]): Origin['shots'] {
  const shots = { ...known };
  const free = found.filter(({ uid }) => !Object.values(known).some((shot) => shot.uid === uid));
  for (const { key, text } of steps.filter(({ key }) => !known[key])) {
    const { scenario } = readScenario(text);
    const at = free.findIndex(({ newest }) => sameJson(newest!.scenario, scenario));
    if (at >= 0) shots[key] = { ...shotOrigin(free.splice(at, 1)[0].newest!), text };
  }
  return shots;
}

/** An edited step of such a draft is the shot at its place, if all else lies as it was saved. Its revision stays unknown. */
function withEdited(steps: Step[], known: Origin['shots'], places: { uid: string }[]): Origin['shots'] {
  const isInPlace = ({ key }: Step, at: number): boolean => !known[key] || known[key].uid === places[at].uid;
  if (steps.length !== places.length || !steps.every(isInPlace)) return known;
  const edited = steps.flatMap(({ key }, at) =>
    known[key] ? [] : [[key, { uid: places[at].uid, stamp: '', text: '' }]],
  );
  return edited.length === 1 ? { ...known, ...Object.fromEntries(edited) } : known;
}

/** `origin`, brought up to what was found. A shot stays as it was where `work` has edits that cannot join the news. */
export function caughtUp(origin: Origin, work: Work, findings: Findings): Origin {
  const steps = stepsOf(work);
  const ours = new Map(steps.map(({ key, text }) => [key, text]));
  const found = new Map(findings.shots.map((shot) => [shot.uid, shot]));
  const isBare = origin.sequence?.stamp === '';
  const shots = isBare
    ? withEdited(steps, recognised(steps, origin.shots, findings.shots), findings.sequence?.steps ?? [])
    : { ...origin.shots };
  for (const [key, { uid, stamp, text, earlier }] of Object.entries(shots)) {
    const newest = found.get(uid)?.newest;
    if (!newest || newest.stamp === stamp || earlier !== undefined) continue;
    const theirs = { ...shotOrigin(newest), uid };
    if (mergedText(text, ours.get(key) ?? text, theirs.text) !== undefined) shots[key] = theirs;
  }
  const { library } = findings;
  if (!findings.sequence) return { ...origin, library, shots };

  const keysByUid = new Map<string, string[]>();
  for (const [key, { uid }] of Object.entries(shots)) keysByUid.set(uid, [...(keysByUid.get(uid) ?? []), key]);
  const places = findings.sequence.steps.map((step) => {
    const key = keysByUid.get(step.uid)?.shift() ?? crypto.randomUUID();
    const { newest } = found.get(step.uid)!;
    // Without `newest` it is a second place of a shot that is known.
    shots[key] ??= newest ? shotOrigin(newest) : Object.values(shots).find(({ uid }) => uid === step.uid)!;
    return placeOf(key, step);
  });
  const { uid, stamp, name } = findings.sequence;
  const isInDoubt =
    isBare &&
    !sameJson(
      [...ours.keys()],
      places.map(({ key }) => key),
    );
  return { library, shots, sequence: { uid, stamp: isInDoubt ? '' : stamp, name, steps: places } };
}
