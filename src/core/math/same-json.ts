/** What a record itself holds under a key, which "constructor" or "__proto__" might otherwise get past. */
export const own = (record: Record<string, unknown>, key: string): unknown =>
  Object.hasOwn(record, key) ? record[key] : undefined;

/** Whether two plain JSON values are equal. A key that holds undefined counts as absent. */
export function sameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  if (Array.isArray(a)) {
    return Array.isArray(b) && a.length === b.length && a.every((item, i) => sameJson(item, b[i]));
  }
  const first = a as Record<string, unknown>;
  const second = b as Record<string, unknown>;
  for (const key in first) if (!sameJson(first[key], own(second, key))) return false;
  for (const key in second) if (second[key] !== undefined && own(first, key) === undefined) return false;
  return !Array.isArray(b);
}
