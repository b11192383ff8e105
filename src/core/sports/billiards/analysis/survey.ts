import { wrapDegrees } from '../../../math/angle';
import { tidy } from '../../../math/number';
import { distance, length2 } from '../../../math/vector';
import { listOf } from '../../../model/fields';
import type { BodyState, Run } from '../../../model/run';
import { DURATION_MEASURE, FOUL_MEASURE, GOAL_MEASURE, type ShotMeasure, type Survey } from '../../../model/survey';
import { struckBallId } from '../equipment';
import { POINT_GAMES } from '../rules/standing';
import type { BilliardsScenario } from '../schema';
import { tableParamsOf } from '../table';
import { BILLIARDS_CONDITIONS, withConditionsOf } from './conditions';
import { withStroke } from './stroke';

/** Enough for a draw shot's turn to within a millimetre. */
const STEPS_OF_A_SLIDE = 32;

/** Between two events a ball's velocity changes evenly, so its speed is summed by the midpoint rule. */
function lengthBetween(from: BodyState, to: BodyState, seconds: number): number {
  const chord = length2(to.r[0] - from.r[0], to.r[1] - from.r[1]);
  if (from.state !== 'sliding') return chord;
  let sum = 0;
  for (let step = 0.5; step < STEPS_OF_A_SLIDE; step++) {
    const share = step / STEPS_OF_A_SLIDE;
    sum += length2(from.v[0] + (to.v[0] - from.v[0]) * share, from.v[1] + (to.v[1] - from.v[1]) * share);
  }
  return Math.max(chord, (sum * seconds) / STEPS_OF_A_SLIDE);
}

/** The length of a ball's path, m. */
function travelOf(run: Run, id: string): number {
  let [state, since, length] = [run.start[id], 0, 0];
  for (const { time, duration = 0, bodies } of run.events) {
    if (!Object.hasOwn(bodies, id)) continue;
    length += lengthBetween(state, bodies[id].before, Math.max(0, time - since));
    [state, since] = [bodies[id].after, time + duration];
  }
  return length + length2(run.bodies[id].x - state.r[0], run.bodies[id].y - state.r[1]);
}

const rests = (run: Run, id: string): boolean => Object.hasOwn(run.bodies, id) && run.bodies[id].state === 'stationary';
const moreOrFewer = (isMore: boolean): string => (isMore ? 'more' : 'fewer');

const MEASURES: ShotMeasure<BilliardsScenario>[] = [
  GOAL_MEASURE,
  {
    key: 'pots',
    column: 'removed',
    title: 'Balls pocketed',
    kind: 'count',
    changes: (amount, isMore) => `a shot pockets ${amount} ${moreOrFewer(isMore)} balls`,
    read: (scenario, _, { removed }) => removed.filter((id) => id !== struckBallId(scenario)).length,
  },
  {
    key: 'scratch',
    column: 'scratch',
    title: 'Scratch',
    kind: 'rate',
    does: ['scratches', 'scratch'],
    read: (_, __, { scratch }) => scratch,
  },
  FOUL_MEASURE,
  {
    key: 'distance',
    column: 'distance',
    title: 'Distance to rest',
    kind: 'length',
    changes: (amount, isMore) => `the cue ball rests ${amount} ${isMore ? 'further on' : 'sooner'}`,
    read: (scenario, run) => (rests(run, struckBallId(scenario)) ? travelOf(run, struckBallId(scenario)) : undefined),
  },
  {
    key: 'cushions',
    column: 'cushions',
    title: 'Cushions',
    kind: 'count',
    changes: (amount, isMore) => `the cue ball meets ${amount} ${moreOrFewer(isMore)} cushions`,
    read: (_, __, { cushions }) => cushions.length,
  },
  DURATION_MEASURE,
  {
    key: 'position',
    column: 'target',
    title: 'From its zone',
    kind: 'length',
    read({ goal }, run) {
      const zone = listOf(goal?.leave).at(0);
      return zone && rests(run, zone.ball) ? distance(zone, run.bodies[zone.ball]) : undefined;
    },
  },
  {
    key: 'points',
    column: 'points',
    title: 'Points',
    kind: 'count',
    read: ({ game }, _, { points }) =>
      game && POINT_GAMES.includes(typeof game === 'string' ? game : game.rules) ? points : undefined,
  },
  {
    key: 'speed',
    column: 'speed',
    title: 'Speed',
    kind: 'speed',
    changes: (amount, isMore) => `the stroke is ${amount} ${isMore ? 'faster' : 'slower'}`,
    read: ({ cue }) => cue?.V0,
  },
];

export const billiardsSurvey: Survey<BilliardsScenario> = {
  words: { played: 'Cue ball', others: 'Other balls', removed: 'Pocketed', removedBody: 'Ball down', scored: 'Point' },
  measures: MEASURES,
  layout(scenario) {
    const { width, length } = tableParamsOf(scenario.table);
    const struck = struckBallId(scenario);
    return {
      area: { minX: 0, minY: 0, maxX: width, maxY: length },
      bodies: scenario.balls.map(({ id, x, y }) => ({ id, x, y, side: id === struck ? 0 : 1 })),
    };
  },
  turns: true,
  playKey: ({ cue, balls }) =>
    cue ? [cue.phi, cue.V0, cue.a ?? 0, cue.b ?? 0, cue.theta ?? 0] : balls.map(({ v, w }) => [v, w]),
  withPlayOf(scenario, { cue }, turned) {
    if (!cue) return scenario;
    const phi = turned ? tidy(wrapDegrees(cue.phi + 180)) : cue.phi;
    return withStroke(scenario, [phi, cue.V0, cue.a ?? 0, cue.b ?? 0, cue.theta ?? 0]);
  },
  conditions: BILLIARDS_CONDITIONS,
  withConditionsOf,
};
