/* What follows from a chart by the rules: the hammer, the score and the position at each stone. */
import { clamp, distance, type Point } from '../../../math/vector';
import { capitalised } from '../../../model/text';
import { DEFAULTS } from '../defaults';
import { FORMATS } from '../formats';
import { gameOf, hammerPasses, winnerOf, type GameState } from '../game';
import { placedStonesOf } from '../new-end';
import { countFor, lieOf, measureOf } from '../rules/measure';
import type { CurlingGame, CurlingScenario, StoneSpec } from '../schema';
import { BACK_LIMIT, SHEET, SIDE_LIMIT, STONE } from '../sheet';
import { otherTeam, TEAMS, type Team } from '../vocabulary';
import type { Chart, ChartedEnd, Diagram } from './schema';

/** The sheet after so many stones of an end. `end` counts from 0. */
export interface Cursor {
  end: number;
  stone: number;
}

export interface ScoredEnd extends ChartedEnd {
  /** Before its first stone. */
  game: GameState;
  /** Undefined while the end is under way. */
  points?: Record<Team, number>;
  /** Before the next end, once this one has its points. */
  after?: GameState;
}

export const teamName = (chart: Chart, team: Team): string => chart[team]?.name?.trim() || capitalised(team);

export const stonesOf = (diagram: Diagram): StoneSpec[] =>
  TEAMS.flatMap((team) => diagram[team].map(([x, y], index) => ({ id: `${team[0]}${index + 1}`, team, x, y })));

export function diagramAfter({ game, placed, throws }: ScoredEnd, stone: number): Diagram {
  const charted = stone > 0 ? throws[stone - 1] : placed;
  if (charted) return { red: charted.red, yellow: charted.yellow };
  const usual = game.format === 'mixed-doubles' ? placedStonesOf(game.hammer, game.powerPlay) : [];
  const of = (team: Team): Diagram['red'] => usual.filter((each) => each.team === team).map(({ x, y }) => [x, y]);
  return { red: of('red'), yellow: of('yellow') };
}

function gameAfter(game: GameState, points: Record<Team, number>): GameState {
  const { hammer, score, powerPlay, powerPlayUsed } = game;
  return {
    ...game,
    end: game.end + 1,
    hammer: hammerPasses(game.format, points[hammer] - points[otherTeam(hammer)]) ? otherTeam(hammer) : hammer,
    score: { red: score.red + points.red, yellow: score.yellow + points.yellow },
    powerPlay: undefined,
    powerPlayUsed: powerPlay ? { ...powerPlayUsed, [hammer]: true } : powerPlayUsed,
  };
}

function pointsOf(end: ScoredEnd): Record<Team, number> {
  const { scored, game, throws } = end;
  const lie =
    scored === undefined
      ? lieOf(measureOf(stonesOf(diagramAfter(end, throws.length))))
      : { team: scored > 0 ? game.hammer : otherTeam(game.hammer), count: Math.abs(scored) };
  return { red: countFor('red', lie), yellow: countFor('yellow', lie) };
}

export function endsOf({ format = DEFAULTS.format, ends, played }: Chart): ScoredEnd[] {
  let next = gameOf({ version: 1, sport: 'curling', stones: [], game: { format, ends, stone: 1 } });
  return played.map((charted, index) => {
    const powerPlay = format === 'mixed-doubles' ? charted.powerPlay : undefined;
    const end = { ...charted, game: { ...next, hammer: charted.hammer ?? next.hammer, powerPlay } };
    const isThrown = end.throws.length === FORMATS[format].stonesInAnEnd;
    if (!isThrown && end.scored === undefined && index === played.length - 1) return end;
    const points = pointsOf(end);
    next = gameAfter(end.game, points);
    return { ...end, points, after: next };
  });
}

export function totalsOf(ends: ScoredEnd[]): Record<Team, number> {
  const { after, game } = ends.at(-1)!;
  return (after ?? game).score;
}

export function winnerOfChart(chart: Chart, ends: ScoredEnd[]): Team | undefined {
  const { after, game } = ends.at(-1)!;
  return chart.conceded ? otherTeam(chart.conceded) : winnerOf(after ?? game);
}

/** The position after so many stones of the end, with the game as the next stone finds it. */
export function positionAfter(end: ScoredEnd, stone: number): CurlingScenario {
  const { format, ends, hammer, score, powerPlay, powerPlayUsed } = end.game;
  const game: CurlingGame = { format, ends, end: end.game.end, stone: stone + 1, hammer, score };
  if (format === 'mixed-doubles') Object.assign(game, { powerPlayUsed }, powerPlay && { powerPlay });
  return { version: 1, sport: 'curling', game, stones: stonesOf(diagramAfter(end, stone)) };
}

const MILLIMETRE = 0.001;
const MOST_PASSES = 200;

function keepInPlay(stone: Point): void {
  stone.x = clamp(stone.x, MILLIMETRE - SIDE_LIMIT, SIDE_LIMIT - MILLIMETRE);
  stone.y = clamp(stone.y, SHEET.farHog, BACK_LIMIT - MILLIMETRE);
}

/** Stones charted by eye may overlap, or lie just over a line. These are the same, eased to where they can be played. */
export function easedApart(charted: StoneSpec[]): StoneSpec[] {
  const stones = charted.map((stone) => ({ ...stone }));
  for (let pass = 0, moved = true; moved && pass < MOST_PASSES; pass++) {
    moved = false;
    stones.forEach(keepInPlay);
    for (const [index, a] of stones.entries()) {
      for (const b of stones.slice(0, index)) {
        const apart = distance(a, b);
        const overlap = 2 * STONE.radius + MILLIMETRE - apart;
        if (overlap <= MILLIMETRE / 2) continue;
        const [x, y] = apart > 0 ? [(a.x - b.x) / apart, (a.y - b.y) / apart] : [0, -1];
        Object.assign(a, { x: a.x + (x * overlap) / 2, y: a.y + (y * overlap) / 2 });
        Object.assign(b, { x: b.x - (x * overlap) / 2, y: b.y - (y * overlap) / 2 });
        moved = true;
      }
    }
  }
  return stones.map((stone) => ({ ...stone, x: Number(stone.x.toFixed(4)), y: Number(stone.y.toFixed(4)) }));
}
