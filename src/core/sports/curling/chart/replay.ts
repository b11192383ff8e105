import { distance } from '../../../math/vector';
import { rounded } from '../../../model/variables';
import { DEFAULTS } from '../defaults';
import { teamToThrow } from '../game';
import { iceOf } from '../ice';
import { drawTo } from '../lone-throw';
import { drawToButton } from '../new-end';
import { curlingPhysics } from '../physics';
import type { CurlingScenario, Throw } from '../schema';
import { STONE } from '../sheet';
import { diagramAfter, easedApart, positionAfter, stonesOf, type ScoredEnd } from './ends';

/** A stone that is charted within so many metres of where it lay has not moved. */
const UNMOVED = STONE.radius / 2;

/**
 * The position before an end's stone, counting from 1, with a throw. A stone that moved no other is drawn to where it
 * stopped, if it can get there. A chart says too little of any other, which gets the draw to the button.
 */
export function shotOfStone(
  end: ScoredEnd,
  stone: number,
  ice?: CurlingScenario['ice'],
): { shot: CurlingScenario; isAsCharted: boolean } {
  const position = positionAfter(end, stone - 1);
  const team = teamToThrow(end.game.hammer, stone);
  const withThrow = (thrown: Throw): CurlingScenario => ({
    ...position,
    ...(ice && { ice }),
    stones: easedApart(position.stones),
    throw: thrown,
  });
  const left = stone <= end.throws.length ? stonesOf(diagramAfter(end, stone)) : [];
  const come = left.filter(
    (now) => !position.stones.some((was) => was.team === now.team && distance(was, now) < UNMOVED),
  );
  if (come.length === 1 && come[0].team === team && left.length === position.stones.length + 1) {
    const { turn } = end.throws[stone - 1];
    for (const sign of turn ? [turn === 'clockwise' ? 1 : -1] : [1, -1]) {
      const spin = sign * rounded(DEFAULTS.spin, 2);
      const { broom } = drawTo(iceOf({ ice }), spin, come[0]);
      const shot = withThrow({ team, weight: 'draw', offset: come[0].y, broom: rounded(broom, 3), spin });
      if (distance(curlingPhysics.settle(shot).bodies[DEFAULTS.thrownId], come[0]) < UNMOVED) {
        return { shot, isAsCharted: true };
      }
    }
  }
  return { shot: withThrow(drawToButton({ ice }, team)), isAsCharted: false };
}
