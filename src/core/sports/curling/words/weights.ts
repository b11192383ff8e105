import { capitalised } from '../../../model/text';
import { formatNumber } from '../../../model/units';
import { nameWeight, resolveThrow } from '../delivery';
import type { Ice } from '../glide';
import { hogToHogTime, rotationsOf, type Delivery } from '../lone-throw';
import type { WeightName } from '../vocabulary';

/** A hit has a weight's name if its time from hog to hog is within so many seconds of that weight's. */
const SAME_WEIGHT = 0.25;
const TIMED: WeightName[] = ['control', 'normal', 'peel'];

/** "Peel weight (8.0 s)", "Heavier than peel weight (6.1 s)": a name means what it means in the Shot tab. */
export function weightInWords(ice: Ice, delivery: Delivery): string {
  const { weight } = nameWeight(ice, delivery);
  const time = hogToHogTime(ice, delivery);
  if (time === undefined) return 'Too light to reach the hog line';
  const { broom, spin } = delivery;
  const named = TIMED.includes(weight) && hogToHogTime(ice, resolveThrow(ice, { team: 'red', weight, broom, spin }));
  const off = named ? time - named : 0;
  const than = Math.abs(off) <= SAME_WEIGHT ? '' : off < 0 ? 'heavier than ' : 'lighter than ';
  return capitalised(`${than}${weight} weight (${formatNumber(time, 1)} s)`);
}

/** A right-hander's. */
export const turnName = (spin: number): string => (spin === 0 ? 'no turn' : spin > 0 ? 'in-turn' : 'out-turn');

/** "out-turn, 3.4 rotations" */
export const turnInWords = (ice: Ice, delivery: Delivery): string =>
  delivery.spin === 0
    ? turnName(0)
    : `${turnName(delivery.spin)}, ${formatNumber(rotationsOf(ice, delivery), 1)} rotations`;
