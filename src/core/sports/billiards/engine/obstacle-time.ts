// Each search looks as far ahead of the ball's clock as the approach's `horizon`, and gives null if nothing is met by then.
import { comesClear, CREEP, timeToClose, TOUCH, WIDE, type Approach, type Meeting } from './approach';
import type { Obstacle } from './obstacles';
import type { Ball } from './ball';

/** How far behind a cushion's reach a ball may be and still count as in front of it: ten times what may overlap, m. */
const SUNK = 1e-5;

/** The distance to the line is the reach, with the foot inside the segment. */
function meetingWithSegment(approach: Approach, ball: Ball, line: Obstacle): Meeting | null {
  const { horizon } = approach;
  const { normalX, normalY } = line;
  const { vx, vy, ax, ay } = ball;
  const x = ball.x - line.x;
  const y = ball.y - line.y;
  const reach = line.kind === 'edge' ? 0 : ball.radius;
  let distance = x * normalX + y * normalY;
  let speed = vx * normalX + vy * normalY;
  let acceleration = ax * normalX + ay * normalY;
  let turn = distance < 0;
  // Only a slide can curve round the end and come at it from the far side.
  for (let sides = ball.state === 'sliding' ? 2 : 1; sides > 0; sides--, turn = true) {
    if (turn) {
      distance = -distance;
      speed = -speed;
      acceleration = -acceleration;
    }
    const gap = distance - reach;
    // It is leaving, and is still in front at the horizon.
    if (speed > CREEP && gap + (speed + 0.5 * acceleration * horizon) * horizon > WIDE && distance > 0) return null;
    // Beyond a segment's end, a ball can come out from behind its line and curve back.
    if (gap < -SUNK && !comesClear(gap, speed, acceleration)) continue;
    const time = timeToClose(gap, speed, acceleration);
    if (!(time <= horizon)) continue;
    const footX = x + (vx + 0.5 * ax * time) * time;
    const footY = y + (vy + 0.5 * ay * time) * time;
    if (Math.abs(footX * normalY - footY * normalX) <= line.halfLength + TOUCH) return approach.meetingAfter(time);
  }
  return null;
}

/** In the air a ball drops once it is inside the circle with its underside below the nose, or else flies out behind. */
function meetingWithPocketInFlight(approach: Approach, ball: Ball, pocket: Obstacle): Meeting | null {
  const x = ball.x - pocket.x;
  const y = ball.y - pocket.y;
  const speedSquared = ball.vx * ball.vx + ball.vy * ball.vy;
  const outside = x * x + y * y - pocket.radius * pocket.radius;
  const along = x * ball.vx + y * ball.vy;
  const root = Math.sqrt(along * along - speedSquared * outside);
  const entry = outside <= 0 ? 0 : (-along - root) / speedSquared;
  if (!(entry >= 0)) return null;
  const exit = speedSquared > 0 ? (root - along) / speedSquared : Infinity;
  const clearance = ball.z - ball.radius - pocket.height;
  const low = clearance + (ball.vz + 0.5 * ball.az * entry) * entry <= 0;
  const descent = (ball.vz + Math.sqrt(Math.max(0, ball.vz * ball.vz - 2 * ball.az * clearance))) / -ball.az;
  const time = low ? entry : Math.min(descent, exit);
  return time <= approach.horizon ? approach.meetingAfter(time) : null;
}

export const meetingWith = (approach: Approach, ball: Ball, obstacle: Obstacle): Meeting | null => {
  if (obstacle.straight === true) return meetingWithSegment(approach, ball, obstacle);
  const overPocket = obstacle.kind === 'pocket' && ball.state === 'airborne';
  return overPocket ? meetingWithPocketInFlight(approach, ball, obstacle) : approach.searchCircle(ball, obstacle);
};

/** The time from the ball's clock until it meets the obstacle, or Infinity if that is past `horizon`. */
export function timeToObstacle(approach: Approach, ball: Ball, obstacle: Obstacle, horizon: number): number {
  approach.horizon = horizon;
  return meetingWith(approach, ball, obstacle)?.wait ?? Infinity;
}
