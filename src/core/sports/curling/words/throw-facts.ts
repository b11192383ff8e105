import { fact, type Fact, type SpokenInput } from '../../../model/narrator';
import { formatNumber } from '../../../model/units';
import { deliveryOf, weightOf } from '../delivery';
import { iceOf } from '../ice';
import { hogToHogTime, restingPoint, rotationsOf } from '../lone-throw';
import { capitalised } from '../../../model/text';
import type { CurlingScenario } from '../schema';
import { SHEET } from '../sheet';
import { broomInWords } from './places';
import { turnInWords, weightInWords } from './weights';

/** An offset below this many metres is not worth a mention. */
const LEAST_OFFSET = 0.005;
/** Sweeping that starts within this many metres of the near hog line is from the release. */
const NEAR_RELEASE = 1;

/** A distance across the sheet, with its side in the label so that the value stays a plain length. */
export function sideFact(label: string, x: number): Fact {
  const side = x === 0 ? '' : x < 0 ? ', left' : ', right';
  return { label: label + side, value: { kind: 'length', value: Math.abs(x) } };
}

/** Without it, a handout's weight would leave the stone short. */
function sweepFacts({ sweep = [] }: CurlingScenario): Fact[] {
  const own = sweep.filter(({ stone, effort }) => stone === undefined && effort !== 0);
  if (own.length === 0) return [];
  if (own.some(({ judged }) => judged)) return [{ label: 'Sweep', value: 'As it needs' }];
  const isWhole = own.some(({ from, to }) => from <= SHEET.nearHog + NEAR_RELEASE && to >= 0);
  return [{ label: 'Sweep', value: isWhole ? 'All the way' : 'Part of the way' }];
}

/** The throw as a skip calls it. */
export function throwFacts(scenario: CurlingScenario): Fact[] {
  const delivery = deliveryOf(scenario);
  if (!scenario.throw || !delivery) return [];
  const ice = iceOf(scenario);
  const { weight, offset } = weightOf(ice, scenario.throw);
  const split = hogToHogTime(ice, delivery);
  return [
    { label: 'Weight', value: capitalised(weight) },
    ...(Math.abs(offset) < LEAST_OFFSET
      ? []
      : [fact(offset < 0 ? 'Lighter by' : 'Heavier by', 'length', Math.abs(offset))]),
    { label: 'Hog to hog', value: split === undefined ? 'Stops short' : { kind: 'time', value: split } },
    { label: 'Broom', value: capitalised(broomInWords(delivery.broom)) },
    { label: 'Turn', value: delivery.spin === 0 ? 'None' : capitalised(turnInWords(ice, delivery)) },
    ...sweepFacts(scenario),
  ];
}

export function releaseFacts(scenario: CurlingScenario): Fact[] {
  const delivery = deliveryOf(scenario);
  return delivery ? [fact('Speed', 'speed', delivery.speed), sideFact('Broom', delivery.broom)] : [];
}

/** A draw's weight is told by where it stops, a hit's by the stopwatch, and a turn by its rotations. */
export function spokenInput(scenario: CurlingScenario, key: string): SpokenInput | undefined {
  const delivery = deliveryOf(scenario);
  if (!delivery) return undefined;
  const ice = iceOf(scenario);
  const { speed, broom, spin } = delivery;
  if (key === 'broom')
    return {
      value: broomInWords(broom),
      ways: ['left', 'right'],
      change: (by) => ({ kind: 'length', value: Math.abs(by) }),
    };
  if (key === 'spin') {
    const rotations = (by: number): number => rotationsOf(ice, { ...delivery, spin: Math.abs(by) });
    return {
      value: turnInWords(ice, delivery),
      ways: spin < 0 ? ['more', 'less'] : ['less', 'more'],
      change: (by) => `${formatNumber(rotations(by), 1)} rotations`,
    };
  }
  if (key !== 'speed') return undefined;
  const reach = (by: number): number => restingPoint(ice, { ...delivery, speed: Math.max(0, speed + by) }).y;
  const time = (by: number): number => hogToHogTime(ice, { ...delivery, speed: Math.max(0, speed + by) }) ?? NaN;
  return {
    value: weightInWords(ice, delivery).toLowerCase().replace(' weight', ''),
    ways: ['lighter', 'heavier'],
    change(by) {
      const seconds = Math.abs(time(by) - time(0));
      if (reach(0) > SHEET.farEnd && Number.isFinite(seconds)) return `${formatNumber(seconds, 2)} s`;
      return { kind: 'length', value: Math.abs(reach(by) - reach(0)) };
    },
  };
}
