// Which balls are on in snooker, and what is left to play for.
import { sum } from '../../../../math/number';
import { SNOOKER_COLOURS, SNOOKER_VALUES, snookerBall } from '../../ball-kinds';
import type { GameState } from '../../schema/game';
import { ballName } from '../../words/names';

export const snookerValue = (id: string): number => SNOOKER_VALUES[snookerBall(id)];
export const isRed = (id: string): boolean => snookerBall(id) === 'red';

/** After a red, the player may choose any colour. */
export const isOnAnyColour = ({ on = '' }: GameState): boolean => /^colou?r$/i.test(on);

/** The reds while there are any, then the colours from the yellow up. */
export function lowest(ids: string[]): string[] {
  const values = ids.map(snookerValue);
  const least = Math.min(...values);
  return ids.filter((_, i) => values[i] === least);
}

/** The balls on before any is nominated. */
export function dueBalls(ids: string[], game: GameState): string[] {
  if (game.on === undefined) return lowest(ids);
  const name = game.on.toLowerCase();
  return isOnAnyColour(game) ? ids.filter((id) => !isRed(id)) : ids.filter((id) => snookerBall(id) === name);
}

export function nominees(ids: string[], game: GameState): string[] {
  const due = dueBalls(ids, game);
  if (isOnAnyColour(game)) return due;
  return game.freeBall ? ids.filter((id) => !due.includes(id)) : [];
}

export function ballsOn(ids: string[], game: GameState): string[] {
  if (game.nominated !== undefined) return [game.nominated];
  return game.freeBall && !isOnAnyColour(game) ? ids : dueBalls(ids, game);
}

export const nameOf = (balls: string[]): string =>
  balls.some(isRed) ? 'a red' : balls.length === 1 ? ballName(balls[0]) : 'a colour';

export function describeOn(ids: string[], game: GameState): string {
  const { nominated, freeBall } = game;
  if (isOnAnyColour(game) || !freeBall) return `on ${nameOf(ballsOn(ids, game))}`;
  return `on ${nameOf(dueBalls(ids, game))}, with ${nominated === undefined ? 'a' : `${ballName(nominated)} as the`} free ball`;
}

export function valuesOn(ids: string[]): string[] {
  const kinds = ids.map(snookerBall);
  const colours = SNOOKER_COLOURS.filter((colour) => kinds.includes(colour));
  return [...(kinds.includes('red') ? ['red'] : []), ...(colours.length > 0 ? ['colour'] : []), ...colours];
}

/** The most that can be scored without a foul: the highest colour after each red, and then the colours. */
export function pointsLeft(ids: string[], isOnColour: boolean): number {
  const colours = ids.filter((id) => !isRed(id)).map(snookerValue);
  const highest = Math.max(0, ...colours);
  const reds = ids.length - colours.length;
  return reds * (1 + highest) + (isOnColour ? highest : 0) + sum(colours);
}
