import type { Data, Layout, Shape as PlotShape } from 'plotly.js';
import type { Shape } from '../../core/model/picture';
import { pictureOf, surveyOf, type Scenario } from '../../core/sports';

/** Plotly's lines are in pixels. About so many stand for the length that is shown. */
const USUAL_PIXELS = 500;
const HEAT: [number, string][] = [
  [0, 'rgba(255, 226, 110, 0.5)'],
  [0.5, 'rgba(255, 150, 40, 0.85)'],
  [1, 'rgba(226, 30, 50, 0.95)'],
];

/** The surface lies lengthwise, as in thumbnails: its y runs to the right, and its x down. */
function plotShape(shape: Shape, pixels: number): Partial<PlotShape> {
  const { fill = 'rgba(0,0,0,0)', stroke, strokeWidth = 0, opacity } = shape;
  const line = { color: stroke, width: stroke ? Math.max(0.5, strokeWidth * pixels) : 0 };
  const paint = { layer: 'below', fillcolor: fill, line, opacity } as const;
  if (shape.kind === 'circle') {
    const { x, y, radius } = shape;
    return { ...paint, type: 'circle', x0: y - radius, x1: y + radius, y0: x - radius, y1: x + radius };
  }
  if (shape.kind === 'rectangle') {
    const { minX, minY, maxX, maxY } = shape.bounds;
    return { ...paint, type: 'rect', x0: minY, x1: maxY, y0: minX, y1: maxX };
  }
  const points = shape.points.map(({ x, y }) => `${y.toFixed(5)},${x.toFixed(5)}`);
  return { ...paint, type: 'path', path: `M${points.join('L')}${shape.kind === 'polygon' ? 'Z' : ''}` };
}

/** A value for each place of a grid: `values` has a row for each x, and null where there is none. */
export interface PlaceValues {
  xs: number[];
  ys: number[];
  values: (number | null)[][];
}

/** The values as colours over the table or the sheet of `table`. `look` adds to the heatmap's trace. */
export function surfaceHeatmap(
  table: Scenario,
  { xs, ys, values }: PlaceValues,
  look: Record<string, unknown> = {},
): { data: Data[]; layout: Partial<Layout> } {
  const { area } = surveyOf(table).layout(table);
  const { bounds, focus, shapes } = pictureOf(table).surface(table);
  const shown = focus ? { ...bounds, minY: area.minY, maxY: area.maxY } : bounds;
  const axis = { visible: false, fixedrange: true, constrain: 'domain' } as const;
  return {
    data: [{ type: 'heatmap', x: ys, y: xs, z: values, zmin: 0, colorscale: HEAT, hoverongaps: false, ...look }],
    layout: {
      xaxis: { ...axis, range: [shown.minY, shown.maxY] },
      yaxis: { ...axis, range: [shown.maxX, shown.minX], scaleanchor: 'x' },
      shapes: shapes.map((shape) => plotShape(shape, USUAL_PIXELS / (shown.maxY - shown.minY))),
    },
  };
}
