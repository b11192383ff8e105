import { counted } from '../core/model/text';
import { formatQuantity, type UnitSystem } from '../core/model/units';
import type { Difference, Drift, IntakeReport, ShotDifference } from './library-model';

/* What the window and the command line both say. */

export const shotCount = (count: number): string => counted(count, 'shot');

export function describeIntake({ added, updated, duplicates }: IntakeReport): string {
  const parts = [
    `Added ${shotCount(added)}`,
    updated > 0 && `updated ${updated.toLocaleString('en')}`,
    duplicates > 0 && `${counted(duplicates, 'was', 'were')} already there`,
  ];
  return `${parts.filter(Boolean).join('; ')}.`;
}

const FILING_CHANGES = ['tags', 'collections', 'bin', 'practice'];

/** What differs in the shot itself, and not in how it is filed. */
export const contentChanges = ({ changes = [] }: ShotDifference): string[] =>
  changes.filter((change) => !FILING_CHANGES.includes(change));

/** "tags only here: bank, thin", "in the bin there", where `sides` are "here" and "there". */
export function describeFiling(difference: Difference, sides: [string, string]): string[] {
  if ('group' in difference) {
    const { group, changes } = difference;
    if (changes) return [`${group}: ${changes.join(', ')}`];
    return [group === 'collection' ? 'empty collection' : group];
  }
  const labels = (['tags', 'collections'] as const).flatMap((kind) =>
    (difference[kind] ?? []).map(
      (names, side) => names.length > 0 && `${kind} only ${sides[side]}: ${names.join(', ')}`,
    ),
  );
  const bins = [difference.first, difference.second].map((shot, side) => shot?.binned && `in the bin ${sides[side]}`);
  const practice = difference.changes?.includes('practice') && 'practice records differ';
  return [...labels, ...bins, practice].filter((part) => typeof part === 'string');
}

/** Below these, a distance or a time would be shown as zero. */
const LEAST_SHOWN = { length: 1e-3, time: 1e-3 };

function amount(kind: keyof typeof LEAST_SHOWN, value: number, units?: UnitSystem): string {
  const shown = formatQuantity({ kind, value: Math.max(value, LEAST_SHOWN[kind]) }, units);
  return value < LEAST_SHOWN[kind] ? `less than ${shown}` : shown;
}

export function describeDrift(drift: Drift, units?: UnitSystem): string {
  const { same, savedEngine, engine, firstEvent, timeShift, farthest } = drift;
  if (same) return 'Today’s engine gives the saved run, to within rounding.';
  const events =
    firstEvent === null
      ? `The events are the same, ${amount('time', timeShift)} apart at most`
      : `They part at event ${firstEvent + 1}`;
  const rest = farthest
    ? `“${farthest.id}” rests ${amount('length', farthest.distance, units)} from where it did`
    : 'everything rests where it did';
  return `Today’s engine (${engine}) differs from the saved run (${savedEngine}). ${events}, and ${rest}.`;
}
