import { sameJson } from '../math/same-json';
import { drillOf, laidOut, ownKeys, partOf, placesOf, type Drills, type Placement } from '../model/drill';
import { InputError } from '../model/input-error';
import type { Problem } from '../model/problem';
import { sportOf, techniqueOf, type Scenario } from '../sports';

export interface PlacedShot {
  /** Laid out and aimed, and no drill itself. */
  scenario: Scenario;
  /** Why it cannot be played, if it cannot. */
  problem?: Problem;
}

/** In the inputs' own units: rounding may move an aim that was worked out twice by this much. */
const SAME_INPUT = 0.01;

// Only a sport with drills has the key in its schema.
const drillsOf = (shot: Scenario): Drills<Scenario> => sportOf(shot).drills!;

const isAsItStands = (placement: Placement): boolean => Object.keys(placement).every((key) => key === 'name');

/** The index of the placement that the shot itself is, or -1. */
export const shownPlacement = (shot: Scenario): number => drillOf(shot)?.placements.findIndex(isAsItStands) ?? -1;

function placed(shot: Scenario, placement: Placement): PlacedShot {
  const scenario = laidOut(shot, drillsOf(shot), placement);
  const problem = sportOf(shot).problems(scenario).at(0);
  if (problem) return { scenario, problem };
  return { scenario: isAsItStands(placement) ? scenario : drillsOf(shot).aimed(scenario, shot, placement) };
}

/** Every placement of a drill, also those that cannot be played. None for a shot that is no drill. */
export const placedShots = (shot: Scenario): PlacedShot[] =>
  (drillOf(shot)?.placements ?? []).map((placement) => placed(shot, placement));

const placementName = (shot: Scenario, index: number): string =>
  drillOf(shot)?.placements[index].name || `Placement ${index + 1}`;

/** The shots of a drill, each laid out, aimed and named. A shot that is no drill is its own only placement. */
export function placementsOf(shot: Scenario): Scenario[] {
  if (!drillOf(shot)) return [shot];
  return placedShots(shot).map(({ scenario, problem }, index) => {
    const drill = shot.name ? ` of “${shot.name}”` : '';
    if (problem) throw new InputError(`placement ${index + 1}${drill} cannot be played: ${problem.message}`);
    return { ...scenario, name: placementName(shot, index) };
  });
}

/** What differs from placement to placement. All else is shared, and an edit of it holds for all. */
export interface Varied {
  ids: string[];
  keys: string[];
}

export function variedIn(shot: Scenario): Varied {
  const placements = drillOf(shot)?.placements ?? [];
  const ids = placements.flatMap(({ places = {} }) => Object.keys(places));
  return {
    ids: Object.keys(placesOf(shot, drillsOf(shot), ids)),
    keys: ownKeys(drillsOf(shot)).filter((key) => placements.some((placement) => placement[key] !== undefined)),
  };
}

/** The placement that says, of what is varied, how it is in `scenario`. */
export function placementFor(scenario: Scenario, { ids, keys }: Varied, name?: string): Placement {
  return {
    ...(name && { name }),
    ...(ids.length > 0 && { places: placesOf(scenario, drillsOf(scenario), ids) }),
    ...Object.fromEntries(keys.map((key) => [key, partOf(scenario, key) ?? null])),
  };
}

function isPlayedAlike(a: Scenario, b: Scenario): boolean {
  const [first, second] = [a, b].map((each) => techniqueOf(each).valuesOf(each));
  return first && second
    ? first.every((value, at) => Math.abs(value - second[at]) <= SAME_INPUT)
    : sameJson(first, second);
}

/** Whether two drills differ only in the placement that is shown. Other shots must be the same throughout. */
export function isSameDrill(a: Scenario, b: Scenario): boolean {
  if (!drillOf(a) || !drillOf(b) || sportOf(a) !== sportOf(b)) return sameJson(a, b);
  const [first, second] = [a, b].map((shot) => placedShots(shot).map(({ scenario }) => scenario));
  const unplayed = Object.fromEntries(drillsOf(a).play.map((key) => [key, undefined]));
  const restOf = (shot: Scenario, shots: Scenario[]): unknown => [
    { ...drillOf(shot), placements: drillOf(shot)!.placements.map(({ name = '' }) => name) },
    shots.map((each) => ({ ...each, ...unplayed })),
  ];
  return sameJson(restOf(a, first), restOf(b, second)) && first.every((shot, at) => isPlayedAlike(shot, second[at]));
}

/** The same drill, written so that the shot as it stands is this placement. */
export function showingPlacement(shot: Scenario, index: number): Scenario {
  const [drill, shots, varied] = [drillOf(shot)!, placedShots(shot), variedIn(shot)];
  const { scenario: shown, problem } = shots[index];
  if (problem) throw new InputError(`Placement ${index + 1} cannot be played: ${problem.message}`);
  const withOwnPlay = { ...varied, keys: [...new Set([...drillsOf(shot).play, ...varied.keys])] };
  const placements = shots.map(({ scenario, problem }, at) => {
    const { name } = drill.placements[at];
    if (at === index) return name ? { name } : {};
    const shared = placementFor(scenario, varied, name);
    // A stroke that was aimed by hand does not follow from another placement's, and has to be written out.
    const follows = problem !== undefined || isPlayedAlike(placed(shown, shared).scenario, scenario);
    return follows ? shared : placementFor(scenario, withOwnPlay, name);
  });
  return { ...shown, drill: { ...drill, placements } } as Scenario;
}
