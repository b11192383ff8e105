import { attemptsAt, errorsOf, failuresOf, hasGoal } from '../../analysis/player';
import { evenDeviations } from '../../model/deviations';
import { LEVEL_RANGE } from '../../model/skills';
import { basisOf } from '../../scenario/basis';
import { techniqueOf, type Scenario } from '../../sports';

export const LADDER = { step: 0.5, trials: 512 };

/** A shot's simulated odds at every half level, from the lowest. */
export type Ladder = number[];

/** The same for shots that have the same ladder. */
export const ladderKey = (scenario: Scenario): string => `${basisOf(scenario)} ${JSON.stringify(scenario.goal)}`;

/** Null for a shot that says nothing of skill: it has no goal or no stroke, or fails even when it is played as drawn. */
export function ladderOf(scenario: Scenario): Ladder | null {
  if (!hasGoal(scenario) || !techniqueOf(scenario).valuesOf(scenario) || failuresOf(scenario).length > 0) return null;
  const ladder: Ladder = [];
  // Every level makes the same deviations, so that the odds rise smoothly.
  const deviations = evenDeviations().slice(0, LADDER.trials);
  for (let skill = LEVEL_RANGE.min; skill <= LEVEL_RANGE.max; skill += LADDER.step) {
    const attempt = attemptsAt(scenario, errorsOf(scenario, { skill }));
    const makes = deviations.filter((deviation) => failuresOf(attempt(deviation)).length === 0).length;
    // Half a make and half a miss more, since no number of trials shows a thing to be certain.
    ladder.push((makes + 0.5) / (LADDER.trials + 1));
  }
  return ladder;
}

/** Between two steps the log of the odds ratio is taken to be straight. */
export function oddsAt(ladder: Ladder, level: number): number {
  const place = (Math.min(level, LEVEL_RANGE.max) - LEVEL_RANGE.min) / LADDER.step;
  const below = Math.min(Math.floor(place), ladder.length - 2);
  const [from, to] = [ladder[below], ladder[below + 1]].map((odds) => Math.log(odds / (1 - odds)));
  return 1 / (1 + Math.exp(-from - (to - from) * (place - below)));
}
