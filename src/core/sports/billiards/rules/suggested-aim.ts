import { distance } from '../../../math/vector';
import { bearing, layoutOf } from '../aim/layout';
import { lockHolds, presentAim } from '../aim/lock';
import { directPots } from '../aim/potting';
import { aimToPot } from '../aim/refine';
import { lineOfSight } from '../aim/sighting';
import { roundedAim } from '../aim/stroke';
import type { BilliardsScenario } from '../schema';
import { turnOf } from './turn';

const UP_THE_TABLE = 90;

/** Something to start from: at the easiest pot of a ball on, or else at the nearest one that can be seen. */
export function suggestedAim(scenario: BilliardsScenario): number {
  const layout = layoutOf(scenario);
  if (!layout) return UP_THE_TABLE;
  const { cueBall, others } = layout;
  const { ballsOn } = turnOf(scenario);
  const targets = others
    .filter((ball) => ballsOn.includes(ball.id))
    .sort((a, b) => distance(a, cueBall) - distance(b, cueBall));
  if (targets.length === 0) return UP_THE_TABLE;
  const [pot] = directPots(layout, targets);
  const potting = pot && aimToPot(scenario, pot.ball.id, pot.pocket);
  if (potting !== undefined) return roundedAim(potting);
  for (const target of targets) {
    const direction = lineOfSight(layout, target);
    if (direction !== undefined) return roundedAim(direction);
  }
  return roundedAim(bearing(cueBall, targets[0]));
}

/** With a lock on what the stroke does, so that it follows a ball in hand or a change of speed. The stroke is as it was. */
export function lockedOnBallOn(scenario: BilliardsScenario): BilliardsScenario {
  const aim = presentAim(scenario);
  const locked = { ...scenario, aim };
  return aim && turnOf(scenario).ballsOn.includes(aim.ball) && lockHolds(locked) ? locked : scenario;
}
