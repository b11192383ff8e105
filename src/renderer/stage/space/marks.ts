// What is drawn on the ground besides the paths: drawings, zones, resting places and events.
import * as three from 'three';
import type { Point, Vec3 } from '../../../core/math/vector';
import { listOf } from '../../../core/model/fields';
import type { Surface } from '../../../core/model/picture';
import type { RunEvent } from '../../../core/model/run';
import { outlineOf, type Zone } from '../../../core/model/zone';
import { visibleOn } from '../../../core/picture/colour';
import { wrapped } from '../../../core/picture/lettering';
import { INKS } from '../../../core/picture/palette';
import { isInPlay, pictureOf, sportOf, type Scenario } from '../../../core/sports';
import type { Shot } from '../../state';
import type { LineGroup } from '../lines';
import { MOST_DRAWN_EVENTS } from '../pieces';
import { lettering, texture } from './parts';
import { pathsOf } from './paths';

export type Ground = Surface['ground'];
type Hidden = ReadonlySet<string>;

const ARROWHEAD_SPREAD = 0.42;
const LABEL = { size: 1, weight: 600, mostLines: 3 };
const LABEL_EMS = 26;

const towards = ({ x, y }: Point, angle: number, length: number): Point => ({
  x: x + length * Math.cos(angle),
  y: y + length * Math.sin(angle),
});
export const ring = (centre: Point, radius: number): Point[] =>
  Array.from({ length: 49 }, (_, step) => towards(centre, (step * Math.PI) / 24, radius));

export const stroked = (colour: string, lines: Point[][], dash: number[] = [], width: number = 1.5): LineGroup => ({
  ...{ colour, lines, dash, width },
  label: undefined,
  opacity: 1,
});

export function zoneLine(zone: Zone, colour: string): LineGroup {
  const edge = outlineOf(zone);
  return stroked(colour, [[...edge, edge[0]]], [4, 3]);
}

export function labelAt(at: Point, text: string, colour: string, height: number): three.Sprite[] {
  return wrapped(text, LABEL_EMS, LABEL)
    .reverse()
    .map((line, index) => {
      const { map, aspect } = lettering(line, colour);
      const sprite = new three.Sprite(new three.SpriteMaterial({ map, depthWrite: false }));
      sprite.position.set(at.x, at.y, 0);
      sprite.center.set(0.5, -index);
      sprite.scale.set(height * aspect, height, 1);
      return Object.assign(sprite, { renderOrder: 4 });
    });
}

/** The user's drawings and the goal's zones. */
export function drawingsOf(scenario: Scenario, ground: Ground, radius: number): three.Object3D {
  const group = new three.Group();
  const lines = listOf<Zone>(scenario.goal?.leave).map((zone) => zoneLine(zone, INKS[ground].goal));
  for (const drawing of scenario.drawings ?? []) {
    const colour = drawing.colour ?? INKS[ground].drawing;
    if (drawing.kind === 'zone') lines.push(zoneLine(drawing, colour));
    else if (drawing.kind === 'arrow') {
      const { from, to } = drawing;
      const back = Math.atan2(from.y - to.y, from.x - to.x);
      const [left, right] = [-1, 1].map((side) => towards(to, back + side * ARROWHEAD_SPREAD, 1.5 * radius));
      lines.push(stroked(colour, [[from, to, left, to, right]], [], 2));
    } else for (const line of labelAt(drawing, drawing.text, colour, 2 * radius)) group.add(line);
  }
  return group.add(pathsOf(lines, radius));
}

/** A ring where each body that moves will rest. A faint body there, as on the plot, would be taken for the ghost ball. */
export function restingRings({ scenario, run }: Shot, ground: Ground, hidden: Hidden): LineGroup[] {
  return sportOf(scenario)
    .bodies(scenario)
    .flatMap(({ id, radius }) => {
      if (!Object.hasOwn(run.start, id) || hidden.has(id)) return [];
      const [[x, y], end] = [run.start[id].r, run.bodies[id]];
      if (!isInPlay(end) || (end.x === x && end.y === y)) return [];
      return stroked(visibleOn(ground, pictureOf(scenario).look(scenario, id).colour), [ring(end, radius)]);
    });
}

/** Where the event's first body is, of those that are shown. */
export function placeOfEvent({ ids, bodies }: RunEvent, hidden: Hidden): Vec3 | undefined {
  const id = ids.find((candidate) => Object.hasOwn(bodies, candidate) && !hidden.has(candidate));
  return id === undefined ? undefined : bodies[id].before.r;
}

/** The events in which something is touched, each on the ground under it. */
export const contactsOf = ({ run }: Shot, hidden: Hidden): { index: number; place: Vec3 }[] =>
  run.events.slice(0, MOST_DRAWN_EVENTS).flatMap((event, index) => {
    const place = event.ids.length > 1 && !event.inGroup && placeOfEvent(event, hidden);
    return place ? { index, place: [place[0], place[1], 0] } : [];
  });

/** Dots, or rings that show through everything, of one size on the screen. */
export function dotsAt(places: Vec3[], ground: Ground, style: 'dot' | 'ring'): three.Object3D {
  const map = texture(64, 64, (pen) => {
    pen.arc(32, 32, style === 'dot' ? 24 : 27, 0, 2 * Math.PI);
    Object.assign(pen, { strokeStyle: INKS[ground].halo, lineWidth: 9, fillStyle: INKS[ground].mark }).stroke();
    if (style === 'dot') pen.fill();
    else Object.assign(pen, { strokeStyle: INKS[ground].drawing, lineWidth: 5 }).stroke();
  });
  const look = style === 'dot' ? { size: 7 } : { size: 30, depthTest: false };
  const material = new three.PointsMaterial({ map, sizeAttenuation: false, transparent: true, ...look });
  const geometry = new three.BufferGeometry().setFromPoints(places.map((place) => new three.Vector3(...place)));
  return Object.assign(new three.Points(geometry, material), { renderOrder: 5 });
}
