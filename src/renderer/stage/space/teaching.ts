// What a lesson lays over the shot: a diamond system, and the other placements of a drill.
import * as three from 'three';
import { GUIDE_INKS, INKS } from '../../../core/picture/palette';
import { pictureOf, type Scenario } from '../../../core/sports';
import type { LineGroup } from '../lines';
import { placementFigures } from '../placements';
import { labelAt, ring, stroked, zoneLine, type Ground } from './marks';
import { pathsOf } from './paths';

/** Numbers stand on the rails, which would hide them on the ground. In a body's radii. */
const ABOVE_THE_RAIL = 1.6;
const NUMBER_RADII = 3.2;

function systemOf(scenario: Scenario, ground: Ground, radius: number): three.Object3D[] {
  const guide = pictureOf(scenario).guide?.(scenario);
  if (!guide) return [];
  const numbers = guide.numbers.flatMap(({ text, role, ...place }) => {
    // The starts share a rail with other numbers, and stand over them.
    const height = ABOVE_THE_RAIL + (role === 'start' ? NUMBER_RADII / 2 : 0);
    return labelAt(place, text, GUIDE_INKS[role], NUMBER_RADII * radius).map((label) =>
      label.translateZ(height * radius),
    );
  });
  return [pathsOf([stroked(GUIDE_INKS.line[ground], guide.lines, [6, 4], 2)], radius), ...numbers];
}

/** Rings, since a faint body would be taken for the ghost ball. */
function placementsIn(shot: Scenario, ground: Ground, radius: number): three.Object3D[] {
  const ink = INKS[ground].drawing;
  const lines: LineGroup[] = [];
  const numbers = placementFigures(shot).flatMap(({ isShown, bodies, zones, anchor }, index) => {
    if (isShown) return [];
    lines.push(...bodies.map((body) => stroked(ink, [ring(body, body.radius)], [3, 3])));
    lines.push(...zones.map((zone) => ({ ...zoneLine(zone, INKS[ground].goal), opacity: 0.4 })));
    return anchor ? labelAt(anchor, String(index + 1), ink, 1.6 * radius) : [];
  });
  return [pathsOf(lines, radius), ...numbers];
}

export const teachingOf = (scenario: Scenario, ground: Ground, radius: number): three.Object3D =>
  new three.Group().add(...systemOf(scenario, ground, radius), ...placementsIn(scenario, ground, radius));
