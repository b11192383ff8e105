export { ExportButton } from './export';
export { HeatmapExport } from './heatmap-export';
export { loadPlotly, Plot, useHasPlotly } from './plot';
export { plainText, usePlotColours } from './theme';
