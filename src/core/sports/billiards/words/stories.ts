import { toDegrees } from '../../../math/angle';
import { distance, nearestOnSegment, norm, subtract, type Point } from '../../../math/vector';
import { kineticEnergy } from '../../../model/energy';
import type { BodyState, Run, RunEvent } from '../../../model/run';
import { fact, type EventStory, type Fact } from '../../../model/narrator';
import { formatNumber } from '../../../model/units';
import { capitalised } from '../../../model/text';
import { bearing } from '../aim/layout';
import { fractionOfCut } from '../aim/sighting';
import { squirtOf } from '../aim/stroke';
import { toDiamonds } from '../diamonds';
import { paramsOf } from '../equipment';
import { railOf } from '../rails';
import { isCushionEvent } from '../rules/observation';
import type { BilliardsScenario } from '../schema';
import { billiardsPhysics } from '../physics';
import { endsOf, tableOf, type Table } from '../table';
import type { BilliardsEventType } from '../vocabulary';
import { angleBetween, degrees, flat, groundSpeed, headingOf, spinInWords } from './measures';
import { tellGroupEvent } from './group-stories';
import { fractionName } from './hit';
import { railName } from './places';
import { NOTABLE_ELEVATION } from './stroke';
import { exactTip, tipInWords } from './tip';
import { eventTitle, shortName } from './titles';

/** What an event adds to its title. */
export interface Details {
  clauses: string[];
  facts: Fact[];
}

type Change = RunEvent['bodies'][string];
type Teller = (scenario: BilliardsScenario, event: RunEvent, changes: Change[]) => Details;

/** Smaller angles, in degrees, round to nothing. */
const LEAST_ANGLE = 0.05;

const article = (number: string): string => (/^(8|11$|18$)/.test(number) ? 'an' : 'a');
const speedFact = (label: string, { v }: BodyState): Fact => fact(label, 'speed', norm(v));

function placeFact(table: Table, place: Point): Fact {
  const { x, y } = toDiamonds(table, place);
  return { label: 'Diamonds', value: `${formatNumber(x, 2)} across, ${formatNumber(y, 2)} along` };
}

const tellStrike: Teller = (scenario, _, [{ after }]) => {
  const squirt = squirtOf(scenario);
  const { a = 0, b = 0, theta = 0 } = scenario.cue ?? {};
  const squirts = Math.abs(squirt) >= LEAST_ANGLE;
  return {
    clauses: [
      tipInWords(a, b),
      ...(theta >= NOTABLE_ELEVATION ? [`cue raised ${degrees(theta, 0)}`] : []),
      ...(squirts ? [`squirt ${degrees(Math.abs(squirt), 1)} to the ${squirt > 0 ? 'left' : 'right'}`] : []),
    ],
    facts: [
      { label: 'Tip', value: exactTip(a, b) },
      ...(theta > 0 ? [fact('Elevation', 'angle', theta)] : []),
      speedFact('Ball speed', after),
      { label: 'Spin', value: spinInWords(after) },
      ...(squirts ? [fact('Squirt', 'angle', Math.abs(squirt))] : []),
    ],
  };
};

/** Cut and throw are those of the one ball's motion relative to the other, which is the usual thing if that lies still. */
const tellHit: Teller = (scenario, { ids }, [one, two]) => {
  const centres = bearing(flat(one.before.r), flat(two.before.r));
  const closing = subtract(one.before.v, two.before.v);
  const approach = headingOf(closing);
  if (approach === undefined)
    return { clauses: ['barely touching'], facts: [fact('Closing speed', 'speed', norm(closing))] };
  const cut = Math.min(90, angleBetween(approach, centres));
  const fraction = fractionOfCut(cut);
  const pushed = headingOf(subtract(two.after.v, two.before.v));
  const thrown = pushed === undefined ? 0 : angleBetween(pushed, centres);
  const [oneLeaves, twoLeaves] = [one, two].map(({ after }) => headingOf(after.v));
  const wholeDegrees = formatNumber(cut, 0);
  return {
    clauses: [
      ...(wholeDegrees === '0' ? [] : [`${article(wholeDegrees)} ${wholeDegrees}° cut`]),
      fractionName(fraction),
      ...(thrown >= LEAST_ANGLE ? [`throw ${degrees(thrown, 1)}`] : []),
    ],
    facts: [
      fact('Cut', 'angle', cut),
      fact('Hit fraction', 'number', fraction),
      fact('Throw', 'angle', thrown),
      ...(pushed === undefined || oneLeaves === undefined || twoLeaves === undefined
        ? []
        : [fact('Parting angle', 'angle', angleBetween(oneLeaves, twoLeaves))]),
      fact('Impact speed', 'speed', norm(closing)),
      { label: `${capitalised(shortName(scenario, ids[0]))} spin`, value: spinInWords(one.before) },
    ],
  };
};

const tellCushion: Teller = (scenario, { type, ids }, [{ before, after }]) => {
  const table = tableOf(scenario.table);
  const place = flat(before.r);
  const segment = type === 'ball_linear_cushion' ? table.segments.find(({ id }) => id === ids[1]) : undefined;
  const touched = segment
    ? nearestOnSegment(place, ...endsOf(segment))
    : (table.circles.find(({ id }) => id === ids[1]) ?? place);
  const [inwardX, inwardY] = [place.x - touched.x, place.y - touched.y].map((part) => part / distance(place, touched));
  const along = ({ v }: BodyState): number => v[1] * inwardX - v[0] * inwardY;
  const away = ({ v }: BodyState): number => v[0] * inwardX + v[1] * inwardY;
  // From the normal. A ball that comes back the way it came has a negative angle out.
  const angleIn = toDegrees(Math.atan2(Math.abs(along(before)), -away(before)));
  const onwards = Math.sign(along(before)) || Math.sign(along(after));
  const angleOut = toDegrees(Math.atan2(onwards * along(after), away(after)));
  const rebounds = away(after) > 0;

  const rail = segment && railOf(table, segment);
  const isLong = rail === 'left' || rail === 'right';
  const diamond = toDiamonds(table, place)[isLong ? 'y' : 'x'];
  const contact = `${formatNumber(diamond, 2)} diamonds from ${railName(scenario.table, isLong ? 'bottom' : 'left')}`;
  return {
    clauses: [
      ...(rail ? [`diamond ${formatNumber(diamond, 1)}`] : []),
      `${degrees(angleIn, 0)} in${rebounds ? ` and ${degrees(angleOut, 0)} out` : ''}`,
    ],
    facts: [
      rail ? { label: 'Contact', value: contact } : placeFact(table, place),
      fact('Angle in', 'angle', angleIn),
      ...(rebounds ? [fact('Angle out', 'angle', angleOut)] : []),
      speedFact('Speed in', before),
      ...(rebounds ? [speedFact('Speed out', after)] : []),
      { label: 'Spin in', value: spinInWords(before) },
      ...(rebounds ? [{ label: 'Spin out', value: spinInWords(after) }] : []),
    ],
  };
};

const tellBounce: Teller = (scenario, { ids }, [{ before, after }]) => {
  const { g } = paramsOf(
    scenario,
    scenario.balls.find(({ id }) => id === ids[0]),
  );
  const rise = Math.max(0, after.v[2]);
  const launch = toDegrees(Math.atan2(rise, groundSpeed(after.v)));
  const flight = [fact('Launch angle', 'angle', launch), fact('Height to come', 'length', (rise * rise) / (2 * g))];
  return {
    clauses: [rise > 0 ? `leaving at ${degrees(launch, 0)}` : 'for the last time'],
    facts: [
      fact('Downward speed', 'speed', -before.v[2]),
      ...(rise > 0 ? flight : []),
      { label: 'Spin', value: spinInWords(after) },
    ],
  };
};

const tellLeaving: Teller = (_, __, [{ before }]) => ({
  clauses: [],
  facts: [speedFact('Speed', before), { label: 'Spin', value: spinInWords(before) }],
});

const tellPlace: Teller = (scenario, _, [{ after }]) => ({
  clauses: [],
  facts: [
    placeFact(tableOf(scenario.table), flat(after.r)),
    ...(norm(after.v) > 0 ? [speedFact('Speed', after)] : []),
    ...(norm(after.w) > 0 ? [{ label: 'Spin', value: spinInWords(after) }] : []),
  ],
});

const TELLERS: Partial<Record<BilliardsEventType, Teller>> = {
  stick_ball: tellStrike,
  ball_ball: tellHit,
  ball_linear_cushion: tellCushion,
  ball_circular_cushion: tellCushion,
  ball_table: tellBounce,
  ball_pocket: tellLeaving,
  ball_off_table: tellLeaving,
};

function energyFacts(scenario: BilliardsScenario, event: RunEvent): Fact[] {
  const bodies = billiardsPhysics.bodies(scenario).filter(({ id }) => Object.hasOwn(event.bodies, id));
  const [before, after] = (['before', 'after'] as const).map((moment) =>
    bodies.reduce((sum, body) => sum + kineticEnergy(body, event.bodies[body.id][moment]), 0),
  );
  if (event.type === 'stick_ball') return [fact('Energy given', 'energy', after - before)];
  const isImpact =
    event.duration !== undefined || event.type === 'ball_ball' || event.type === 'ball_table' || isCushionEvent(event);
  if (!isImpact || event.inGroup || before === 0) return [];
  const lost = Math.max(0, before - after);
  return [
    fact('Energy lost', 'energy', lost),
    { label: 'Share lost', value: `${formatNumber((100 * lost) / before, 1)} %` },
  ];
}

export function eventStory(scenario: BilliardsScenario, run: Run, index: number): EventStory {
  const event = run.events[index];
  const changes = event.ids.slice(0, Object.keys(event.bodies).length).map((id) => event.bodies[id]);
  const { clauses, facts } =
    tellGroupEvent(scenario, run, index) ??
    (TELLERS[event.type as BilliardsEventType] ?? tellPlace)(scenario, event, changes);
  return {
    sentence: [eventTitle(scenario, event), ...clauses].join(', '),
    facts: [...facts, ...energyFacts(scenario, event)],
  };
}
