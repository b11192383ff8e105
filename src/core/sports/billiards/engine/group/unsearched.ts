import type { Ball } from '../ball';
import type { World } from '../world';
import type { Member } from './member';

/** The balls that a search of a group has not yet looked round, so that it looks at each pair once. */
export class Unsearched {
  /** The indexes of the balls that the latest `searchRound` found, in order. */
  found = new Int32Array(0);
  /** x, y and radius of each ball. One that is out of the search has NaN, which is near nothing. */
  private places = new Float64Array(0);
  private count = 0;
  private gap = 0;

  /** A ball that is no member is where its parabola has it at `time`. */
  load({ balls, count, includesBalls }: World, memberOf: (Member | undefined)[], time: number, gap: number): void {
    if (this.found.length < count) [this.found, this.places] = [new Int32Array(count), new Float64Array(3 * count)];
    const { places } = this;
    this.count = includesBalls ? count : 0;
    this.gap = gap;
    for (let i = 0; i < count; i++) {
      const ball = balls[i];
      const member = memberOf[i];
      places[3 * i] = member ? member.x : ball.xAfter(time - ball.clock);
      places[3 * i + 1] = member ? member.y : ball.yAfter(time - ball.clock);
      places[3 * i + 2] = ball.onTable || ball.inGroup ? ball.radius : NaN;
    }
  }

  /** Takes the ball out, and returns how many of the rest are within the gap of it. */
  searchRound({ index, radius }: Ball): number {
    const { found, places, count, gap } = this;
    const x = places[3 * index];
    const y = places[3 * index + 1];
    places[3 * index + 2] = NaN;
    let size = 0;
    for (let i = 0; i < count; i++) {
      found[size] = i;
      size += +((places[3 * i] - x) ** 2 + (places[3 * i + 1] - y) ** 2 < (radius + places[3 * i + 2] + gap) ** 2);
    }
    return size;
  }
}
