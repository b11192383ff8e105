import { DEFAULTS } from '../defaults';
import { teamToThrow } from '../game';
import type { FormatName, Team } from '../vocabulary';
import type { ScoredEnd } from './ends';
import { BEST_GRADE, CALLS, type Call, type Chart, type ChartedThrow } from './schema';

export const POSITIONS: Record<FormatName, string[]> = {
  fours: ['Lead', 'Second', 'Third', 'Fourth', 'Alternate'],
  'mixed-doubles': ['First and last', 'Middle three'],
};

export const TURN_NAMES = { clockwise: 'In-turn', anticlockwise: 'Out-turn' } as const;

/** Points over the most that the shots could have had, as curlers reckon it. */
export interface Tally {
  shots: number;
  /** From 0 to 1. Undefined without a graded shot. */
  share?: number;
}

export interface Percentages {
  name: string;
  all: Tally;
  draws: Tally;
  hits: Tally;
  clockwise: Tally;
  anticlockwise: Tally;
  calls: Record<Call, Tally>;
}

const HITS: (Call | undefined)[] = ['takeout', 'hit-and-roll', 'clearing', 'double', 'promotion'];

const isOuter = (stone: number): boolean => stone <= 2 || stone >= 9;

/**
 * Who throws an end's stone, counting from 1. In mixed doubles one player has a team's first and last, and the two may
 * change places between ends: a player who is noted for one stone tells who threw the others.
 */
export function playerOf({ game, throws }: ScoredEnd, stone: number): number {
  const own = throws[stone - 1]?.player;
  if (own) return own;
  if (game.format === 'fours') return Math.ceil(stone / 4);
  const noted = throws.findIndex(({ player = 0 }, at) => (at + 1) % 2 === stone % 2 && (player === 1 || player === 2));
  const [known, player] = noted < 0 ? [1, 1] : [noted + 1, throws[noted].player!];
  return isOuter(known) === isOuter(stone) ? player : 3 - player;
}

export const playerName = (chart: Chart, team: Team, player: number): string =>
  chart[team]?.players?.[player - 1]?.trim() ||
  (POSITIONS[chart.format ?? DEFAULTS.format][player - 1] ?? `Player ${player}`);

function percentages(name: string, throws: ChartedThrow[]): Percentages {
  const tally = (counts: (shot: ChartedThrow) => boolean): Tally => {
    const grades = throws.flatMap((shot) => (counts(shot) && shot.call !== 'through' ? (shot.grade ?? []) : []));
    const points = grades.reduce((sum, grade) => sum + grade, 0);
    return { shots: grades.length, share: grades.length > 0 ? points / (BEST_GRADE * grades.length) : undefined };
  };
  const calls = Object.keys(CALLS).map((call) => [call, tally((shot) => shot.call === call)]);
  return {
    name,
    all: tally(() => true),
    draws: tally(({ call }) => call !== undefined && !HITS.includes(call)),
    hits: tally(({ call }) => HITS.includes(call)),
    clockwise: tally(({ turn }) => turn === 'clockwise'),
    anticlockwise: tally(({ turn }) => turn === 'anticlockwise'),
    calls: Object.fromEntries(calls) as Record<Call, Tally>,
  };
}

/** Each player who has thrown, and last the whole team. */
export function percentagesOf(chart: Chart, ends: ScoredEnd[], team: Team): Percentages[] {
  const throws = ends.flatMap((end) =>
    end.throws.flatMap((shot, index) =>
      teamToThrow(end.game.hammer, index + 1) === team ? { ...shot, player: playerOf(end, index + 1) } : [],
    ),
  );
  const players = [...new Set(throws.map(({ player }) => player))].sort((a, b) => a - b);
  const thrownBy = (player: number): ChartedThrow[] => throws.filter((shot) => shot.player === player);
  return [
    ...players.map((player) => percentages(playerName(chart, team, player), thrownBy(player))),
    percentages('Team', throws),
  ];
}
