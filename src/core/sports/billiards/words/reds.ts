// Reds carry no numbers, so a player names one by where it lies.
import { distance, type Point } from '../../../math/vector';
import type { Layout, PlacedBall } from '../aim/layout';
import type { Rail } from '../diamonds';
import { isRed } from '../rules/games/snooker-balls';
import type { TableSpec } from '../schema';
import { ballName } from './names';
import { railName } from './places';

/** In radii, between centres: a red is "by" a ball that is so near, and "on" a cushion. */
const NEAR = { ball: 8, cushion: 2 };
const ORDINALS = ['second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth'];

/** "the red by the pink", "the red nearest the top cushion". No two reds of a layout get the same name. */
function redName(spec: TableSpec, { table, cueBall, others }: Layout, red: PlacedBall): string {
  const reds = others.filter(({ id }) => isRed(id));
  if (reds.length === 1) return 'the last red';
  const gaps: [Rail, (ball: Point) => number][] = [
    ['left', ({ x }) => x],
    ['right', ({ x }) => table.width - x],
    ['bottom', ({ y }) => y],
    ['top', ({ y }) => table.length - y],
  ];
  const [best] = [
    ...[...others.filter(({ id }) => !isRed(id)), cueBall].map((mark) => ({
      name: ballName(mark.id),
      from: (ball: Point): number => distance(ball, mark),
      near: 'by',
      within: NEAR.ball,
    })),
    ...gaps.map(([rail, from]) => ({ name: railName(spec, rail), from, near: 'on', within: NEAR.cushion })),
  ]
    .map(({ from, ...mark }) => ({
      ...mark,
      radii: from(red) / red.radius,
      rank: reds.toSorted((a, b) => from(a) - from(b)).indexOf(red),
    }))
    .sort((a, b) => a.rank - b.rank || a.radii / Math.sqrt(a.within) - b.radii / Math.sqrt(b.within));
  if (best.rank > 0) return `the ${ORDINALS[best.rank - 1] ?? `${best.rank + 1}th`} red from ${best.name}`;
  return `the red ${best.radii < best.within ? best.near : 'nearest'} ${best.name}`;
}

/** Puts each red's place for its number. One that the text has just named is "the red". */
export function withRedsPlaced(text: string, spec: TableSpec, layout: Layout): string {
  let last: PlacedBall | undefined;
  return text.replace(/\bred \d+\b/gi, (numbered) => {
    const red = layout.others.find(({ id }) => ballName(id) === numbered.toLowerCase());
    if (!red) return numbered;
    const name = red === last ? 'the red' : redName(spec, layout, red);
    last = red;
    return numbered.startsWith('R') ? `T${name.slice(1)}` : name;
  });
}
