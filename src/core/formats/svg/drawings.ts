import type { Point } from '../../math/vector';
import { lightnessOf, visibleOn } from '../../picture/colour';
import { labelLines } from '../../picture/lettering';
import { INKS } from '../../picture/palette';
import type { Drawing } from '../../model/document';
import type { Surface } from '../../model/picture';
import { element, pixels, type Markup } from './markup';
import type { View } from './view';
import { outlineOf, shapeOf, type Zone } from '../../model/zone';

const LABEL_SIZE = 15;
const PALE = 0.7;
const ARROWHEAD = { length: 12, spread: 0.42 };

export function zoneMarkup(zone: Zone, colour: string, view: View): Markup {
  const outline = { stroke: colour, 'stroke-width': 1.5, 'stroke-opacity': 0.75, 'stroke-dasharray': '6 4' };
  const look = { fill: colour, 'fill-opacity': 0.1, ...outline };
  return shapeOf(zone) === 'circle'
    ? element('circle', { ...view.circle(zone, zone.radius), ...look })
    : element('polygon', { points: view.list(outlineOf(zone)), ...look });
}

function arrowMarkup(from: Point, to: Point, stroke: string): Markup {
  const back = Math.atan2(from.y - to.y, from.x - to.x);
  const [left, right] = [back - ARROWHEAD.spread, back + ARROWHEAD.spread].map((angle) => ({
    x: to.x + ARROWHEAD.length * Math.cos(angle),
    y: to.y + ARROWHEAD.length * Math.sin(angle),
  }));
  const at = ({ x, y }: Point): string => `${pixels(x)},${pixels(y)}`;
  const d = `M${at(from)}L${at(to)}M${at(left)}L${at(to)}L${at(right)}`;
  return element('path', { d, fill: 'none', stroke, 'stroke-width': 2.2, 'stroke-linecap': 'round' });
}

export function drawingMarkup(drawing: Drawing, ground: Surface['ground'], view: View): Markup {
  const chosen = drawing.colour ?? INKS[ground].drawing;
  // A pale colour that was chosen for cloth would be lost on white.
  const colour = ground === 'light' && lightnessOf(chosen) > PALE ? visibleOn(ground, chosen) : chosen;
  if (drawing.kind === 'zone') return zoneMarkup(drawing, colour, view);
  if (drawing.kind === 'arrow') return arrowMarkup(view.place(drawing.from), view.place(drawing.to), colour);
  const lines = labelLines(drawing.text, view.place(drawing), LABEL_SIZE, view);
  const halo = { stroke: INKS[ground].halo, 'stroke-width': 3, 'stroke-opacity': 0.6, 'paint-order': 'stroke' };
  const lettering = { 'font-size': LABEL_SIZE, 'font-weight': 600, 'text-anchor': 'middle', fill: colour };
  return element(
    'g',
    {},
    lines.map(({ x, y, text }) => element('text', { x, y: y + LABEL_SIZE / 3, ...lettering, ...halo }, text)),
  );
}
