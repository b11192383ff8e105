// A shot's diagram is drawn once, and each frame only moves the bodies over it.
import { sum } from '../../math/number';
import { FILE_LIMITS } from '../../model/file-limits';
import { InputError } from '../../model/input-error';
import { bodyMarkup } from '../svg/bodies';
import { element } from '../svg/markup';
import { documentOf, pageOf, type Page } from '../svg/page';
import { sceneOf, type DiagramLook, type PlayedShot } from '../svg/scene';
import { keyAt, lastMovement, movesOf, type Move } from './moves';
import { around, boxOf, copyBox, FINENESS, isEmpty, overlap, stamp } from './pixels';
import type { Box, Pixels, Rasteriser, Sprite } from './pixels';
import { oneByOne } from '../placed';

export interface FilmOptions extends DiagramLook {
  /** Of a sequence. */
  name?: string;
  /** In pixels, from 400 to 2,000. Default: 800. */
  width?: number;
  /** 1 is as it happens, which is the default unless that would take over two minutes. */
  speed?: number;
}

export interface Frame {
  /** One and the same object for all frames of a shot. */
  picture: Pixels;
  /** All that may differ from the frame before. Undefined for the first of a shot. */
  changed: Box[] | undefined;
  seconds: number;
  /** How far the film has come, from 0 to 1. */
  done: number;
}

export interface Film {
  width: number;
  height: number;
  frames(rasterise: Rasteriser): AsyncGenerator<Frame>;
}

/** A GIF counts in hundredths of a second. */
export const FRAME_SECONDS = 0.04;
const HOLDS = { first: 0.8, last: 1.2 };
const SECONDS = { usual: 120, most: 300 };
const WIDTHS = { usual: 800, most: 2000 };
/** In radii: room for the shadow. */
const SPRITE_REACH = 1.3;

export function checkFilm(count: number, { width = WIDTHS.usual, speed = 1 }: FilmOptions): void {
  if (count > FILE_LIMITS.sequence) {
    throw new InputError(`an animation takes at most ${FILE_LIMITS.sequence} shots, and these are ${count}`);
  }
  if (width > WIDTHS.most) throw new InputError(`width is ${width}; an animation has at most ${WIDTHS.most} pixels`);
  if (!(speed > 0 && speed < Infinity)) throw new InputError(`speed is ${speed}; it must be a number above 0`);
}

/** All the bodies in rows, each in a cell of its own. */
function spriteSheet(moves: Move[], isFlat: boolean): { svg: string; cells: Box[] } {
  const side = 2 * Math.ceil(FINENESS * SPRITE_REACH * Math.max(1, ...moves.map(({ radius }) => radius)));
  const across = Math.ceil(Math.sqrt(moves.length)) || 1;
  const cells = moves.map((_, index) => {
    const [left, top] = [(index % across) * side, Math.floor(index / across) * side];
    return { left, top, right: left + side, bottom: top + side };
  });
  const bodies = moves.map(({ look, radius }, index) => {
    const transform = `translate(${cells[index].left + side / 2} ${cells[index].top + side / 2}) scale(${FINENESS})`;
    return element('g', { transform }, bodyMarkup({ cx: 0, cy: 0, r: radius }, look, isFlat));
  });
  return { svg: documentOf('Bodies', across * side, across * side, bodies), cells };
}

/** Gives the function that brings `picture` to a time of the shot, and says where it has changed it. */
async function projector(
  shot: PlayedShot,
  page: Page,
  picture: Pixels,
  { isFlat, rasterise }: { isFlat: boolean; rasterise: Rasteriser },
): Promise<(time: number) => Box[]> {
  const moves = page.panels.flatMap((panel) => {
    const [left, top] = [Math.ceil(panel.corner.x), Math.ceil(panel.corner.y)];
    const clip = { left, top, right: left + Math.floor(panel.view.width), bottom: top + Math.floor(panel.view.height) };
    return movesOf(shot, panel).map((move) => ({ ...move, corner: panel.corner, clip }));
  });
  const { svg, cells } = spriteSheet(moves, isFlat);
  const sheet = await rasterise(svg);
  picture.data.fill(255).set((await rasterise(page.svg)).data);
  const backdrop = { ...picture, data: picture.data.slice() };
  let before: (Sprite & { box: Box })[] = [];
  return (time) => {
    const now = moves.map(({ keys, corner, clip }, index) => {
      const { x, y, size } = keyAt(keys, time);
      const sprite = { cell: cells[index], x: corner.x + x, y: corner.y + y, size };
      return { ...sprite, box: overlap(boxOf(sprite), clip) };
    });
    const changed = now
      .flatMap(({ x, y, size, box }, index) => {
        const old = before.at(index);
        if (!old) return [box];
        if (old.x === x && old.y === y && old.size === size) return [];
        return isEmpty(overlap(old.box, box)) ? [old.box, box] : [around([old.box, box])];
      })
      .filter((box) => !isEmpty(box));
    const lowestFirst = now.toSorted((a, b) => a.size - b.size);
    for (const box of changed) {
      copyBox(backdrop, picture, box);
      for (const sprite of lowestFirst) stamp(picture, sheet, sprite, overlap(box, sprite.box));
    }
    before = now;
    return changed;
  };
}

/** The shots one after another, each with a pause before the stroke and at rest. */
export function filmOf(given: PlayedShot[], options: FilmOptions = {}): Film {
  const shots = oneByOne(given);
  checkFilm(shots.length, options);
  const durations = shots.map(lastMovement);
  const total = sum(durations);
  const { name, speed = Math.max(1, Math.ceil(total / SECONDS.usual)) } = options;
  if (total / speed > SECONDS.most) {
    const lasting = `at a speed of ${speed} the animation would last ${Math.round(total / speed)} s`;
    throw new InputError(`${lasting}, and at most ${SECONDS.most} s are allowed; choose a higher speed`);
  }
  // Video encoders take only even sizes.
  const even = (size: number): number => 2 * Math.ceil(size / 2);
  const width = even(options.width ?? WIDTHS.usual);
  const pages = shots.map((shot, index) => {
    const own = shot.scenario.name?.replace(/, shot \d+$/, '') || name;
    // A drill's placements are numbered by their names.
    const count = given.length > 1 && `${index + 1} of ${shots.length}`;
    const parts = [own, count, speed !== 1 && `${speed}× speed`];
    const title = parts.filter(Boolean).join(' · ');
    return pageOf([sceneOf([shot], options)], { width, title, captions: true, filming: {} });
  });
  const height = even(Math.max(...pages.map((page) => page.height)));

  async function* frames(rasterise: Rasteriser): AsyncGenerator<Frame> {
    for (const [index, shot] of shots.entries()) {
      const picture = { width, height, data: new Uint8Array(4 * width * height) };
      const show = await projector(shot, pages[index], picture, { isFlat: options.style === 'print', rasterise });
      const last = Math.ceil(durations[index] / speed / FRAME_SECONDS);
      for (let frame = 0; frame <= last; frame++) {
        const changed = show(frame > 0 && frame === last ? Infinity : frame * FRAME_SECONDS * speed);
        const seconds = frame === last ? HOLDS.last : frame === 0 ? HOLDS.first : FRAME_SECONDS;
        const done = (index + (frame + 1) / (last + 1)) / shots.length;
        yield { picture, changed: frame === 0 ? undefined : changed, seconds, done };
      }
    }
  }
  return { width, height, frames };
}
