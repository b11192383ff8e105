// npx tsx scripts/billiards/fit-indirect.ts [positions]
// Fits the chance of a pot where there is no direct one to how the balls lie, from the advice on random positions.
import { MACHINE, strewn } from '../../bench/advice/games';
import { shotbench } from '../../bench/support/package';
import { errorsOf } from '../../src/core/analysis/player';
import { createRandom } from '../../src/core/math/random';
import { numberedBalls } from '../../src/core/sports/billiards/ball-kinds';
import { indirectFeatures } from '../../src/core/sports/billiards/strategy/indirect';
import { lineChance, linesOf } from '../../src/core/sports/billiards/strategy/lines';
import { positionOf } from '../../src/core/sports/billiards/strategy/position';
import { accuracyOf } from '../../src/core/sports/billiards/strategy/pots';
import { writeLogisticFit, type Sample } from './logistic-fit';

const POSITIONS = Number(process.argv[2] ?? 600);
const TRIALS = 2500;
const PLAYERS = [MACHINE, { skill: 'club' }, MACHINE, { skill: 'professional' }, { skill: 'expert' }] as const;
/** A position with a direct pot that is likelier than this is left out. */
const NO_POT = 0.1;

const samples: Sample[] = [];
for (let index = 0; samples.length < POSITIONS; index++) {
  const random = createRandom(1, index);
  const scenario = strewn('pool-9ft', 'nine-ball', ['cue', ...numberedBalls(9).slice(index % 6)], random);
  const player = PLAYERS[samples.length % PLAYERS.length];
  const accuracy = accuracyOf(scenario, errorsOf(scenario, player));
  const position = positionOf(scenario)!;
  const { table, cueBall, others } = position.layout;
  if (linesOf(position, true).some((line) => lineChance(position, accuracy, line, cueBall) > NO_POT)) continue;
  const { options } = shotbench.advise(scenario, { ...player, objective: 'runOut', trials: TRIALS, count: 2 });
  samples.push({
    features: indirectFeatures(table, accuracy, cueBall, others[0], others, 2 ** others.length - 2),
    odds: Math.max(0, ...options.map(({ scenario: { goal }, odds }) => (goal?.pot ? odds : 0))),
  });
}
writeLogisticFit(samples, 'indirect-weights.json');
