import { LEVEL_RANGE, SKILL_NAMES } from '../../model/skills';
import { counted } from '../../model/text';
import { LADDER, oddsAt, type Ladder } from './ladder';
import { countOf, type Count } from './record';

/** All of a player's tries at one shot. */
export type Evidence = Count & { ladder: Ladder };

export interface LevelFit {
  /** On the scale of `LEVEL_RANGE`. */
  level: number;
  /** It holds the level with a chance of 95 %. */
  interval: [low: number, high: number];
  tries: number;
  shots: number;
}

const PER_LEVEL = 100;
const GRID = Array.from(
  { length: (LEVEL_RANGE.max - LEVEL_RANGE.min) * PER_LEVEL + 1 },
  (_, at) => (LEVEL_RANGE.min * PER_LEVEL + at) / PER_LEVEL,
);

/** The simulated odds are themselves an estimate, so ever more tries at one shot tell ever less. */
const weightOf = ({ tries }: Count): number => 1 / (1 + tries / LADDER.trials);

function logLikelihood(evidence: Evidence[], level: number): number {
  return evidence.reduce((sum, each) => {
    const odds = oddsAt(each.ladder, level);
    return sum + weightOf(each) * (each.makes * Math.log(odds) + (each.tries - each.makes) * Math.log(1 - odds));
  }, 0);
}

/** How many times more the shots disagree about the level than chance explains: Pearson's estimate, and at least 1. */
function dispersion(evidence: Evidence[], level: number): number {
  if (evidence.length < 2) return 1;
  const squares = evidence.reduce((sum, each) => {
    const odds = oddsAt(each.ladder, level);
    return sum + (weightOf(each) * (each.makes - each.tries * odds) ** 2) / (each.tries * odds * (1 - odds));
  }, 0);
  return Math.max(1, squares / (evidence.length - 1));
}

/** The median and the middle 95 % of a binomial quasi-likelihood (Wedderburn, 1974), with all levels alike beforehand. */
export function fitLevel(evidence: Evidence[]): LevelFit {
  const logs = GRID.map((level) => logLikelihood(evidence, level));
  const highest = Math.max(...logs);
  const spread = dispersion(evidence, GRID[logs.indexOf(highest)]);
  let total = 0;
  const running = logs.map((log) => (total += Math.exp((log - highest) / spread)));
  const quantile = (share: number): number => GRID[running.findIndex((sum) => sum >= share * total)];
  return {
    level: quantile(0.5),
    interval: [quantile(0.025), quantile(0.975)],
    tries: countOf(evidence).tries,
    shots: evidence.length,
  };
}

/** Within this of a named level, a player is called by its name. */
const NEAR = 0.2;

function placeInWords(level: number): string {
  const nearest = Math.round(level);
  if (Math.abs(level - nearest) <= NEAR && SKILL_NAMES[nearest - 1]) return `about ${SKILL_NAMES[nearest - 1]} level`;
  if (level < 1) return `below ${SKILL_NAMES[0]} level`;
  if (level > SKILL_NAMES.length) return `above ${SKILL_NAMES.at(-1)} level`;
  return `between ${SKILL_NAMES[Math.floor(level) - 1]} and ${SKILL_NAMES[Math.floor(level)]}`;
}

/** An interval that is wider than two levels says too little to name one. */
const isSettled = ({ interval: [low, high] }: LevelFit): boolean => high - low <= 2;

export const fitInWords = (fit: LevelFit): string =>
  `level ${fit.level.toFixed(1)}, ${isSettled(fit) ? placeInWords(fit.level) : 'but it is too early to say'}`;

export function surenessInWords({ interval: [low, high], tries, shots }: LevelFit): string {
  const from = `${counted(tries, 'try', 'tries')} at ${counted(shots, 'shot')}`;
  return `Fitted to ${from}: 95 % sure to lie from ${(Math.floor(low * 10) / 10).toFixed(1)} to ${(Math.ceil(high * 10) / 10).toFixed(1)}.`;
}
