import { length2 } from '../../../../math/vector';
import { Ball } from '../ball';
import { INERTIA_FACTOR, SLIP_FACTOR, SPIN_FACTOR } from '../inertia';

const NO_BALL = new Ball();

/**
 * A ball while a group impact is worked out. It is a copy, so that a trial which comes to nothing leaves no mark. A
 * member that was never loaded has no inverse mass, and stands for a cushion.
 */
export class Member {
  ball = NO_BALL;
  radius = 0;
  inverseMass = 0;
  /** 1 in the air. 0 on the cloth, where the slate bears the normal forces and `vz` moves nothing until the end. */
  aloft = 0;
  /** When something first pressed on it, from the group's start, s. */
  touchedAt = Infinity;
  /** It lies where it lay, and nothing has touched it. Most of a rack does for most of a break, and is passed over. */
  asleep = false;
  /** The members that it has a contact with, and the cushions. */
  readonly neighbours: object[] = [];

  x = 0;
  y = 0;
  z = 0;
  vx = 0;
  vy = 0;
  vz = 0;
  /** Rω, m/s. */
  rimX = 0;
  rimY = 0;
  rimZ = 0;

  // What this step's contacts add. It is held back so that all see the same velocities, and their order does not count.
  pushed = false;
  dvx = 0;
  dvy = 0;
  dvz = 0;
  dRimX = 0;
  dRimY = 0;
  dRimZ = 0;
  /** The sum of the normal impulses on it in this step and in the last, N s. */
  load = 0;
  lastLoad = 0;

  /** Becomes `ball`, as its parabola has it at `time`. */
  follow(ball: Ball, time: number): this {
    const wait = time - ball.clock;
    const spinPerSpeed = ball.state === 'sliding' ? SPIN_FACTOR : ball.state === 'rolling' ? -1 : 0;
    this.ball = ball;
    this.radius = ball.radius;
    this.inverseMass = 1 / ball.mass;
    this.aloft = ball.aloft ? 1 : 0;
    this.touchedAt = Infinity;
    this.asleep = !ball.moving;
    this.neighbours.length = 0;
    this.x = ball.xAfter(wait);
    this.y = ball.yAfter(wait);
    this.z = ball.zAfter(wait);
    this.vx = ball.vx + ball.ax * wait;
    this.vy = ball.vy + ball.ay * wait;
    this.vz = ball.vz + ball.az * wait;
    this.rimX = ball.radius * ball.wx + spinPerSpeed * ball.ay * wait;
    this.rimY = ball.radius * ball.wy - spinPerSpeed * ball.ax * wait;
    const spinLeft = Math.max(0, Math.abs(ball.wz) - (this.aloft ? 0 : ball.spinDecay * wait));
    this.rimZ = ball.radius * Math.sign(ball.wz) * spinLeft;
    this.dvx = this.dvy = this.dvz = this.dRimX = this.dRimY = this.dRimZ = this.load = this.lastLoad = 0;
    return this;
  }

  /** Takes all that an impact model reads. */
  copyMotion(other: Member): this {
    this.ball = other.ball;
    this.radius = other.radius;
    this.inverseMass = other.inverseMass;
    this.aloft = other.aloft;
    this.x = other.x;
    this.y = other.y;
    this.z = other.z;
    this.vx = other.vx;
    this.vy = other.vy;
    this.vz = other.vz;
    this.rimX = other.rimX;
    this.rimY = other.rimY;
    this.rimZ = other.rimZ;
    return this;
  }

  writeTo(ball: Ball): Ball {
    ball.x = this.x;
    ball.y = this.y;
    ball.z = this.z;
    ball.vx = this.vx;
    ball.vy = this.vy;
    ball.vz = this.vz;
    ball.wx = this.rimX / this.radius;
    ball.wy = this.rimY / this.radius;
    ball.wz = this.rimZ / this.radius;
    return ball;
  }

  /** Adds `share` of a ball's velocity and spin to this step's. */
  addMotion(ball: Ball, share: number): void {
    this.pushed = true;
    this.dvx += share * ball.vx;
    this.dvy += share * ball.vy;
    this.dvz += share * ball.vz;
    this.dRimX += share * ball.wx * this.radius;
    this.dRimY += share * ball.wy * this.radius;
    this.dRimZ += share * ball.wz * this.radius;
  }

  /** Takes up what the step's contacts gave. */
  takeImpulses(): void {
    this.lastLoad = this.load;
    if (this.pushed === false) return;
    this.pushed = false;
    this.vx += this.dvx;
    this.vy += this.dvy;
    this.vz += this.dvz;
    this.rimX += this.dRimX;
    this.rimY += this.dRimY;
    this.rimZ += this.dRimZ;
    this.dvx = this.dvy = this.dvz = this.dRimX = this.dRimY = this.dRimZ = this.load = 0;
  }

  touch(time: number): void {
    this.asleep = false;
    if (time < this.touchedAt) this.touchedAt = time;
  }

  /** Until it is touched, it keeps to its parabola. */
  drift(step: number): void {
    if (this.touchedAt === Infinity) {
      this.vx += this.ball.ax * step;
      this.vy += this.ball.ay * step;
    }
    this.x += this.vx * step;
    this.y += this.vy * step;
    if (this.aloft === 0) return;
    this.vz -= this.ball.params.g * step;
    this.z += this.vz * step;
    if (this.z > this.radius) return;
    this.z = this.radius;
    this.aloft = 0;
  }

  /** The cloth's friction is thousands of times weaker than the contacts, so it is given at the end, for all of `time`. */
  slideFor(time: number): void {
    const slipX = this.vx - this.rimY;
    const slipY = this.vy + this.rimX;
    const slip = length2(slipX, slipY);
    if (this.aloft === 1 || slip === 0) return;
    const perSlip = Math.min((this.ball.params.u_s * this.ball.params.g * time) / slip, 1 / SLIP_FACTOR);
    this.vx -= perSlip * slipX;
    this.vy -= perSlip * slipY;
    this.rimX -= SPIN_FACTOR * perSlip * slipY;
    this.rimY += SPIN_FACTOR * perSlip * slipX;
  }

  /** Of motion, spin and height, J. */
  get energy(): number {
    const { vx, vy, vz, rimX, rimY, rimZ, ball } = this;
    const squares = vx * vx + vy * vy + vz * vz + INERTIA_FACTOR * (rimX * rimX + rimY * rimY + rimZ * rimZ);
    return ball.mass * (0.5 * squares + ball.params.g * (this.z - this.radius));
  }
}
