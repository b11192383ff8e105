import type { FileShotOf } from '../model/file-format';
import { isRecord } from '../model/json-schema';
import type { Scenario } from '../sports';

/** The keys that change neither a run nor its analysis. */
export const ANNOTATIONS = ['name', 'notes', 'meta', 'drawings', 'track', 'aim', 'drill', 'system', 'chart'];
const WITHOUT_EFFECT = new Set([...ANNOTATIONS, 'profile', 'goal']);

const inKeyOrder = (_: string, value: unknown): unknown =>
  isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;

/** JSON that does not depend on the order of keys. */
export const canonicalJson = (value: unknown): string => JSON.stringify(value, inKeyOrder);

/** All in a scenario that decides the next position. */
export const basisOf = (scenario: Scenario): string =>
  canonicalJson(Object.fromEntries(Object.entries(scenario).filter(([key]) => !WITHOUT_EFFECT.has(key))));

/** The shot from which a sequence's shot was played on. Unless it says otherwise, that is the one before as it stands. */
export const basisAt = (shots: FileShotOf<Scenario>[], index: number): Scenario | undefined =>
  shots[index].basis ?? (shots[index].stale ? undefined : shots[index - 1]?.scenario);
