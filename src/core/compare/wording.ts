import type { Point } from '../math/vector';
import { listOf } from '../model/fields';
import { isRecord } from '../model/json-schema';
import { joined } from '../reader/wording';
import {
  formatNumber,
  formatQuantity,
  massUnit,
  RADII_PER_TIP,
  unitOf,
  type Unit,
  type UnitSystem,
} from '../model/units';
import { UNITS } from '../model/units/units';
import { isInPlay } from '../sports';
import type { EventRow } from './align';
import { letterOf, type Comparison, type RestRow, type ShotSummary } from './compare';
import type { InputDifference } from './inputs';

/* A comparison in words, the same in the window and on the command line. */

export const ABSENT = '—';
/** Resting places nearer than this are the same to a player, m. */
const SAME_PLACE = 5e-5;
const MOST_EXTRA_DECIMALS = 10;
const NOISE = 1e-9;
const LONGEST_LIST = 3;

/** A length that reads better in metres or feet than in centimetres or inches. */
const LONG_LENGTH = 'long m';

/** What stands before a member in place of its key: "the 1 in the right foot corner". */
const LEADS: Record<string, string> = { ball: '', stone: '', pocket: 'in ' };

/** The unit of a member of a list's item, such as a stretch of sweeping or a zone. */
function unitOfMember(key: string): string | null {
  if (key === 'from' || key === 'to') return LONG_LENGTH;
  return /^([xy][12]?|radius|height)$/.test(key) ? 'm' : null;
}

function shownUnit(unit: string | null, units: UnitSystem, value: number): Unit | undefined {
  if (unit === 'kg' && units === 'imperial') return massUnit(value, units);
  if (unit === 'radii') return { symbol: 'tips', size: RADII_PER_TIP, decimals: 2 };
  if (unit === LONG_LENGTH) return units === 'metric' ? UNITS.length.metre : UNITS.length.foot;
  return unit === 'm' ? unitOf('length', units) : unit === 'm/s' ? unitOf('speed', units) : undefined;
}

function numberText(value: number, unit: string | null, units: UnitSystem, extraDecimals: number): [string, string] {
  const shown = shownUnit(unit, units, value);
  // A small constant, such as a rolling friction of 0.0065, keeps three digits of its own.
  const decimals = Math.abs(value) < NOISE ? 3 : Math.max(3, 2 - Math.floor(Math.log10(Math.abs(value))));
  if (!shown) return [formatNumber(value, decimals + extraDecimals).replace(/\.?0+$/, ''), unit ?? ''];
  return [formatNumber(value / shown.size, shown.decimals + extraDecimals), shown.symbol];
}

function valueText(value: unknown, unit: string | null, units: UnitSystem, extraDecimals: number): string {
  const text = (member: unknown, ownUnit: string | null): string => valueText(member, ownUnit, units, extraDecimals);
  const list = listOf(value);
  if (list.length > 0 && list.every((item) => typeof item === 'number')) {
    const parts = list.map((item) => numberText(item, unit, units, extraDecimals));
    const [[, symbol]] = parts;
    return parts.map(([digits]) => digits).join(', ') + (symbol === '' || symbol === '°' ? symbol : ` ${symbol}`);
  }
  if (value === null) return ABSENT;
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  if (isRecord(value)) {
    const members = Object.entries(value);
    const lead = (key: string): string => (Object.hasOwn(LEADS, key) ? LEADS[key] : `${key} `);
    return members.map(([key, member]) => lead(key) + text(member, unitOfMember(key))).join(' ');
  }
  if (!Array.isArray(value)) return String(value);
  if (value.length > LONGEST_LIST && isRecord(value[0])) return `${value.length} items`;
  return value.map((item) => text(item, unit)).join('; ') || 'none';
}

/** In the user's units, with as many decimals as it takes to show that the values differ. */
export function inputTexts({ values, names = values, unit }: InputDifference, units: UnitSystem): string[] {
  const texts = (extraDecimals: number): string[] => names.map((value) => valueText(value, unit, units, extraDecimals));
  const distinct = new Set(texts(MOST_EXTRA_DECIMALS)).size;
  let extraDecimals = 0;
  while (new Set(texts(extraDecimals)).size < distinct) extraDecimals++;
  return texts(extraDecimals);
}

const lengthText = (value: number, units: UnitSystem): string => formatQuantity({ kind: 'length', value }, units);

function placeText({ x, y }: Point, units: UnitSystem): string {
  const { symbol, size, decimals } = unitOf('length', units);
  return `${formatNumber(x / size, decimals)}, ${formatNumber(y / size, decimals)} ${symbol}`;
}

/** The first shot's place, and how far from it the others are. */
export function restTexts({ places, distances, exits }: RestRow, units: UnitSystem): string[] {
  return places.map((place, i) => {
    const gap = distances[i];
    if (!place) return ABSENT;
    if (!isInPlay(place)) return exits[i] ?? place.state.replaceAll('_', ' ');
    if (i === 0 || gap === null) return placeText(place, units);
    return gap < SAME_PLACE ? 'the same' : `${lengthText(gap, units)} away`;
  });
}

/** The bodies that do not end alike in all the shots. */
export const differingRests = ({ rests }: Comparison): RestRow[] =>
  rests.filter(({ places, distances, exits }) =>
    places.some((place, i) => {
      const first = places[0];
      if (distances[i] !== null) return distances[i] >= SAME_PLACE;
      return place?.state !== first?.state || exits[i] !== exits[0];
    }),
  );

/** The other program whose run this is, if it is not Shotbench's own. */
export const recorderOf = ({ engine }: ShotSummary): string | undefined => (/^\d/.test(engine) ? undefined : engine);

const rowTime = ({ events }: EventRow): number => Math.min(...events.map((event) => event?.time ?? Infinity));

export const secondsText = (time: number): string => `${formatNumber(time, 3)} s`;

/** One thing that happens, and when it does in each shot. */
export interface EventLine {
  /** The index in the comparison's `events`. A row has a line for each different event in it. */
  row: number;
  title: string;
  times: (number | null)[];
}

export function eventLines({ events }: EventRow, row: number): EventLine[] {
  const titles = new Set(events.flatMap((event) => event?.title ?? []));
  const timesOf = (title: string): EventLine['times'] =>
    events.map((event) => (event?.title === title ? event.time : null));
  return [...titles].map((title) => ({ row, title, times: timesOf(title) }));
}

/** "The shots first part at 1.204 s. A: The 1 drops in the left side pocket. B and C: The 1 hits the foot rail." */
export function divergenceText({ events, firstDivergence }: Comparison): string {
  if (firstDivergence === null) return 'The same things happen in every shot.';
  const row = events[firstDivergence];
  const lines = eventLines(row, firstDivergence);
  const sentences = lines.map(({ title, times }) => {
    const letters = times.flatMap((time, i) => (time === null ? [] : [letterOf(i)]));
    return `${lines.length === 1 ? 'Only in ' : ''}${joined(letters, 'and')}: ${title}.`;
  });
  return `The shots first part at ${secondsText(rowTime(row))}. ${sentences.join(' ')}`;
}
