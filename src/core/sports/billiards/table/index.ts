import { sameJson } from '../../../math/same-json';
import { PRESETS, type PocketParams, type TableName, type TableParams } from '../constants';
import { presetOf } from '../equipment';
import type { TableSpec } from '../schema';
import { buildTable } from './build';
import type { Table } from './types';

export { endsOf, type Circle, type CushionSegment, type Table } from './types';

type CustomTable = Exclude<TableSpec, string>;

/** The preset's measures under the scenario's own. Pockets asked of a table without any start from pool's. */
export function tableParamsOf(spec: TableSpec): TableParams {
  const base = presetOf(spec).table;
  if (typeof spec === 'string') return base;
  const pocket = (kind: 'corner' | 'side'): PocketParams | undefined =>
    spec[kind] ? ({ ...(base[kind] ?? PRESETS['pool-9ft'].table[kind]), ...spec[kind] } as PocketParams) : base[kind];
  return {
    width: spec.width ?? base.width,
    length: spec.length ?? base.length,
    noseHeight: spec.noseHeight ?? base.noseHeight,
    cushionWidth: spec.cushionWidth ?? base.cushionWidth,
    corner: pocket('corner'),
    side: pocket('side'),
  };
}

function buildCustom(spec: CustomTable): Table {
  const built = buildTable(tableParamsOf(spec));
  const explicit = spec.segments !== undefined;
  const withHeight = <Part extends { height?: number }>(part: Part): Part & { height: number } => ({
    ...part,
    height: part.height ?? built.noseHeight,
  });
  return {
    ...built,
    explicit,
    segments: spec.segments?.map(withHeight) ?? built.segments,
    circles: spec.circles?.map(withHeight) ?? (explicit ? [] : built.circles),
    pockets: spec.pockets ?? (explicit ? [] : built.pockets),
  };
}

const presetTables = new Map<TableName, Table>();
// Compared by value, since a script may change its table in place between runs.
const recentTables: { spec: CustomTable; table: Table }[] = [];
const RECENT_TABLES = 8;

/** The table's geometry. Equal specifications share one object, which must not be changed. */
export function tableOf(spec: TableSpec): Table {
  if (typeof spec === 'string') {
    let table = presetTables.get(spec);
    if (!table) presetTables.set(spec, (table = buildTable(PRESETS[spec].table)));
    return table;
  }
  for (const recent of recentTables) if (sameJson(recent.spec, spec)) return recent.table;
  const copy = JSON.parse(JSON.stringify(spec)) as CustomTable;
  const table = buildCustom(copy);
  if (recentTables.unshift({ spec: copy, table }) > RECENT_TABLES) recentTables.pop();
  return table;
}
