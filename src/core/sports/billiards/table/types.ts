import type { Point } from '../../../math/vector';

export interface CushionSegment {
  id: string;
  x1: number;
  y1: number;
  x2: number;
  y2: number;
  /** Of the nose above the cloth. */
  height: number;
}

export const endsOf = ({ x1, y1, x2, y2 }: CushionSegment): [Point, Point] => [
  { x: x1, y: y1 },
  { x: x2, y: y2 },
];

export interface Circle {
  id: string;
  x: number;
  y: number;
  radius: number;
}

export interface CushionCircle extends Circle {
  height: number;
}

export interface Table {
  width: number;
  length: number;
  noseHeight: number;
  cushionWidth: number;
  /** Whether the scenario lists its own segments, so that the cushions need not form the rectangle. */
  explicit: boolean;
  /**
   * Rails are `left`, `right`, `bottom` and `top`; a side pocket splits one into `left-lower` and `left-upper`.
   * Facings are named by pocket and side: `bl-facing-left`, `bl-facing-bottom`, `lc-facing-lower`.
   */
  segments: CushionSegment[];
  /** Jaws are named like facings: `bl-jaw-left`, `lc-jaw-upper`. */
  circles: CushionCircle[];
  pockets: Circle[];
}
