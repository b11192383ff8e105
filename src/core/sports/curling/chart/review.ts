import { FORMATS } from '../formats';
import { teamToThrow, type GameState } from '../game';
import { outlookOf } from '../strategy/outlook';
import { hammerWins } from '../strategy/standing';
import type { Team } from '../vocabulary';
import { positionAfter, type Cursor, type ScoredEnd } from './ends';

export interface Moment extends Cursor {
  /** Who threw the stone. Undefined before an end's first. */
  team?: Team;
  /** Red's chance of winning, between two `expert` teams. */
  win: number;
  /** By how much the stone changed the chance of the team that threw it. */
  swing: number;
  isTurningPoint: boolean;
}

/** A game has at most so many turning points, each of which moved the chance by at least so much. */
const TURNING = { most: 3, leastSwing: 0.1 };

/** Red's chance before an end. */
export const redWinsFrom = (game: GameState): number =>
  game.hammer === 'red' ? hammerWins(game) : 1 - hammerWins(game);

function redWins(end: ScoredEnd, stone: number): number {
  const { after, game } = end;
  if (!after || stone < FORMATS[game.format].stonesInAnEnd) return outlookOf(positionAfter(end, stone)).win.red;
  return redWinsFrom(after);
}

/** The chance of winning before each end and after each stone. */
export function momentsOf(ends: ScoredEnd[]): Moment[] {
  const moments = ends.flatMap((end, index) => {
    const wins = Array.from({ length: end.throws.length + 1 }, (_, stone) => redWins(end, stone));
    return wins.map((win, stone): Moment => {
      const team = stone > 0 ? teamToThrow(end.game.hammer, stone) : undefined;
      const swing = team ? (win - wins[stone - 1]) * (team === 'red' ? 1 : -1) : 0;
      return { end: index, stone, team, win, swing, isTurningPoint: false };
    });
  });
  const largest = moments.toSorted((a, b) => Math.abs(b.swing) - Math.abs(a.swing)).slice(0, TURNING.most);
  for (const moment of largest) moment.isTurningPoint = Math.abs(moment.swing) >= TURNING.leastSwing;
  return moments;
}
