import type { ReactElement } from 'react';
import { currentScenario } from '../state';
import { ExportButton } from './export';
import { surfaceHeatmap, type PlaceValues } from './surface-heatmap';

/** Nearly every place has some value, and the cloth must show through the low ones. */
const FROM_CLEAR = [
  [0, 'rgba(255, 226, 110, 0)'],
  [0.4, 'rgba(255, 200, 70, 0.75)'],
  [1, 'rgba(226, 30, 50, 0.95)'],
];

interface HeatmapProps {
  name: string;
  /** What a value is: "Chance of running out (%)". */
  quantity: string;
  places(): PlaceValues;
}

/** For a heatmap that lies on the open shot's table. */
export function HeatmapExport({ name, quantity, places }: HeatmapProps): ReactElement {
  const colorbar = { title: { text: quantity, side: 'right' }, thickness: 10, outlinewidth: 0 };
  function figure(): ReturnType<typeof surfaceHeatmap> {
    const all = places();
    const zmax = Math.max(...all.values.flat().map((value) => value ?? 0)) || 1;
    return surfaceHeatmap(currentScenario(), all, { colorbar, colorscale: FROM_CLEAR, zmax });
  }
  function rows(): (string | number)[][] {
    const { xs, ys, values } = places();
    const cells = xs.flatMap((x, row) => ys.map((y, at) => [+x.toFixed(4), +y.toFixed(4), values[row][at] ?? '']));
    return [['x (m)', 'y (m)', quantity], ...cells];
  }
  return <ExportButton what="the heatmap" name={name} figure={figure} rows={rows} />;
}
