// What the pockets of a table accept. Geometry gives a cautious window, and rolling a ball at its edges corrects it.
import { toDegrees, toRadians } from '../../../math/angle';
import { clamp, distance, type Point } from '../../../math/vector';
import { along, bearing, type Disc } from '../aim/layout';
import { pocketEntry } from '../aim/potting';
import { paramsOf } from '../equipment';
import { billiardsPhysics } from '../physics';
import type { BilliardsScenario } from '../schema';
import { tableOf, type Circle, type Table } from '../table';
import type { Opening } from './pots';

/** Pockets are tried from every so many degrees, from this many radii away, at this speed in m/s. */
const TRIED = { degrees: 5, radii: 25, speed: 1.1 };
/** An edge is looked for in steps, from a little inside geometry's. All in radii, across the mouth. */
const EDGE = { step: 0.1, from: -0.2, most: 1.5 };
/** The ghost ball of a ball on the rail may lie this far into the cushion, in radii. */
const INTO_THE_RAIL = 0.25;

export class Pockets {
  readonly table: Table;
  /** By pocket and direction: how far the clockwise and anticlockwise edges lie beyond geometry's, m. */
  private readonly widenings: number[][][];

  constructor(private readonly equipment: Pick<BilliardsScenario, 'table' | 'params' | 'physics'>) {
    this.table = tableOf(equipment.table);
    this.widenings = this.table.pockets.map(() => []);
  }

  /** With `cue`, pockets that lie back towards the cue ball are left out. */
  openingsOf(ball: Disc, cue?: Point): Opening[] {
    const { table } = this;
    const openings: Opening[] = [];
    for (const [at, pocket] of table.pockets.entries()) {
      if (cue && (pocket.x - ball.x) * (ball.x - cue.x) + (pocket.y - ball.y) * (ball.y - cue.y) < 0) continue;
      const entry = pocketEntry(table, ball, pocket);
      if (entry.window <= 0) continue;
      const length = distance(ball, entry.point);
      const from = Math.round(bearing(pocket, ball) / TRIED.degrees);
      const [right, left] = (this.widenings[at][from] ??= this.widening(pocket, from * TRIED.degrees));
      const perMetre = toDegrees(1 / Math.max(length, 10 * ball.radius));
      const direction = entry.direction + (perMetre * (left - right)) / 2;
      const slack = toRadians(clamp(entry.window + perMetre * (left + right), entry.window / 2, 60) / 2);
      const [ux, uy] = [Math.cos(toRadians(direction)), Math.sin(toRadians(direction))];
      const [x, y] = [ball.x - 2 * ball.radius * ux, ball.y - 2 * ball.radius * uy];
      if (Math.min(x, y, table.width - x, table.length - y) < (1 - INTO_THE_RAIL) * ball.radius) continue;
      const mouth = { x: ball.x + length * ux, y: ball.y + length * uy };
      openings.push({ x, y, pocket: pocket.id, ball, mouth, ux, uy, direction, length, slack });
    }
    return openings;
  }

  private widening(pocket: Circle, from: number): number[] {
    const { table, equipment } = this;
    const base: BilliardsScenario = { version: 1, ...equipment, balls: [] };
    const radius = paramsOf(base).R;
    const wanted = along(pocket, from, TRIED.radii * radius);
    const within = (value: number, size: number): number => clamp(value, 1.05 * radius, size - 1.05 * radius);
    const ball = { x: within(wanted.x, table.width), y: within(wanted.y, table.length), radius };
    const { direction, window, point } = pocketEntry(table, ball, pocket);
    const drops = (heading: number): boolean => {
      const { x, y } = along({ x: 0, y: 0 }, heading, TRIED.speed);
      const { events } = billiardsPhysics.trace({
        ...base,
        balls: [{ id: 'ball', x: ball.x, y: ball.y, v: [x, y, 0], w: [-y / radius, x / radius, 0] }],
        physics: { cushion: equipment.physics?.cushion, maxEvents: 12 },
      });
      return events.some(({ type, ids }) => type === 'ball_pocket' && ids[1] === pocket.id);
    };
    if (window <= 0) return [0, 0];
    const perRadius = toDegrees(radius / distance(ball, point));
    return [-1, 1].map((side) => {
      let beyond = EDGE.from;
      while (beyond < EDGE.most && drops(direction + side * (window / 2 + beyond * perRadius))) beyond += EDGE.step;
      return (beyond - EDGE.step) * radius;
    });
  }
}

let latest: { key: string; pockets: Pockets } | undefined;

/** The shots of one game share what has been found. */
export function pocketsOf({ table, params, physics }: BilliardsScenario): Pockets {
  const key = JSON.stringify({ table, params, physics });
  if (latest?.key !== key) latest = { key, pockets: new Pockets(JSON.parse(key) as BilliardsScenario) };
  return latest.pockets;
}
