import { sameJson } from '../../../core/math/same-json';
import { isRecord } from '../../../core/model/json-schema';
import { readScenario } from '../../../core/scenario/parse';
import type { NextShot } from '../../../core/model/rules';
import { rulesOf, sportOf, type Scenario } from '../../../core/sports';

type Identified = { id: string };

const isBodyList = (value: unknown): value is Identified[] =>
  Array.isArray(value) && value.every((item) => isRecord(item) && typeof item.id === 'string');

function mergedBodies(dealt: Identified[], played: Identified[], redealt: Identified[]): unknown[] {
  const [was, is] = [dealt, played].map((list) => new Map(list.map((body) => [body.id, body])));
  const ids = new Set([...redealt, ...played].map(({ id }) => id));
  const anew = new Map(redealt.map((body) => [body.id, body]));
  return [...ids].flatMap((id) => {
    if (was.has(id) && !anew.has(id)) return [];
    // A body is one thing: half of one place and half of another would be nowhere that anyone chose.
    return (sameJson(was.get(id), is.get(id)) ? anew.get(id) : is.get(id)) ?? [];
  });
}

/** `redealt` with the changes that turned `dealt` into `played`. */
function merged(dealt: unknown, played: unknown, redealt: unknown): unknown {
  if (sameJson(dealt, played)) return redealt;
  if (isBodyList(dealt) && isBodyList(played) && isBodyList(redealt)) return mergedBodies(dealt, played, redealt);
  if (!isRecord(dealt) || !isRecord(played) || !isRecord(redealt)) return played;
  const keys = Object.keys({ ...played, ...redealt });
  // So is a lock: one lock's pocket is no part of another's hit.
  const isOwnLock = (key: string): boolean => key === 'aim' && !sameJson(dealt.aim, played.aim);
  const entries = keys.map((key) => [key, isOwnLock(key) ? played.aim : merged(dealt[key], played[key], redealt[key])]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** The parts that say where the bodies lie and whose turn it is, and not how the shot is played. */
const positionOf = (scenario: Scenario): object =>
  Object.fromEntries(Object.entries(scenario).filter(([key]) => sportOf(scenario).positionKeys.includes(key)));

/** The position with the calls and the choice that were made for the shot. */
function withDecisions(position: Scenario, { game }: Scenario): Scenario {
  const keys = rulesOf(position).decisions?.keys ?? [];
  if (!isRecord(game) || !isRecord(position.game)) return position;
  const decided = Object.entries(game).filter(([key]) => keys.includes(key));
  return { ...position, game: { ...position.game, ...Object.fromEntries(decided) } } as Scenario;
}

/** Whether the turn, the score and the rest are still the referee's. A call or a choice changes none of them. */
export function standsAsDealt(played: Scenario, dealt: Scenario): boolean {
  const decided = rulesOf(played).decisions?.keys ?? [];
  const standing = ({ game }: Scenario): unknown =>
    isRecord(game) ? Object.fromEntries(Object.entries(game).filter(([key]) => !decided.includes(key))) : game;
  return sameJson(standing(played), standing(dealt));
}

/** Bodies stay where the player put them only under the same ruling, such as ball in hand, whatever the score. */
function isSameRuling(dealt: NextShot<Scenario>, redealt: NextShot<Scenario>): boolean {
  const [was, is] = [dealt, redealt].map(({ scenario }) => rulesOf(scenario).placing?.(scenario));
  return was && is ? sameJson(was, is) : sameJson(dealt.remarks, redealt.remarks);
}

/** Where the referee now says something else of the game, that goes before what the player had made of it. */
function withRuledChanges(whole: Scenario, { game: was }: Scenario, { game: is }: Scenario): Scenario {
  if (!isRecord(whole.game) || !isRecord(was) || !isRecord(is)) return whole;
  const [before, after, own]: Record<string, unknown>[] = [was, is, whole.game];
  const entries = Object.keys({ ...own, ...after }).map((key) => [
    key,
    sameJson(before[key], after[key]) ? own[key] : after[key],
  ]);
  return { ...whole, game: Object.fromEntries(entries.filter(([, value]) => value !== undefined)) } as Scenario;
}

/**
 * A later shot, moved to the position that the shot before now leaves. `dealt` is what that shot used to leave, if
 * known. What the player changed since is kept, as far as it still makes a valid scenario, and so is a
 * locked aim.
 */
export function replayed(
  played: Scenario,
  dealt: NextShot<Scenario> | undefined,
  redealt: NextShot<Scenario>,
): Scenario {
  const whole = dealt ? (merged(dealt.scenario, played, redealt.scenario) as Scenario) : played;
  const unmoved = { ...whole, ...positionOf(redealt.scenario) };
  const own = dealt && isSameRuling(dealt, redealt) && withRuledChanges(whole, dealt.scenario, redealt.scenario);
  const attempts = [
    // A call or a placement that no longer fits does not take the others with it.
    ...(own ? [own, { ...own, game: redealt.scenario.game }, { ...unmoved, game: own.game }] : []),
    withDecisions(unmoved, played),
    unmoved,
    { ...unmoved, goal: undefined },
    { ...unmoved, goal: undefined, aim: undefined },
  ];
  const moved = attempts.map((attempt) => readScenario(attempt).scenario).find(Boolean);
  return moved ? (sportOf(moved).withAimKept?.(played, moved) ?? moved) : redealt.scenario;
}
