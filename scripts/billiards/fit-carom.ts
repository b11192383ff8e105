// npx tsx scripts/billiards/fit-carom.ts [positions]
// Fits the chance of a three-cushion point to how the balls lie, from the advice on random positions.
import { strewn } from '../../bench/advice/games';
import { shotbench } from '../../bench/support/package';
import { createRandom } from '../../src/core/math/random';
import { SKILL_NAMES } from '../../src/core/model/skills';
import { caromFeatures } from '../../src/core/sports/billiards/strategy/carom';
import { accuracyOf } from '../../src/core/sports/billiards/strategy/pots';
import { tableOf } from '../../src/core/sports/billiards/table';
import { writeLogisticFit } from './logistic-fit';

const POSITIONS = Number(process.argv[2] ?? 400);
const TRIALS = 4000;

const samples = Array.from({ length: POSITIONS }, (_, index) => {
  const scenario = strewn('carom', 'three-cushion', ['cue', 'yellow', 'red'], createRandom(1, index));
  const skill = SKILL_NAMES[index % SKILL_NAMES.length];
  const { options, errors } = shotbench.advise(scenario, { skill, objective: 'points', trials: TRIALS, count: 2 });
  const [cue, ...others] = scenario.balls;
  return {
    features: caromFeatures(tableOf('carom'), accuracyOf(scenario, errors), cue, others),
    odds: options[0].odds,
  };
});

writeLogisticFit(samples, 'carom-weights.json');
