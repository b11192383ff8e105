// What the features that export have in common: the look of diagrams, and the way to a file.
import * as z from 'zod';
import { create } from 'zustand';
import { FORMATS, GAME_FORMATS, PNG_SCALE, type TextFormat } from '../../core/formats/catalogue';
import type { FileShot } from '../../core/formats/shot-file';
import type { DiagramLook } from '../../core/formats/svg/scene';
import type { WriteOptions } from '../../core/formats/write';
import { SPORT_FORMATS, sportName } from '../../core/sports';
import { call, host } from '../bridge';
import { toast } from '../ui';
import { useSettings } from './settings';
import { levelFor, usePreferences } from './analysis';

export const diagramSettings = z.object({
  print: z.boolean().catch(false),
  grid: z.boolean().catch(false),
  arrows: z.boolean().catch(true),
  byState: z.boolean().catch(false),
});
export type DiagramSettings = z.infer<typeof diagramSettings>;
export const useDiagramSettings = create<DiagramSettings>(() => diagramSettings.parse({}));

/** A switch that is off leaves the format its own default: a drill sheet is white and has the grid anyway. */
export function chosenLook(): DiagramLook {
  const { print, grid, arrows, byState } = useDiagramSettings.getState();
  const { units } = useSettings.getState();
  return {
    units,
    arrows,
    colourBy: byState ? 'state' : 'body',
    ...(print && { style: 'print' }),
    ...(grid && { grid }),
  };
}

export async function drawnOnCanvas(svg: string, scale: number): Promise<OffscreenCanvas> {
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * scale, image.height * scale);
  canvas.getContext('2d', { willReadFrequently: true })!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}

async function pngOf(svg: string): Promise<Uint8Array> {
  const blob = await (await drawnOnCanvas(svg, PNG_SCALE)).convertToBlob({ type: 'image/png' });
  return new Uint8Array(await blob.arrayBuffer());
}

/** Asks where, and writes. */
export async function saveExport(
  { title, extension }: { title: string; extension: string },
  name: string,
  bytes: Uint8Array,
  warnings: string[] = [],
): Promise<void> {
  const filters = [{ name: title, extensions: [extension] }];
  const saved = await host.saveFile({ name: `${name}.${extension}`, filters, bytes });
  if (saved) toast(warnings.length > 0 ? `Exported, but ${warnings.join('; ')}.` : 'Exported.');
}

/** Where several formats share an extension, so that one export does not replace another. */
const nameEnding = (format: string): string =>
  ['events', 'paths', 'player', ...GAME_FORMATS].includes(format) || format in SPORT_FORMATS ? ` ${format}` : '';

/** `options.name` names the file too. */
export async function writeExport(format: TextFormat | 'png', shots: FileShot[], options: WriteOptions): Promise<void> {
  const { text, warnings } = await call('exchange.write', {
    format: format === 'png' ? 'svg' : format,
    shots,
    options: {
      ...options,
      ...chosenLook(),
      skill: levelFor(usePreferences.getState(), sportName(shots[0].scenario)).skill,
    },
  });
  const bytes = format === 'png' ? await pngOf(text) : new TextEncoder().encode(text);
  await saveExport(FORMATS[format], (options.name || 'Shot') + nameEnding(format), bytes, warnings);
}
