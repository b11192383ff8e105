import type { SkillName } from '../../../model/skills';
import type { Errors, Parameter } from '../../../model/technique';

export const ERRORS: Parameter[] = [
  { key: 'broom', title: 'Broom', unit: 'm', min: 0, max: 2 },
  { key: 'weight', title: 'Weight', unit: '%', min: 0, max: 50 },
  { key: 'turn', title: 'Turn', unit: '%', min: 0, max: 100 },
  { key: 'read', title: 'Reading of the curl', unit: '%', min: 0, max: 100 },
  { key: 'force', title: 'Broom, more at peel weight', unit: 'm', min: 0, max: 2 },
  { key: 'finesse', title: 'All errors, more on taps and quiet hits', unit: '%', min: 0, max: 300 },
  { key: 'tails', title: 'Unevenness', unit: '%', min: 0, max: 150 },
  { key: 'sweeping', title: 'Sweepers’ strength', unit: '%', min: 0, max: 100 },
  { key: 'judgement', title: 'Sweepers’ judgement', unit: 'm', min: 0, max: 10 },
];

/** `expert` is fitted to measured draws and takeouts (docs/validation.md). The others are estimates, set about it. */
export const LEVELS: Record<SkillName, Errors> = {
  beginner: {
    broom: 0.28,
    weight: 3.8,
    turn: 40,
    read: 18,
    force: 0.4,
    finesse: 35,
    tails: 42,
    sweeping: 30,
    judgement: 1.3,
  },
  club: {
    broom: 0.15,
    weight: 2.4,
    turn: 20,
    read: 13,
    force: 0.2,
    finesse: 35,
    tails: 47,
    sweeping: 50,
    judgement: 0.75,
  },
  expert: {
    broom: 0.07,
    weight: 1.66,
    turn: 12,
    read: 9,
    force: 0.09,
    finesse: 35,
    tails: 52,
    sweeping: 70,
    judgement: 0.42,
  },
  professional: {
    broom: 0.05,
    weight: 1.2,
    turn: 8,
    read: 6,
    force: 0.05,
    finesse: 30,
    tails: 52,
    sweeping: 80,
    judgement: 0.3,
  },
};
