import { toDegrees } from '../../../math/angle';
import { clamp, dot, norm, subtract } from '../../../math/vector';
import type { BodyState, Run, RunEvent } from '../../../model/run';
import { fact, type EventStory, type Fact } from '../../../model/narrator';
import { formatNumber } from '../../../model/units';
import { deliveryOf, thrownId } from '../delivery';
import type { CurlingScenario } from '../schema';
import { distanceToButton, HOG_LIMIT, inFreeGuardZone, SHEET, STONE } from '../sheet';
import { effortAhead, stretchesOf } from '../sweeping';
import type { CurlingEventType } from '../vocabulary';
import { sideFact, throwFacts } from './throw-facts';
import { eventTitle } from './titles';

interface Moment {
  scenario: CurlingScenario;
  run: Run;
  event: RunEvent;
  /** Of the event's first stone. */
  before: BodyState;
  after: BodyState;
}

/** What follows the event's title in its sentence, and its facts. */
type Teller = (moment: Moment) => { more?: string; facts: Fact[] };

const placeFacts = ({ r: [x, y] }: BodyState): Fact[] => [
  sideFact('From the centre line', x),
  fact(y < 0 ? 'Short of the tee line' : 'Past the tee line', 'length', Math.abs(y)),
];

/** How far the thrown stone is off its line of delivery, as long as it has met no other. */
function curlFacts({ scenario, run, event, before }: Moment): Fact[] {
  const [id] = event.ids;
  const earlier = run.events.slice(0, run.events.indexOf(event));
  const hasHit = earlier.some(({ type, ids }) => type === 'stone_stone' && ids.includes(id));
  const delivery = id === thrownId(scenario) && !hasHit ? deliveryOf(scenario) : undefined;
  if (!delivery) return [];
  const [x, y] = before.r;
  return [sideFact('Curl so far', x - delivery.broom * (1 - y / SHEET.hack))];
}

const tellHogLine: Teller = (moment) => {
  const { run, event } = moment;
  const [id, line] = event.ids;
  if (line === 'near_hog') return { facts: [] };
  const first = run.events.find(({ type, ids }) => type === 'hog_line' && ids[0] === id && ids[1] === 'near_hog');
  if (!first || first.time > event.time) return { facts: [] };
  const split = event.time - first.time;
  return {
    more: `, ${formatNumber(split, 2)} s from hog to hog`,
    facts: [fact('Hog to hog', 'time', split), ...curlFacts(moment)],
  };
};

const tellSweeping: Teller = ({ scenario, event, after }) => {
  const effort = effortAhead(stretchesOf(scenario, event.ids[0]), { y: after.r[1], headingY: after.v[1] });
  const more = effort === 0 ? undefined : `, at ${effort === 1 ? 'full' : `${Math.round(100 * effort)} %`} effort`;
  return { more, facts: placeFacts(after) };
};

const FRACTIONS = ['a graze', 'a quarter stone', 'half a stone', 'three quarters of a stone', 'on the nose'];

const tellContact: Teller = ({ event, before }) => {
  const struck = event.bodies[event.ids[1]];
  const centres = subtract(struck.before.r, before.r);
  const relative = subtract(before.v, struck.before.v);
  const closing = dot(relative, centres) / norm(centres);
  const cut = Math.acos(clamp(closing / norm(relative), -1, 1));
  const covered = 1 - Math.sin(cut);
  return {
    more: `, ${FRACTIONS[Math.round(4 * covered)]}, a ${formatNumber(toDegrees(cut), 0)}° angle`,
    facts: [
      fact('Angle', 'angle', toDegrees(cut)),
      { label: 'Stone covered', value: `${Math.round(100 * covered)} %` },
    ],
  };
};

const tellExit: Teller = ({ event, before }) =>
  event.ids[1] === 'far_hog'
    ? {
        more: ': it is not wholly past the far hog line, and it hit no stone',
        facts: [fact('Short by', 'length', HOG_LIMIT - before.r[1])],
      }
    : { facts: placeFacts(before) };

const RING_NAMES = ['in the twelve-foot', 'in the eight-foot', 'in the four-foot', 'on the button'];

const tellStop: Teller = (moment) => {
  const [x, y] = moment.after.r;
  const fromButton = distanceToButton({ x, y });
  const ring = RING_NAMES.findLast((_, i) => fromButton <= SHEET.rings[i] + STONE.radius);
  const where = ring ?? (inFreeGuardZone({ x, y }) ? 'in the free guard zone' : 'outside the house');
  return {
    more: moment.event.type === 'rest' ? ` ${where}` : `, ${where}`,
    facts: [fact('From the button', 'length', fromButton), ...placeFacts(moment.after), ...curlFacts(moment)],
  };
};

const TELLERS: Record<CurlingEventType, Teller> = {
  release: ({ scenario }) => ({ facts: throwFacts(scenario) }),
  hog_line: tellHogLine,
  sweep_on: tellSweeping,
  sweep_off: tellSweeping,
  stone_stone: tellContact,
  out_of_play: tellExit,
  spin_in_place: tellStop,
  rest: tellStop,
};

export function eventStory(scenario: CurlingScenario, run: Run, index: number): EventStory {
  const event = run.events[index];
  const tell = TELLERS[event.type as CurlingEventType];
  const { more = '', facts } = tell({ scenario, run, event, ...event.bodies[event.ids[0]] });
  return { sentence: eventTitle(scenario, event) + more, facts };
}
