// Records by the balls' ids. V8 keeps a key such as "3" apart from named ones, and takes as long to make room for the first
// of them as the engine takes over an event. Copying an object that has the room already is several times quicker.
import { numberedBalls } from '../ball-kinds';
import type { Ball } from './ball';

const IDS = numberedBalls(15);
const NUMBERS = new Map(IDS.map((id) => [id, Number(id)]));
/** JSON.parse leaves no spare room to be copied. */
const BLANKS: object[] = [{}, ...IDS.map((id) => JSON.parse(`{"${id}":null}`) as object)];

/** From 1 to 15, or 0 for any other id. */
export const numberOf = (id: string): number => NUMBERS.get(id) ?? 0;

/** The caller must give a value to the ball of that number, which should be the highest. */
export const recordUpTo = <Value>(number: number): Record<string, Value> => ({ ...BLANKS[number] });

/** Each kind of key has a statement of its own, which V8 then knows what to expect of. */
export function put<Value>(record: Record<string, Value>, { id, number }: Ball, value: Value): void {
  if (number > 0) record[number] = value;
  else if (id === 'cue') record.cue = value;
  else record[id] = value;
}

export function recordOf<Value>(ball: Ball, value: Value): Record<string, Value> {
  if (ball.id === 'cue') return { cue: value };
  const record = recordUpTo<Value>(ball.number);
  put(record, ball, value);
  return record;
}
