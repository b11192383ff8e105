import { createRandom } from '../../math/random';
import { evenDeviations, type Deviation } from '../../model/deviations';
import type { AdviceMap, Adviser, Candidate, Contest, Rated, Recommendation } from '../../model/strategy';
import type { UnitSystem } from '../../model/units';
import { sportOf, type Scenario } from '../../sports';
import { TaskBudget, type Quota } from '../finder/budget';
import { drawDeviation } from '../player';

export interface Question {
  scenario: Scenario;
  contest: Contest;
}

type Task<Input> = Question & Input & { quota: Quota };

let latest: { question: string; adviser: Adviser<Scenario> } | undefined;

/** The tasks of one search come one after another, and share what the adviser has worked out. */
function adviserFor({ scenario, contest }: Question): Adviser<Scenario> {
  const question = JSON.stringify([scenario, contest]);
  if (latest?.question !== question) {
    latest = { question, adviser: sportOf(scenario).strategy!.adviser(scenario, contest)! };
  }
  return latest.adviser;
}

function proposeCandidates(task: Task<{ pass: number; part: number; parts: number; leaders: Rated[] }>): Candidate[] {
  const { pass, part, parts, leaders, contest, quota } = task;
  const random = createRandom(contest.seed, 1024 * pass + part);
  return adviserFor(task).propose({ pass, part, parts, leaders, random, allowance: new TaskBudget(quota) });
}

/** An opposite pair of deviations: fewer would favour one side of the aim. */
const BATCH = 2;
/** More trials than this would not move a stated chance by a point. */
const MOST_TRIALS = 4096;

/** Gives further trials to whichever candidate has had fewest, until the quota is spent and each has had the `least`. */
function raceCandidates(task: Task<{ field: Rated[]; least?: number }>): Rated[] {
  const { scenario, contest } = task;
  const allowance = new TaskBudget(task.quota);
  const field = task.field.map((rated) => ({ ...rated, means: [...rated.means] }));
  const attempts = field.map(({ idea }) => adviserFor(task).attempts(idea, allowance));
  const deviationOf = (trial: number): Deviation =>
    evenDeviations()[trial] ?? drawDeviation(scenario, createRandom(contest.seed, trial));
  for (;;) {
    const index = field.reduce((least, { trials }, at) => (trials < field[least].trials ? at : least), 0);
    const rated = field[index];
    const isDue = rated.trials < (task.least ?? 0) || (rated.trials === 0 && index === 0);
    if (rated.trials >= MOST_TRIALS || (allowance.isSpent && !isDue)) return field;
    for (let done = 0; done < BATCH; done++) {
      const readings = attempts[index](deviationOf(rated.trials), rated.trials);
      rated.trials++;
      allowance.spent++;
      for (let at = 0; at < readings.length; at++) {
        const mean = rated.means[at] ?? 0;
        rated.means[at] = mean + (readings[at] - mean) / rated.trials;
      }
    }
  }
}

const describeCandidate = (task: Task<{ rated: Rated; units?: UnitSystem }>): Recommendation<Scenario> =>
  adviserFor(task).describe(task.rated, new TaskBudget(task.quota), task.units);

const mapPlaces = (task: Question & { kind: 'rest' | 'hand' }): AdviceMap | null =>
  adviserFor(task).map?.(task.kind) ?? null;

export const ADVICE_TASKS = { proposeCandidates, raceCandidates, describeCandidate, mapPlaces };
