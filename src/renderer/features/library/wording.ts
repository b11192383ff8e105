import { capitalised } from '../../../core/model/text';

const dayOfThisYear = new Intl.DateTimeFormat(undefined, { day: 'numeric', month: 'short' });
const monthOfYear = new Intl.DateTimeFormat(undefined, { month: 'short', year: 'numeric' });
const timeOfDay = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });
const dayAndTime = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** As short as still tells it from the others. */
export function briefTime(iso: string): string {
  const [time, now] = [new Date(iso), new Date()];
  if (time.toDateString() === now.toDateString()) return timeOfDay.format(time);
  return (time.getFullYear() === now.getFullYear() ? dayOfThisYear : monthOfYear).format(time);
}

export const fullTime = (iso: string): string => dayAndTime.format(new Date(iso));

/** "straight-pool" is filed with a hyphen that players do not write. */
export const gameLabel = (game: string): string => capitalised(game).replace('-pool', ' pool');

const LONGEST_IN_MENU = 40;

/** A user's name for something, cut to fit a menu. */
export function menuName(name: string): string {
  const letters = [...name];
  return letters.length > LONGEST_IN_MENU ? `${letters.slice(0, LONGEST_IN_MENU - 1).join('')}…` : name;
}
