import { clamp, type Point } from '../../../core/math/vector';
import type { Size } from '../../../core/vision/camera';

/** Where a photo lies in its view: the view's pixel of its top left corner, and the view's pixels to one of its own. */
export interface Framing extends Point {
  scale: number;
}

/** All of the outline and the bodies. Without one, all of the photo, with room around it for a corner that is out of frame. */
export function fitted(view: Size, photo: Size, corners: Point[], marks: { u: number; v: number }[]): Framing {
  const [points, share] =
    corners.length === 4
      ? [[...corners, ...marks.map(({ u, v }) => ({ x: u, y: v }))], 0.84]
      : [
          [
            { x: 0, y: 0 },
            { x: photo.width, y: photo.height },
          ],
          0.78,
        ];
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const scale = share * Math.min(view.width / (right - left + 1), view.height / (bottom - top + 1));
  return { scale, x: (view.width - scale * (left + right)) / 2, y: (view.height - scale * (top + bottom)) / 2 };
}

export function zoomed({ x, y, scale }: Framing, factor: number, about: Point): Framing {
  const by = clamp(scale * factor, 0.02, 20) / scale;
  return { scale: scale * by, x: about.x + by * (x - about.x), y: about.y + by * (y - about.y) };
}

export const inView = ({ x, y, scale }: Framing, pixel: Point): Point => ({
  x: x + scale * pixel.x,
  y: y + scale * pixel.y,
});
export const inPhoto = ({ x, y, scale }: Framing, point: Point): Point => ({
  x: (point.x - x) / scale,
  y: (point.y - y) / scale,
});
