import { Download } from 'lucide-react';
import type { Data, Layout, PlotlyHTMLElement } from 'plotly.js';
import type { ReactElement, RefObject } from 'react';
import type { Cell } from '../../core/formats/csv';
import { InputError } from '../../core/model/input-error';
import { host } from '../bridge';
import { IconButton, Menu, toast, type MenuItem } from '../ui';
import { loadPlotly } from './plot';
import { themedLayout, usePlotColours, type PlotColours } from './theme';

const PNG_SCALE = 3;
/** Of a figure that is drawn for its file, in pixels. */
const PAGE = { width: 900, height: 450, margin: { l: 72, r: 20, t: 20, b: 48 } };

interface Figure {
  data: Data[];
  layout: Partial<Layout>;
}

function shownIn(within: HTMLElement | null): Figure {
  const plot = within?.querySelector<PlotlyHTMLElement>('.js-plotly-plot');
  if (!plot) throw new InputError('There is no plot to export yet.');
  return { data: plot.data, layout: plot.layout };
}

function cellsOf(table: HTMLTableElement | null): Cell[][] {
  if (!table) throw new InputError('There is no table to export yet.');
  const textOf = (cell: HTMLElement): string => cell.textContent.trim();
  return [...table.rows].map(({ cells }) => [...cells].map(textOf));
}

async function save(name: string, extension: string, bytes: Uint8Array): Promise<void> {
  const filters = [{ name: extension.toUpperCase(), extensions: [extension] }];
  if (await host.saveFile({ name: `${name}.${extension}`, filters, bytes })) toast('Exported.');
}

export async function saveCsv(name: string, rows: Cell[][]): Promise<void> {
  const { tableCsv } = await import('../../core/formats/csv');
  await save(name, 'csv', new TextEncoder().encode(tableCsv(rows)));
}

/** On an opaque ground, so that its words can be read wherever it is put. */
async function savePlot(name: string, plot: Figure, format: 'svg' | 'png', { panel }: PlotColours): Promise<void> {
  const { width = 700, height = 450 } = plot.layout;
  const figure = { data: plot.data, layout: { ...plot.layout, paper_bgcolor: panel } };
  const scale = format === 'png' ? PNG_SCALE : 1;
  const address = await (await loadPlotly()).toImage(figure, { format, width, height, scale });
  const content = address.slice(address.indexOf(',') + 1);
  const bytes =
    format === 'svg'
      ? new TextEncoder().encode(decodeURIComponent(content))
      : Uint8Array.from(atob(content), (byte) => byte.charCodeAt(0));
  await save(name, format, bytes);
}

interface ExportProps {
  /** What is exported, for the button's label: "the histogram". */
  what: string;
  /** The file's name, without its ending. Any text will do. */
  name: string;
  /** An element that holds a `Plot`, which is offered as SVG and PNG. */
  plot?: RefObject<HTMLElement | null>;
  /** In place of `plot`, where the window draws the axes or the legend by other means. */
  figure?(): Figure;
  /** In place of `rows`, for a small table whose cells are worth having as they are shown. */
  table?: RefObject<HTMLTableElement | null>;
  /** A table, headings first, which is offered as CSV. Text is kept from being run as a formula. */
  rows?(): Cell[][] | Promise<Cell[][]>;
}

/** The one way in which a table or a plot leaves the window. */
export function ExportButton({
  what,
  name,
  plot,
  figure,
  table,
  rows = table && (() => cellsOf(table.current)),
}: ExportProps): ReactElement {
  const colours = usePlotColours();
  function toDraw(): Figure {
    if (!figure) return shownIn(plot!.current);
    const { data, layout } = figure();
    return { data, layout: themedLayout({ ...layout, ...PAGE }, colours) };
  }
  const pictures = (plot || figure ? (['svg', 'png'] as const) : []).map((format) => ({
    label: `Picture as ${format.toUpperCase()}…`,
    run: () => savePlot(name, toDraw(), format, colours),
  }));
  const numbers: MenuItem[] = rows ? [{ label: 'Numbers as CSV…', run: async () => saveCsv(name, await rows()) }] : [];
  return (
    <Menu items={() => [...pictures, ...numbers]}>
      <IconButton icon={Download} label={`Download ${what}`} />
    </Menu>
  );
}
