import type { Rules } from '../../../model/rules';
import { presetOf } from '../equipment';
import type { BilliardsScenario } from '../schema';
import type { ChoiceName } from '../schema/game';
import { choicesOf } from './choices';
import { gameOf, rulingOn } from './games';
import { goalFailures } from './goals';
import { nextRack, nextShot } from './next';
import { observe } from './observe';
import { turnOf } from './turn';
import { billiardsVerdict } from './verdict';

export const billiardsRules: Rules<BilliardsScenario> = {
  verdict: billiardsVerdict,
  goalFailures,
  next: nextShot,
  nextRack,
  placing(scenario) {
    const { ballInHand, isBreak } = turnOf(scenario);
    return gameOf(scenario) && { ballInHand, isBreak };
  },
  decisions: {
    keys: ['call', 'nominated', 'choice'],
    choices(scenario, trace) {
      const game = gameOf(scenario);
      return game && choicesOf(game, rulingOn(observe(scenario, trace)));
    },
    choose(scenario, choice) {
      const game = gameOf(scenario);
      return game ? { ...scenario, game: { ...game, choice: choice as ChoiceName } } : scenario;
    },
  },
  gameName: (scenario) => gameOf(scenario)?.rules ?? presetOf(scenario.table).discipline,
};
