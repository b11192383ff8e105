import type { Obstacle } from './obstacles';
import type { Ball } from './ball';

/** Bodies nearer than this touch, m. */
export const TOUCH = 1e-9;
/** Closing speeds below this are rounding, m/s. */
export const CREEP = 1e-9;
/** A path that passes this far from touching needs no closer look, m. */
export const WIDE = 1e-6;

/** Whether a gap that is negative now will open before it turns back. */
export const comesClear = (gap: number, speed: number, acceleration: number): boolean =>
  speed > 0 && speed * speed >= 2 * acceleration * gap;

/**
 * When a gap of g + v t + a t²/2 first closes, or Infinity. Bodies that touch meet at once if they are closing, and
 * otherwise when they have come back. If they rest against each other, they meet once they have sunk in by `TOUCH`.
 */
export const timeToClose = (gap: number, speed: number, acceleration: number): number => {
  if (gap <= TOUCH) {
    if (speed < -CREEP) return 0;
    if (speed <= CREEP) gap = TOUCH;
    else if (!comesClear(gap, speed, acceleration)) gap = 0;
  }
  const discriminant = speed * speed - 2 * acceleration * gap;
  // Each form of the root is the one that does not subtract nearly equal numbers.
  if (speed < 0) return discriminant < 0 ? Infinity : (2 * gap) / (Math.sqrt(discriminant) - speed);
  return acceleration < 0 ? (speed + Math.sqrt(discriminant)) / -acceleration : Infinity;
};

/** A contact that lies ahead. */
export class Meeting {
  /** From the ball's clock, s. */
  wait = 0;
  /** Between balls, along the line of centres, m/s. */
  closingSpeed = 0;
}

/**
 * Finds when a ball first touches something round: the first closing root of the quartic |r(t)|² = reach², where r is
 * one centre as seen from the other. A search looks `horizon` seconds ahead of the ball's clock, and gives null if
 * nothing is met by then. Its answer holds until the next search.
 *
 * r(t) and the horizon live in fields, and the answer is reused, because V8 allocates for each fractional number that passes to or
 * from a function which it has not inlined, but overwrites a field in place.
 */
export class Approach {
  private x = 0;
  private y = 0;
  private z = 0;
  private vx = 0;
  private vy = 0;
  private vz = 0;
  private ax = 0;
  private ay = 0;
  private az = 0;
  /** The distance between the centres at contact, m. */
  private reach = 0;
  /** Set before a search, s. */
  horizon = 0;
  private readonly meeting = new Meeting();

  toBall(ball: Ball, other: Ball, horizon: number): Meeting | null {
    this.horizon = horizon;
    return this.searchBall(ball, other);
  }

  /** |Δr(t)|² = (R₁ + R₂)². The other ball's clock may lag. */
  searchBall(ball: Ball, other: Ball): Meeting | null {
    const lag = ball.clock - other.clock;
    this.x = other.x + (other.vx + 0.5 * other.ax * lag) * lag - ball.x;
    this.y = other.y + (other.vy + 0.5 * other.ay * lag) * lag - ball.y;
    this.z = other.z + (other.vz + 0.5 * other.az * lag) * lag - ball.z;
    this.vx = other.vx + other.ax * lag - ball.vx;
    this.vy = other.vy + other.ay * lag - ball.vy;
    this.vz = other.vz + other.az * lag - ball.vz;
    this.ax = other.ax - ball.ax;
    this.ay = other.ay - ball.ay;
    this.az = other.az - ball.az;
    this.reach = ball.radius + other.radius;
    return this.search();
  }

  /** A jaw is met by the ball's surface and a pocket by its centre, at the same horizontal distance at any height. */
  searchCircle(ball: Ball, circle: Obstacle): Meeting | null {
    const { vx, vy, ax, ay } = ball;
    const x = ball.x - circle.x;
    const y = ball.y - circle.y;
    const reach = circle.kind === 'pocket' ? circle.radius : circle.radius + ball.radius;
    // Most paths pass well to one side, by the bound of `ballsInTheWay`.
    const drift = 0.25 * (ax * vy - ay * vx) * this.horizon * this.horizon;
    const aside = Math.abs(x * vy - y * vx + drift) - Math.abs(drift);
    if (aside * Math.abs(aside) > (reach + WIDE) * (reach + WIDE) * (vx * vx + vy * vy)) return null;
    this.x = x;
    this.y = y;
    this.vx = vx;
    this.vy = vy;
    this.ax = ax;
    this.ay = ay;
    this.z = this.vz = this.az = 0;
    this.reach = reach;
    return this.search();
  }

  /** The answer for a wait that was found some other way. */
  meetingAfter(wait: number): Meeting {
    this.meeting.wait = wait;
    return this.meeting;
  }

  /**
   * The distance is never less than its projection on the present line of centres, which is a quadratic in time. So no
   * contact can come before that quadratic's root. Stepping to it again and again converges as fast as Newton's method,
   * always from the safe side, so the thinnest graze is not stepped over; and most misses are known after one step.
   */
  private search(): Meeting | null {
    const { ax, ay, az, reach, horizon, meeting } = this;
    let { x, y, z, vx, vy, vz } = this;
    for (let time = 0; ;) {
      const distance = Math.sqrt(x * x + y * y + z * z);
      const gap = distance - reach;
      const speed = (x * vx + y * vy + z * vz) / distance;
      const step = timeToClose(gap, speed, (x * ax + y * ay + z * az) / distance);
      const next = time + step;
      if (!(next <= horizon)) return null;
      if (next === time) {
        meeting.wait = time > 0 && gap > 0 && speed < -CREEP ? time + gap / -speed : time;
        meeting.closingSpeed = -speed;
        return meeting;
      }
      time = next;
      x += (vx + 0.5 * ax * step) * step;
      y += (vy + 0.5 * ay * step) * step;
      z += (vz + 0.5 * az * step) * step;
      vx += ax * step;
      vy += ay * step;
      vz += az * step;
    }
  }
}
