// Cheap looks round an impact, which spare nearly all of them the solver.
import type { Ball } from '../ball';
import { Box } from '../box';
import { firstOf, withoutFirst } from '../box-index';
import type { Obstacle } from '../obstacles';
import type { World } from '../world';

/** At least the ball's speed, with no root. */
export const paceOf = (ball: Ball): number => Math.abs(ball.vx) + Math.abs(ball.vy) + Math.abs(ball.vz);

/** How far an impact could reach while it lasts. Its numbers are fields, since V8 allocates for those that are passed. */
export class Reach {
  /** At least the speed of the impact's balls, m/s, and the time that it takes, s. */
  speed = 0;
  time = 0;

  /** Whether another ball is in reach of either of these, whichever way each goes. They may be the same. */
  hasBall(world: World, one: Ball, two: Ball): boolean {
    const { balls, count } = world;
    const partner = two.index;
    const { time } = this;
    const { x, y, clock, index } = one;
    const toTwoX = two.x - x;
    const toTwoY = two.y - y;
    const ownReach = (one.radius > two.radius ? one.radius : two.radius) + this.speed * time;
    // It steps over `one`, and joins its tests, without a branch for the processor to mispredict.
    for (let i = 0; i < count - 1; i++) {
      const other = balls[i + +(i >= index)];
      const { vx, vy } = other;
      const wait = clock - other.clock;
      const across = other.x + (vx + 0.5 * other.ax * wait) * wait - x;
      const along = other.y + (vy + 0.5 * other.ay * wait) * wait - y;
      const reach = (ownReach + other.radius + (Math.abs(vx) + Math.abs(vy)) * time) ** 2;
      const isNear = +(across ** 2 + along ** 2 < reach) | +((across - toTwoX) ** 2 + (along - toTwoY) ** 2 < reach);
      if ((isNear & +(other.index !== partner)) !== 0 && other.onTable) return world.includesBalls;
    }
    return false;
  }

  countCushions(world: World, ball: Ball): number {
    const reach = ball.radius + this.speed * this.time;
    if (world.obstacleMap.open.holds(ball.x, ball.y, reach)) return 0;
    return world.group.surroundings.around(world, ball, reach).length;
  }
}

/** Finds the obstacles round a place. Its answer holds until the next search. */
export class Surroundings {
  private readonly box = new Box();
  private readonly found: Obstacle[] = [];

  /** Those whose bounds come within `reach` of the place, in an order that a mirror leaves as it is. */
  around(world: World, place: { x: number; y: number }, reach: number): Obstacle[] {
    const { box, found } = this;
    box.minX = place.x - reach;
    box.maxX = place.x + reach;
    box.minY = place.y - reach;
    box.maxY = place.y + reach;
    if (found.length > 0) found.length = 0;
    const { all, index } = world.obstacleMap;
    const cells = index.cellsOf(box);
    for (let word = 0; word < index.words; word++) {
      for (let near = index.near(cells, word); near !== 0; near = withoutFirst(near)) {
        const obstacle = all[firstOf(near, word)];
        if (box.meets(obstacle.box) && world.includes(obstacle)) found.push(obstacle);
      }
    }
    return found.length > 1 ? found.sort((a, b) => a.y - b.y || Math.abs(a.x) - Math.abs(b.x)) : found;
  }
}
