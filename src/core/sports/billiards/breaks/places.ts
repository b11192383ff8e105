import { mean } from '../../../math/number';
import { distance, type Point } from '../../../math/vector';
import { SNOOKER_COLOURS } from '../ball-kinds';
import { paramsOf, struckBallId } from '../equipment';
import { OPENINGS } from '../racks/openings';
import { WIDEST_GAP } from '../racks/triangle';
import { gameOf } from '../rules/games';
import type { BallSpec, BilliardsScenario } from '../schema';
import { GAME_NAMES, type GameName } from '../schema/game';
import { tableOf } from '../table';

export interface Place extends Point {
  ball: string;
  name: string;
  /** From 0 at the apex. */
  row: number;
}

/** A rack, as it was found among a scenario's balls. */
export interface RackedBalls {
  game: GameName;
  gap: number;
  /** From the apex, row by row, each row from the left. They are where a perfect rack would have its balls. */
  places: Place[];
}

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth'];
const ACROSS = [
  [''],
  ['left', 'right'],
  ['left', 'middle', 'right'],
  ['left', 'inner left', 'inner right', 'right'],
  ['left', 'inner left', 'middle', 'inner right', 'right'],
];

function placeName(rows: readonly number[], row: number, index: number): string {
  const across = ACROSS[rows[row] - 1][index];
  if (row === 0) return 'head ball';
  if (rows[row] === 1) return 'back ball';
  const isOutermost = rows[row] === Math.max(...rows) && (index === 0 || index === rows[row] - 1);
  if (isOutermost) return `${across} ${row === rows.length - 1 ? 'corner' : 'wing'}`;
  return `${ORDINALS[row]} row, ${across}`;
}

function inRows(balls: BallSpec[], rows: readonly number[]): BallSpec[][] {
  const upTheTable = balls.toSorted((a, b) => a.y - b.y);
  return rows.map((count) => upTheTable.splice(0, count).sort((a, b) => a.x - b.x));
}

function asRackOf(game: GameName, scenario: BilliardsScenario): RackedBalls | undefined {
  const { rows } = OPENINGS[game];
  const spotted: readonly string[] = game === 'snooker' ? SNOOKER_COLOURS : [];
  const balls = scenario.balls.filter(({ id }) => id !== struckBallId(scenario) && !spotted.includes(id.toLowerCase()));
  if (rows.length === 0 || balls.length !== rows.reduce((sum, count) => sum + count)) return undefined;

  // Each ball's place in a rack whose pitch is 1, about the rack's middle.
  const cells = inRows(balls, rows).flatMap((inRow, row) =>
    inRow.map((ball, index) => ({ ball, row, index, x: index - (rows[row] - 1) / 2, y: (row * Math.sqrt(3)) / 2 })),
  );
  const pitch = mean(
    cells.flatMap((a, i) => cells.slice(0, i).flatMap((b) => (distance(a, b) < 1.01 ? distance(a.ball, b.ball) : []))),
  );
  const apex = {
    x: mean(cells.map(({ ball, x }) => ball.x - x * pitch)),
    y: mean(cells.map(({ ball, y }) => ball.y - y * pitch)),
  };
  const places = cells.map(({ ball, row, index, x, y }) => ({
    ball: ball.id,
    name: placeName(rows, row, index),
    row,
    x: apex.x + x * pitch,
    y: apex.y + y * pitch,
  }));
  const radius = Math.max(...balls.map((ball) => paramsOf(scenario, ball).R));
  const gap = pitch - 2 * radius;
  const isRack = gap < 1.5 * WIDEST_GAP && places.every((place, i) => distance(place, cells[i].ball) < radius / 3);
  // Positions are written to a nanometre, so that a frozen rack shows a gap of about that.
  return isRack ? { game, places, gap: gap < 1e-7 ? 0 : Math.min(WIDEST_GAP, Number(gap.toPrecision(2))) } : undefined;
}

/** The rack of the scenario's game, or without one of the first game whose rack the balls form. */
export function rackedBalls(scenario: BilliardsScenario): RackedBalls | undefined {
  const hasCueBall = scenario.balls.some(({ id }) => id === struckBallId(scenario));
  if (!hasCueBall || tableOf(scenario.table).pockets.length === 0) return undefined;
  const named = gameOf(scenario)?.rules;
  return (named ? [named] : GAME_NAMES).map((game) => asRackOf(game, scenario)).find(Boolean);
}
