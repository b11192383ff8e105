import { rounded } from '../../../model/variables';
import { clamp } from '../../../math/vector';
import type { Attempts, Errors } from '../../../model/technique';
import { deliveryOf } from '../delivery';
import { iceOf } from '../ice';
import { passingPoint, restingPoint, speedToStopAt, type Delivery } from '../lone-throw';
import type { CurlingScenario } from '../schema';
import { SHEET } from '../sheet';
import { stretchesOf } from '../sweeping';
import { reactionTo, sweptAllTheWay } from './sweepers';
import { shooterOf } from './zones';

/** The places in a deviation, after those of the broom, the weight and the turn. */
const [FORM, READ, WEIGHT_JUDGED, LINE_JUDGED] = [3, 4, 5, 6];
export const DEVIATES = 7;
/** Line is called from the house and is seen better than weight: its error is this share of the other. An estimate. */
const LINE_SHARE = 0.2;
/** m/s. */
const PEEL_OVER_DRAW = 0.93;
/** How far beyond the tee a stone would run, m, as its weight becomes a tap's and then ceases to be a quiet hit's. */
const IN_BETWEEN = { from: 0, rise: 1.5, to: 14, fall: 9 };

/** 1 for the weights between a draw and a hit, which are thrown least and whose ice is least known. */
function betweenness(run: number): number {
  const { from, rise, to, fall } = IN_BETWEEN;
  return clamp(Math.min((run - from) / rise, (to - run) / fall), 0, 1);
}

/**
 * One factor, which is lognormal, scales all the errors of a stone: that gives the heavy tails of real draws. Ice that is
 * misread shows as a broom in the wrong place, by a share of the curl, so it costs a draw more than a hit. A hard throw
 * strays from the broom instead, by `force` at peel weight.
 */
export function curlingAttempts(
  scenario: CurlingScenario,
  { tails = 0, read = 0, force = 0, finesse = 0, sweeping = 0, judgement = 0 }: Errors,
  disturbed: Attempts<CurlingScenario>,
): Attempts<CurlingScenario> {
  if (tails === 0 && read === 0 && force === 0 && finesse === 0 && sweeping === 0) return disturbed;
  const [ice, called] = [iceOf(scenario), deliveryOf(scenario)!];
  const { x, y } = passingPoint(ice, called, 0);
  const misread = (read / 100) * Math.abs(x - called.broom * (1 - y / SHEET.hack));
  const forced = force * clamp((called.speed - speedToStopAt(ice, called, 0)) / PEEL_OVER_DRAW, 0, 2);
  const offLine = Math.hypot(misread, forced);
  const awkward = 1 + (finesse / 100) * betweenness(restingPoint(ice, called).y);
  const reaction = sweeping > 0 ? reactionTo(scenario, ice, called) : undefined;
  const own = stretchesOf(scenario, shooterOf(scenario));
  const others = scenario.sweep?.filter((stretch) => !own.includes(stretch)) ?? [];

  return (deviation, stress = 1) => {
    const scale = stress * awkward * Math.exp((tails / 100) * deviation[FORM]);
    const attempt = disturbed(deviation, scale);
    const shot = attempt.throw!;
    shot.broom = clamp(rounded(shot.broom! + scale * offLine * deviation[READ], 5), -8, 8);
    if (!reaction) return attempt;
    const error = scale * judgement;
    const wanted = reaction(
      shot as Delivery,
      error * deviation[WEIGHT_JUDGED],
      LINE_SHARE * error * deviation[LINE_JUDGED],
    );
    const effort = rounded(Math.min(wanted, sweeping / 100), 3);
    attempt.sweep = effort > 0 ? [...others, sweptAllTheWay(effort)] : others;
    return attempt;
  };
}
