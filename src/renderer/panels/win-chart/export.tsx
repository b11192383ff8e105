import type { ReactElement } from 'react';
import type { Cell } from '../../../core/formats/csv';
import { ExportButton, plainText } from '../../plot';
import type { WinPoint } from '.';

interface ExportProps {
  side: string;
  points: WinPoint[];
  /** In place of a row for each point. */
  rows?(): Cell[][];
}

/** The window draws this chart by hand, to be steered by keys. A file gets it from plotly. */
export function WinChartExport({ side, points, rows }: ExportProps): ReactElement {
  const x = points.map((_, at) => at + 1);
  const y = points.map(({ win }) => (win === undefined ? null : 100 * win));
  const text = points.map(({ mark = '' }) => plainText(mark));
  const ticked = x.filter((at) => points[at - 1].tick);
  const xaxis =
    ticked.length < points.length
      ? { tickvals: ticked, ticktext: ticked.map((at) => plainText(points[at - 1].tick!)) }
      : { title: { text: 'Before shot' }, dtick: Math.ceil(points.length / 20) };
  return (
    <ExportButton
      what="the chance of winning"
      name="Chance of winning"
      figure={() => ({
        data: [{ type: 'scatter', mode: 'text+lines+markers', x, y, text, textposition: 'top center' }],
        layout: {
          xaxis,
          yaxis: { title: { text: `${plainText(side)} wins` }, range: [0, 105], ticksuffix: ' %' },
        },
      })}
      rows={() =>
        rows?.() ?? [
          ['Position', 'Side to play', `${side} wins`, 'Mark'],
          ...points.map((point) => [point.name, point.side, point.win, point.mark]),
        ]
      }
    />
  );
}
