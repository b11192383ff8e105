import { DEFAULTS, TOP_SPEED } from '../defaults';
import { deliveryOf, withDelivery } from '../delivery';
import { stoneName } from '../words/names';
import { curlingSchema, type CurlingScenario, type Stretch, type Throw } from '../schema';
import type { Technique, Variable } from '../../../model/technique';
import { around, parameterOf, placeVariables } from '../../../model/variables';
import { curlingAttempts, DEVIATES } from './attempts';
import { ERRORS, LEVELS } from './levels';
import { CurlingSearch } from './search';
import { zonesOf } from './zones';

export interface CurlingPlay {
  throw: Throw;
  sweep?: Stretch[];
}

const { ice, physics } = curlingSchema.shape;
const CONSTANTS = [
  { group: 'ice', key: 'drawTime', field: ice.unwrap().shape.drawTime, span: 1 },
  { group: 'ice', key: 'curl', field: ice.unwrap().shape.curl, span: 0.5 },
  { group: 'physics', key: 'restitution', field: physics.unwrap().shape.restitution, span: 0.3 },
  { group: 'physics', key: 'friction', field: physics.unwrap().shape.friction, span: 0.2 },
] as const;

function constants(scenario: CurlingScenario): Variable<CurlingScenario>[] {
  const current = { ...DEFAULTS, ...scenario.ice, ...scenario.physics };
  const ofTheIce = CONSTANTS.map(({ group, key, field, span }): Variable<CurlingScenario> => {
    const parameter = parameterOf(key, field);
    const value = current[key] ?? DEFAULTS[key];
    const set = (shot: CurlingScenario, changed: number): CurlingScenario => ({
      ...shot,
      [group]: { ...shot[group], [key]: changed },
    });
    return { ...parameter, value, usual: around(value, span, parameter.min, parameter.max), set };
  });
  const places = placeVariables(
    scenario.stones,
    (id) => stoneName(scenario, id),
    (shot: CurlingScenario, move) => ({ ...shot, stones: shot.stones.map(move) }),
  );
  return [...ofTheIce, ...places];
}

export const curlingTechnique: Technique<CurlingScenario, CurlingPlay> = {
  noun: 'throw',
  inputs: [
    { key: 'broom', title: 'Broom', unit: 'm', min: -8, max: 8, error: 'broom', span: 0.8 },
    { key: 'speed', title: 'Weight', unit: 'm/s', min: 0, max: TOP_SPEED, error: 'weight', relative: true, span: 0.12 },
    { key: 'spin', title: 'Turn', unit: 'rad/s', min: -100, max: 100, error: 'turn', relative: true, span: 3 },
  ],
  errors: ERRORS,
  skills: LEVELS,
  deviates: DEVIATES,
  attempts: curlingAttempts,
  limits: [
    {
      key: 'speed',
      title: 'Heaviest weight',
      unit: 'm/s',
      min: 1,
      max: TOP_SPEED,
      usual: 4,
      hint: 'At the near hog line. Peel weight, 8 s from hog to hog, is about 3 m/s (6.8 mph).',
    },
  ],

  valuesOf(scenario) {
    const delivery = deliveryOf(scenario);
    return delivery && [delivery.broom, delivery.speed, delivery.spin];
  },
  withValues: (scenario, [broom, speed, spin]) => withDelivery(scenario, { broom, speed, spin }),
  playable: (values) => values,
  playOf: ({ throw: shot = { team: 'red' }, sweep }) => ({ throw: shot, ...(sweep && { sweep }) }),
  zones: zonesOf,
  constants,
  searchSpace: (scenario, limits) => new CurlingSearch(scenario, limits),
};
