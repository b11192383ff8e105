import { distance, length3, nearestOnSegment, type Point } from '../../../math/vector';
import { problemAt, type Problem } from '../../../model/problem';
import { metres, phrase, type Phrase } from '../../../model/units/phrase';
import { ALLOWED_OVERLAP } from '../constants';
import { obstacleMapOf } from '../engine/obstacles';
import { paramsOf } from '../equipment';
import type { BilliardsScenario } from '../schema';
import { endsOf, tableOf, type CushionSegment, type Table } from '../table';
import { ballName } from '../words/names';

interface Placed extends Point {
  index: number;
  id: string;
  z: number;
  radius: number;
}

/** An overlap of exactly what is allowed must not fail through rounding. */
const tooDeep = (overlap: number): boolean => overlap > ALLOWED_OVERLAP + 1e-12;
const millimetres = (length: number): string => `${Number((length * 1000).toPrecision(3))} mm`;

const problemWith = (ball: Placed, complaint: string, said: Phrase): Problem =>
  problemAt(['balls', ball.index], `(ball ${JSON.stringify(ball.id)}) ${complaint}`, [
    `${ballName(ball.id)} would `,
    ...said,
  ]);

const overlapping = (ball: Placed, what: string, name: string, overlap: number): Problem =>
  problemWith(
    ball,
    `overlaps ${what} by ${millimetres(overlap)}; they may touch, to within 0.001 mm`,
    phrase`overlap ${name} by ${metres(overlap)}.`,
  );

function crosses(from: Point, to: Point, segment: CushionSegment): boolean {
  const turn = (a: Point, b: Point, c: Point): number => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
  const [a, b] = endsOf(segment);
  return turn(from, to, a) * turn(from, to, b) < 0 && turn(a, b, from) * turn(a, b, to) < 0;
}

const inRectangle = ({ x, y }: Point, table: Table): boolean =>
  x >= 0 && x <= table.width && y >= 0 && y <= table.length;

function isOnTable(ball: Placed, table: Table): boolean {
  if (inRectangle(ball, table)) return true;
  const { bounds } = obstacleMapOf(table);
  const x = ball.x - table.width / 2;
  if (x <= bounds.minX || x >= bounds.maxX || ball.y <= bounds.minY || ball.y >= bounds.maxY) return false;
  // A ball can hang in the mouth of a pocket, just behind the nose line.
  const middle = { x: table.width / 2, y: table.length / 2 };
  const inMouth = table.pockets.some(
    (pocket) =>
      distance(ball, pocket) < pocket.radius + 2 * ball.radius && distance(ball, middle) < distance(pocket, middle),
  );
  return (table.explicit || inMouth) && !table.segments.some((segment) => crosses(ball, middle, segment));
}

const UNITS: [name: string, metres: number][] = [
  ['centimetres', 0.01],
  ['millimetres', 0.001],
];

function offTable(ball: Placed, balls: Placed[], table: Table): Problem {
  const fits = (size: number): boolean =>
    balls.every(
      ({ x, y, radius }) => Math.min(x, y) * size > radius / 2 && inRectangle({ x: x * size, y: y * size }, table),
    );
  const unit = UNITS.find(([, size]) => fits(size))?.[0];
  const range = (size: number): string =>
    `${Number(ball.radius.toFixed(6))} to ${Number((size - ball.radius).toFixed(6))}`;
  return problemWith(
    ball,
    `is off the table at x ${ball.x}, y ${ball.y}; x may be ${range(table.width)} and y ${range(table.length)}` +
      (unit ? `. The positions look like ${unit}; they must be in metres` : ''),
    phrase`be off the table, which is ${metres(table.width)} by ${metres(table.length)}.`,
  );
}

function cushionProblem(ball: Placed, table: Table): Problem | undefined {
  for (const segment of table.segments) {
    const overlap = ball.radius - distance(ball, nearestOnSegment(ball, ...endsOf(segment)));
    if (tooDeep(overlap)) return overlapping(ball, `the cushion "${segment.id}"`, 'a cushion', overlap);
  }
  for (const circle of table.circles) {
    const overlap = ball.radius + circle.radius - distance(ball, circle);
    if (tooDeep(overlap)) return overlapping(ball, `the cushion "${circle.id}"`, 'a jaw', overlap);
  }
  return undefined;
}

function pocketProblem(ball: Placed, table: Table): Problem | undefined {
  if (ball.z - ball.radius > table.noseHeight) return undefined;
  const pocket = table.pockets.find((circle) => tooDeep(circle.radius - distance(ball, circle)));
  return (
    pocket &&
    problemWith(
      ball,
      `is inside the pocket "${pocket.id}"; move it onto the cloth, or leave it out`,
      phrase`be inside a pocket: move it first.`,
    )
  );
}

function tableProblems(balls: Placed[], scenario: BilliardsScenario): Problem[] {
  const table = tableOf(scenario.table);
  const { cushion = true, pocket = true } = scenario.physics?.include ?? {};
  const problems: Problem[] = [];
  for (const ball of balls) {
    const fromRails = Math.min(ball.x, ball.y, table.width - ball.x, table.length - ball.y);
    if (typeof scenario.table === 'string' && fromRails > 0.05 + ball.radius) continue;
    const problem =
      (cushion && (isOnTable(ball, table) ? cushionProblem(ball, table) : offTable(ball, balls, table))) ||
      (pocket && pocketProblem(ball, table));
    if (problem) problems.push(problem);
  }
  return problems;
}

/** Each ball is blamed for one overlap at most, so that a heap of balls does not give a heap of messages. */
function overlapProblems(balls: Placed[]): Problem[] {
  const problems: Problem[] = [];
  for (const ball of balls) {
    for (let i = 0; i < ball.index; i++) {
      const other = balls[i];
      const overlap = ball.radius + other.radius - length3(ball.x - other.x, ball.y - other.y, ball.z - other.z);
      if (!tooDeep(overlap)) continue;
      problems.push(overlapping(ball, `ball ${JSON.stringify(other.id)}`, ballName(other.id), overlap));
      break;
    }
  }
  return problems;
}

/** Balls that are off the table, in a pocket, or inside a cushion or each other. */
export function layoutProblems(scenario: BilliardsScenario): Problem[] {
  const balls = scenario.balls.map((spec, index) => {
    const radius = paramsOf(scenario, spec).R;
    return { index, id: spec.id, x: spec.x, y: spec.y, z: Math.max(spec.z ?? radius, radius), radius };
  });
  const problems = tableProblems(balls, scenario);
  return scenario.physics?.include?.ball === false ? problems : problems.concat(overlapProblems(balls));
}
