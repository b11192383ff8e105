import type { ReactElement } from 'react';
import { currentScenario } from '../state';
import { ExportButton } from './export';
import { surfaceHeatmap, type PlaceValues } from './surface-heatmap';

interface HeatmapProps {
  name: string;
  /** What a value is: "Chance of running out (%)". */
  quantity: string;
  places(): PlaceValues;
}

/** For a heatmap that lies on the open shot's table. */
export function HeatmapExport({ name, quantity, places }: HeatmapProps): ReactElement {
  const colorbar = { title: { text: quantity, side: 'right' }, thickness: 10, outlinewidth: 0 };
  function rows(): (string | number)[][] {
    const { xs, ys, values } = places();
    const cells = xs.flatMap((x, row) => ys.map((y, at) => [+x.toFixed(4), +y.toFixed(4), values[row][at] ?? '']));
    return [['x (m)', 'y (m)', quantity], ...cells];
  }
  return (
    <ExportButton
      what="the heatmap"
      name={name}
      figure={() => surfaceHeatmap(currentScenario(), places(), { colorbar })}
      rows={rows}
    />
  );
}
