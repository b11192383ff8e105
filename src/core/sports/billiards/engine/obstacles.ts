import { clamp, distance, length2, type Point } from '../../../math/vector';
import type { Circle, CushionSegment, Table } from '../table';
import { Box } from './box';
import { BoxIndex } from './box-index';

/**
 * The engine measures x from the table's middle, and reads lengths to the picometre. A layout and its mirror image then
 * differ in signs alone, so that their runs mirror exactly however chaotic they are.
 */
export const toPicometre = (metres: number): number => Math.round(metres * 1e12) / 1e12;
const fromMiddle = (x: number, table: Table): number => toPicometre(x - table.width / 2);

/** `end` is the tip of a segment that no jaw rounds off; `edge` lies outside everything else. */
export type ObstacleKind = 'segment' | 'jaw' | 'end' | 'pocket' | 'edge';

const EVENT_TYPES = {
  segment: 'ball_linear_cushion',
  end: 'ball_linear_cushion',
  jaw: 'ball_circular_cushion',
  pocket: 'ball_pocket',
  edge: 'ball_off_table',
} as const;

/**
 * Anything fixed that a ball can meet. It is in the frame of `Ball`, in metres. All kinds are one class, since V8
 * reads a field fastest where it has only ever seen one layout of object.
 */
export class Obstacle {
  /** The centre of a circle, or the middle of a segment. */
  x = 0;
  y = 0;
  radius = 0;
  /** A segment's unit normal. */
  normalX = 0;
  normalY = 0;
  halfLength = 0;
  /** Of the nose above the cloth. */
  height = 0;
  readonly box = new Box();
  readonly straight: boolean;
  /** What a ball that meets it does, unless it flies over. */
  readonly eventType: (typeof EVENT_TYPES)[ObstacleKind];

  constructor(
    readonly kind: ObstacleKind,
    readonly id: string,
  ) {
    this.straight = kind === 'segment' || kind === 'edge';
    this.eventType = EVENT_TYPES[kind];
  }

  /** The id by which an event names it. The edges have none, since they are no part of the table. */
  get place(): string | null {
    return this.kind === 'edge' ? null : this.id;
  }

  /** The point of a segment, or the centre of a circle, that is nearest to (x, y). */
  nearestTo(x: number, y: number): Point {
    const { normalX, normalY, halfLength } = this;
    const along = clamp((x - this.x) * normalY - (y - this.y) * normalX, -halfLength, halfLength);
    return { x: this.x + along * normalY, y: this.y - along * normalX };
  }
}

/** A table as the engine searches it. */
export interface ObstacleMap {
  table: Table;
  /** The rectangle of the edges, which catch a ball that gets out between the cushions. */
  bounds: Box;
  /** A rectangle that no obstacle enters: nearly all of the bed, on a usual table. */
  open: Box;
  /** In the order of searching. Rails come first, since they most often cut a path short. */
  all: Obstacle[];
  /** Of their boxes. */
  index: BoxIndex;
}

function straight(kind: ObstacleKind, { id, x1, y1, x2, y2, height }: CushionSegment): Obstacle {
  const obstacle = new Obstacle(kind, id);
  const length = length2(x2 - x1, y2 - y1);
  obstacle.x = (x1 + x2) / 2;
  obstacle.y = (y1 + y2) / 2;
  obstacle.normalX = (y1 - y2) / length;
  obstacle.normalY = (x2 - x1) / length;
  obstacle.halfLength = length / 2;
  obstacle.height = height;
  obstacle.box.include(x1, y1, 0).include(x2, y2, 0);
  return obstacle;
}

function round(kind: ObstacleKind, { id, x, y, radius }: Circle, height: number): Obstacle {
  const obstacle = new Obstacle(kind, id);
  obstacle.x = x;
  obstacle.y = y;
  obstacle.radius = radius;
  obstacle.height = height;
  obstacle.box.include(x, y, radius);
  return obstacle;
}

export function endsOf({ id, x, y, normalX, normalY, halfLength, height }: Obstacle): Obstacle[] {
  return [-halfLength, halfLength].map((along) =>
    round('end', { id, x: x + along * normalY, y: y - along * normalX, radius: 0 }, height),
  );
}

function obstaclesOf(table: Table): Obstacle[] {
  const centred = <Part extends Circle>(circle: Part): Part => ({
    ...circle,
    x: fromMiddle(circle.x, table),
    y: toPicometre(circle.y),
  });
  const segments = table.segments
    .map((segment) =>
      straight('segment', {
        ...segment,
        x1: fromMiddle(segment.x1, table),
        y1: toPicometre(segment.y1),
        x2: fromMiddle(segment.x2, table),
        y2: toPicometre(segment.y2),
      }),
    )
    .filter(({ halfLength }) => halfLength > 0);
  const jaws = table.circles.map(centred).map((jaw) => round('jaw', jaw, jaw.height));
  const ends = segments.flatMap(endsOf).filter((end) => !jaws.some((jaw) => distance(end, jaw) <= jaw.radius + 1e-8));
  return [
    ...segments,
    ...jaws,
    ...table.pockets.map((pocket) => round('pocket', centred(pocket), table.noseHeight)),
    ...ends,
  ];
}

/** Obstacles no longer than this are clustered with those as near as this, m. */
const CLUSTER_SIZE = 0.25;

/** The rails, and then each pocket with its jaws and facings. The order settles ties, so results depend on it. */
function inSearchOrder(obstacles: Obstacle[]): Obstacle[] {
  const isRail = ({ halfLength }: Obstacle): boolean => 2 * halfLength > CLUSTER_SIZE;
  const clusters: Obstacle[][] = [];
  for (const obstacle of obstacles.filter((each) => !isRail(each))) {
    const home = clusters.find(([first]) => distance(first, obstacle) < CLUSTER_SIZE);
    if (home) home.push(obstacle);
    else clusters.push([obstacle]);
  }
  return [...obstacles.filter(isRail), ...clusters.flat()];
}

function edgesOf({ minX, minY, maxX, maxY }: Box): Obstacle[] {
  const corners = [
    [minX, minY, minX, maxY],
    [maxX, minY, maxX, maxY],
    [minX, minY, maxX, minY],
    [minX, maxY, maxX, maxY],
  ];
  return corners.map(([x1, y1, x2, y2]) => straight('edge', { id: 'edge', x1, y1, x2, y2, height: 0 }));
}

/** For each box that enters the rectangle, moves in the side that loses least of it. */
function openPartOf(bounds: Box, boxes: Box[]): Box {
  const open = Object.assign(new Box(), bounds);
  for (const { minX, minY, maxX, maxY } of boxes) {
    const [width, length] = [open.maxX - open.minX, open.maxY - open.minY];
    const [left, right] = [(maxX - open.minX) * length, (open.maxX - minX) * length];
    const [bottom, top] = [(maxY - open.minY) * width, (open.maxY - minY) * width];
    const least = Math.min(left, right, bottom, top);
    if (!(least > 0)) continue;
    if (least === left) open.minX = maxX;
    else if (least === right) open.maxX = minX;
    else if (least === bottom) open.minY = maxY;
    else open.maxY = minY;
  }
  return open;
}

/** A ball is then nearly always in front of a segment, which the processor learns to expect. */
function faceTheMiddle(obstacle: Obstacle, table: Table): void {
  if (obstacle.x * obstacle.normalX + (obstacle.y - table.length / 2) * obstacle.normalY <= 0) return;
  obstacle.normalX = -obstacle.normalX;
  obstacle.normalY = -obstacle.normalY;
}

function buildObstacleMap(table: Table): ObstacleMap {
  const obstacles = obstaclesOf(table);
  const margin = table.cushionWidth;
  const bounds = new Box().include(-table.width / 2, 0, margin).include(table.width / 2, table.length, margin);
  for (const { box } of obstacles) bounds.include(box.minX, box.minY, margin).include(box.maxX, box.maxY, margin);
  const all = [...inSearchOrder(obstacles), ...edgesOf(bounds)];
  for (const obstacle of all) faceTheMiddle(obstacle, table);
  const boxes = all.map(({ box }) => box);
  return { table, bounds, open: openPartOf(bounds, boxes), all, index: new BoxIndex(boxes, bounds) };
}

const obstacleMaps = new WeakMap<Table, ObstacleMap>();

export function obstacleMapOf(table: Table): ObstacleMap {
  let obstacleMap = obstacleMaps.get(table);
  if (!obstacleMap) obstacleMaps.set(table, (obstacleMap = buildObstacleMap(table)));
  return obstacleMap;
}
