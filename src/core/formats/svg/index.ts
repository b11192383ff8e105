import { FILE_LIMITS } from '../../model/file-limits';
import { InputError } from '../../model/input-error';
import type { Run } from '../../model/run';
import { simulate } from '../../run/simulate';
import { recordOf, type Scenario } from '../../sports';
import type { Together } from '../catalogue';
import { documentOf, pageOf } from './page';
import type { Pen } from './paths';
import { checkChoices, sceneOf, scenesOf, type DiagramLook, type PlayedShot } from './scene';
import { stageMarkup } from './stage';
import { lengthened, View } from './view';

export interface DiagramOptions extends DiagramLook {
  /** In pixels, from 400 to 10,000. The height follows from it. Default: 1200. */
  width?: number;
  /** Whether the name, the stroke and the verdict are written. The legend always is. Default: true. */
  captions?: boolean;
}

const WIDTH = 1200;
const THUMBNAIL_PEN: Pen = { lineWidth: 1.3, leastRadius: 2.4, detailed: false };
/** Where a surface has a focus its bodies crowd there, and its markings would swallow smaller ones. */
const LEAST_RADIUS_IN_FOCUS = 4.5;
const THUMBNAIL = { width: 160, height: 88 };

/** A shot as a picture that stands alone: the surface lying lengthwise, with its legend, name, stroke and verdict. */
export function diagramSvg(scenario: Scenario, run: Run, options: DiagramOptions = {}): string {
  const { width = WIDTH, captions = true } = options;
  return pageOf([sceneOf([{ scenario, run }], options)], { width, captions, title: scenario.name }).svg;
}

export function checkTogether(count: number, as: Together): void {
  checkChoices({ as });
  if (count <= FILE_LIMITS[as]) return;
  throw new InputError(`a diagram of a ${as} takes at most ${FILE_LIMITS[as]} shots, and these are ${count}`);
}

/** Shots on one table: numbered as a sequence, or lettered and coloured as a comparison. */
export function togetherSvg(shots: PlayedShot[], as: Together, options: DiagramOptions & { name?: string }): string {
  checkTogether(shots.length, as);
  const { width = WIDTH, captions = true, name } = options;
  // Where a shot's name only repeats the title and its number, the list is clearer without it.
  const listed = shots.map((shot, index) => {
    const { scenario } = shot;
    const isPlain =
      as === 'sequence' && [name, `${name}, shot ${index + 1}`, `Placement ${index + 1}`].includes(scenario.name);
    return { ...shot, scenario: isPlain ? { ...scenario, name: undefined } : scenario };
  });
  const title = name || (as === 'sequence' ? 'Sequence' : 'Comparison');
  return pageOf(scenesOf(listed, as, options), { width, captions, title }).svg;
}

/** 160 by 88 pixels on a clear ground, with no words and with the bodies enlarged. */
export function thumbnailSvg(scenario: Scenario, run: Run): string {
  const { width, height } = THUMBNAIL;
  const position = recordOf(scenario)?.position();
  const scene = sceneOf([position ? { scenario: position, run: simulate(position) } : { scenario, run }], {});
  const { bounds, focus } = scene.surface;
  const view = new View(focus ? lengthened(focus, width / height) : bounds, width, height);
  const pen = focus ? { ...THUMBNAIL_PEN, leastRadius: LEAST_RADIUS_IN_FOCUS } : THUMBNAIL_PEN;
  const stage = stageMarkup(scene, { view, corner: { x: 0, y: 0 }, pen });
  return documentOf(scenario.name || 'Shot', width, height, [stage]);
}
