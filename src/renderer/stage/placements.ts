import type { Point } from '../../core/math/vector';
import { drillOf, laidOut } from '../../core/model/drill';
import { middleOf, type Zone } from '../../core/model/zone';
import { shownPlacement, variedIn } from '../../core/run/placements';
import { sportOf, techniqueOf, type Scenario } from '../../core/sports';
import { sportViewOf } from '../slots/installed';

export interface PlacementFigure {
  isShown: boolean;
  bodies: (Point & { id: string; radius: number })[];
  zones: Zone[];
  /** What its number stands by. */
  anchor: (Point & { radius?: number }) | undefined;
}

/** What sets each placement of a drill apart from the others. None for a shot that is no drill. */
export function placementFigures(shot: Scenario): PlacementFigure[] {
  const placements = drillOf(shot)?.placements;
  if (!placements) return [];
  const [shown, { ids, keys }] = [shownPlacement(shot), variedIn(shot)];
  return placements.map((placement, index) => {
    const placed = laidOut(shot, sportOf(shot).drills!, placement);
    const bodies = sportViewOf(shot)
      .placedBodies(placed)
      .filter(({ id }) => ids.includes(id));
    const zones = keys.includes('goal') ? techniqueOf(shot).zones(placed) : [];
    return { isShown: index === shown, bodies, zones, anchor: bodies.at(0) ?? zones.map(middleOf).at(0) };
  });
}
