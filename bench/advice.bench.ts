import type { AdviceOptions, BilliardsScenario } from '../src/core';
import { createRandom, type Random } from '../src/core/math/random';
import { numberedBalls, SNOOKER_COLOURS } from '../src/core/sports/billiards/ball-kinds';
import { snookerSpots } from '../src/core/sports/billiards/spots';
import { tableOf } from '../src/core/sports/billiards/table';
import { adviser, deliver, finder, MACHINE, strewn, visit, type Chooser, type Visit } from './advice/games';
import type { Figure } from './support/figure';
import { shotbench } from './support/package';

/** ADVICE_GAMES and ADVICE_PARTS, a list such as "snooker,carom", make a shorter run. */
const GAMES = Number(process.env.ADVICE_GAMES ?? 200);
const PARTS = process.env.ADVICE_PARTS?.split(',');
const TRIALS = 4000;
const PRECISE: AdviceOptions = { ...MACHINE, trials: TRIALS };
const PROFESSIONAL: AdviceOptions = { skill: 'professional', trials: TRIALS };

const played = <Result>(play: (random: Random, index: number) => Result): Result[] =>
  Array.from({ length: GAMES }, (_, index) => play(createRandom(2024, index), index));
const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

function meanOf(name: string, values: number[], unit: string, target?: Figure['target']): Figure {
  const value = mean(values);
  const error = Math.sqrt(mean(values.map((each) => (each - value) ** 2)) / values.length);
  return { name, value, unit, target, note: `± ${error.toPrecision(2)} over ${values.length}` };
}
const wins = (visits: Pick<Visit, 'result'>[]): number[] => visits.map(({ result }) => (result === 'win' ? 100 : 0));

function* runOuts(rules: 'nine-ball' | 'eight-ball'): Generator<Figure> {
  const game = { rules, ballInHand: 'table' as const, ...(rules === 'eight-ball' && { on: 'solids' }) };
  const ids = ['cue', ...numberedBalls(rules === 'nine-ball' ? 9 : 15)];
  const visits = played((random) =>
    visit(strewn('pool-9ft', game, ids, random), adviser, { ...PRECISE, objective: 'runOut' }, random),
  );
  yield meanOf(`${rules}: run out from ball in hand`, wins(visits), '%', { atLeast: 80 });
  const gap = Math.abs(100 * mean(visits.map(({ stated = 0 }) => stated)) - mean(wins(visits)));
  yield { name: `${rules}: stated chance, off by`, value: gap, unit: 'points', target: { atMost: 5 } };
}

function* match(): Generator<Figure> {
  const results = played((random, index) => {
    let position = strewn('pool-9ft', 'nine-ball', ['cue', ...numberedBalls(9)], createRandom(2025, index >> 1));
    for (let isOurs = index % 2 === 0; ; isOurs = !isOurs) {
      const { result, next } = visit(position, isOurs ? adviser : finder, PRECISE, random);
      if (result) return (result === 'win') === isOurs ? 100 : 0;
      position = next;
    }
  });
  yield meanOf('nine-ball: games won against each shot for itself', results, '%', { atLeast: 65 });
}

function* breakAndRun(): Generator<Figure> {
  const visits = played((random, seed) => {
    const { verdict, next } = deliver(
      shotbench.rack('eight-ball', { seed, tight: true, table: 'wpa-7ft' }),
      PROFESSIONAL,
      random,
    );
    return verdict.playsOn ? visit(next, adviser, PROFESSIONAL, random) : undefined;
  });
  yield meanOf(
    'eight-ball, 7 ft: a professional keeps the table',
    visits.map((each) => (each ? 100 : 0)),
    '%',
  );
  const run = wins(visits.map((each) => each ?? { result: null }));
  yield meanOf('eight-ball, 7 ft: a professional breaks and runs', run, '%', { atLeast: 45 });
  yield meanOf('eight-ball, 7 ft: the same', run, '%', { atMost: 65 });
}

/** The colours on their spots, and ten reds and the cue ball strewn over the top half. */
function openFrame(random: Random): BilliardsScenario {
  const table = tableOf('snooker');
  const colours = SNOOKER_COLOURS.map((id) => ({ id, ...snookerSpots(table)[id] }));
  const ids = ['cue', ...numberedBalls(10).map((number) => `red${number}`)];
  const frame = strewn('snooker', { rules: 'snooker', score: [0, 0] }, numberedBalls(60), random);
  const free = frame.balls.filter(
    ({ x, y }) => y > table.length / 2 && colours.every((spot) => Math.hypot(spot.x - x, spot.y - y) > 0.07),
  );
  return { ...frame, balls: [...ids.map((id, at) => ({ ...free[at], id })), ...colours] };
}

function* againstTheFinder(name: string, start: (random: Random) => BilliardsScenario): Generator<Figure> {
  const choosers: [string, Chooser][] = [
    ['advice', adviser],
    ['each shot for itself', finder],
  ];
  for (const [who, choose] of choosers) {
    const visits = played((random) => visit(start(random), choose, { ...PROFESSIONAL, objective: 'points' }, random));
    yield meanOf(
      `${name}, ${who}`,
      visits.map(({ points }) => points),
      'points',
    );
  }
}

/** The figures of docs/advice.md. They are seeded and bounded by simulations, and are no timings. */
export default function* adviceBenchmark(): Generator<Figure> {
  const parts: Record<string, Iterable<Figure>> = {
    'nine-ball': runOuts('nine-ball'),
    'eight-ball': runOuts('eight-ball'),
    match: match(),
    break: breakAndRun(),
    snooker: againstTheFinder('snooker: mean break', openFrame),
    carom: againstTheFinder('three-cushion: points an inning', (random) =>
      strewn('carom', 'three-cushion', ['cue', 'yellow', 'red'], random),
    ),
  };
  for (const [name, figures] of Object.entries(parts)) if (PARTS?.includes(name) ?? true) yield* figures;
}
