/* The calls that a skip would think of in a position. Which of them is any good is for the search to say. */
import type { Random } from '../../../math/random';
import { clamp, length2 } from '../../../math/vector';
import { STONE } from '../sheet';
import type { Curler } from './curler';
import type { Call } from './flight';
import { BITING, type House } from './house';

export interface Idea extends Call {
  /** Calls of a family are variations on one another. */
  family: number;
}

export const FAMILY = { draw: 0, guard: 1, freeze: 2, through: 3, tap: 10, hit: 40 };

const TOUCH = 2 * STONE.radius;
const TURNS = [1, -1];
const DRAWS = [
  [0, 0],
  [0, -0.45],
  [0, -1.1],
  [0.45, -0.2],
  [-0.45, -0.2],
  [1.25, -0.3],
  [-1.25, -0.3],
];
const GUARDS = [
  [0, -2.6],
  [0, -4],
  [1, -3],
  [-1, -3],
];
/** The sines of the cuts that roll a shooter a little, and far. */
const ROLLS = [0.25, -0.25, 0.6, -0.6];
const MOST = { inTheHouse: 5, guards: 4, targets: 4 };
/** Friction drags a struck stone along with the shooter, so the cut must be this much finer than the line wanted. */
const THROW = 1.2;

/** `scatter` moves each call by about so many metres and gives a hit any weight, so that asking again gives others. */
export function callsIn(house: House, { flight, reaches }: Curler, random: Random, scatter: number): Idea[] {
  const { x, y } = house;
  const ideas: Idea[] = [];
  const about = (share: number): number => (scatter === 0 ? 0 : share * scatter * random.normal());
  const weighed = (usual: number): number => (scatter === 0 ? usual : random.pick(Object.values(reaches)));
  const add = (family: number, turn: number, reach: number, atX: number, atY: number): void => {
    ideas.push({ turn, reach, broom: flight.through(turn, reach, atX, atY).broom, family });
  };
  const draw = (family: number, atX: number, atY: number): void => {
    for (const turn of TURNS) {
      const reach = atY + about(2);
      add(family, turn, reach, atX + about(1), reach);
    }
  };
  /** So that the stone is sent off at this angle to the right of straight on. */
  const strike = (family: number, stone: number, angle: number, reach: number, turn = random.pick(TURNS)): void =>
    add(
      family + stone,
      turn,
      reach,
      x[stone] - TOUCH * Math.sin(angle) + about(0.3),
      y[stone] - TOUCH * Math.cos(angle),
    );

  const nearestFirst = Array.from({ length: house.count }, (_, at) => at).sort(
    (a, b) => house.squaredDistance(a) - house.squaredDistance(b),
  );
  const inside = nearestFirst.filter((at) => house.squaredDistance(at) <= BITING ** 2).slice(0, MOST.inTheHouse);
  const guards = nearestFirst.filter((at) => y[at] < 0 && !inside.includes(at)).slice(0, MOST.guards);

  for (const [atX, atY] of DRAWS) draw(FAMILY.draw, atX, atY);
  for (const guard of guards) if (Math.abs(x[guard]) > 0.2) draw(FAMILY.draw, clamp(x[guard], -1.5, 1.5), -0.3);
  for (const [atX, atY] of GUARDS) draw(FAMILY.guard, atX, atY);
  for (const stone of inside.slice(0, 2)) draw(FAMILY.guard, x[stone], Math.min(-1.6, y[stone] - 2.2));
  for (const stone of inside.slice(0, 3)) draw(FAMILY.freeze, x[stone], y[stone] - TOUCH - 0.05);
  for (const lane of [1.9, -1.9, 0]) add(FAMILY.through, lane > 0 ? 1 : -1, reaches.control, lane, 0);

  for (const stone of [...inside, ...guards]) {
    const toButton = Math.atan2(-x[stone], -y[stone]);
    const isInside = inside.includes(stone);
    for (const turn of TURNS) {
      if (Math.abs(toButton) < 0.9) {
        strike(
          FAMILY.tap,
          stone,
          THROW * toButton,
          y[stone] + length2(x[stone], y[stone]) / Math.cos(toButton) ** 2 - TOUCH,
          turn,
        );
      }
      strike(FAMILY.hit, stone, 0, weighed(reaches.normal), turn);
      if (!isInside) continue;
      strike(FAMILY.tap, stone, 0, y[stone] + 1 + about(4), turn);
      strike(FAMILY.hit, stone, 0, reaches.hack, turn);
    }
    for (const sine of ROLLS) {
      strike(FAMILY.hit, stone, Math.asin(sine), weighed(Math.abs(sine) > 0.5 ? reaches.peel : reaches.control));
    }
    for (const target of inside.slice(0, MOST.targets)) {
      const angle = Math.atan2(x[target] - x[stone], y[target] - y[stone]);
      if (target === stone) continue;
      if (Math.abs(angle) < 1) strike(FAMILY.hit, stone, THROW * angle, weighed(reaches.peel));
      // The shooter leaves at a right angle to the stone that it hits.
      const carom = angle - (Math.sign(angle) * Math.PI) / 2;
      if (Math.abs(angle) > 0.3 && Math.abs(angle) < 1.7)
        strike(FAMILY.hit, stone, carom - 0.15 * Math.sign(angle), weighed(reaches.peel));
    }
  }
  return ideas;
}
