import type { Aspects } from '../model/aspects';
import type { GameRecord } from '../model/game-record';
import type { Narrator } from '../model/narrator';
import type { Picture } from '../model/picture';
import type { Rules } from '../model/rules';
import type { Sport } from '../model/sport';
import { plainSurvey, type Survey } from '../model/survey';
import type { Technique } from '../model/technique';
import type { EventInfo, EventType, MotionState, StateInfo } from '../model/vocabulary';
import { REGISTRY } from './registry';

export type SportName = keyof typeof REGISTRY;
/** The document as its author wrote it: plain JSON, with defaults left out. */
export type Scenario = ReturnType<(typeof REGISTRY)[SportName]['mirror']>;
/** The part of a scenario that the player decides: `{ cue }` or `{ throw }`. */
export type Play = ReturnType<(typeof REGISTRY)[SportName]['technique']['playOf']>;

export const SPORTS: Record<SportName, Sport<Scenario, Play>> = REGISTRY;
export const SPORT_NAMES = Object.keys(SPORTS) as SportName[];

export const sportName = (scenario: Scenario): SportName => scenario.sport ?? SPORT_NAMES[0];
export const sportOf = (scenario: Scenario): Sport<Scenario, Play> => SPORTS[sportName(scenario)];
export const rulesOf = (scenario: Scenario): Rules<Scenario> => sportOf(scenario).rules;
export const pictureOf = (scenario: Scenario): Picture<Scenario> => sportOf(scenario).picture;
export const narratorOf = (scenario: Scenario): Narrator<Scenario> => sportOf(scenario).narrator;
export const techniqueOf = (scenario: Scenario): Technique<Scenario, Play> => sportOf(scenario).technique;
export const aspectsOf = (scenario: Scenario): Aspects<Scenario> => sportOf(scenario).aspects;
export const recordOf = (scenario: Scenario): GameRecord<Scenario> | undefined =>
  sportOf(scenario).recordOf?.(scenario);
export const surveyOfSport = (name: SportName): Survey<Scenario> => SPORTS[name].survey ?? plainSurvey();
export const surveyOf = (scenario: Scenario): Survey<Scenario> => surveyOfSport(sportName(scenario));

/** What the sports declare under one key, taken together. */
const ofAll = <Key extends 'states' | 'events' | 'formats'>(key: Key): NonNullable<Sport<Scenario, Play>[Key]> =>
  Object.assign({}, ...Object.values(SPORTS).map((sport) => sport[key]));

export const STATES = ofAll('states') as Record<MotionState, StateInfo>;
export const EVENTS = ofAll('events') as Record<EventType, EventInfo>;
export const SPORT_FORMATS = ofAll('formats');

export const isInPlay = ({ state }: { state: MotionState }): boolean => STATES[state].inPlay;
