import { length2 } from '../../../math/vector';
import { PRESETS, type BallParams } from '../constants';
import type { BilliardsState } from '../vocabulary';
import { ImpactHistory } from './impact-history';
import { INERTIA_FACTOR, SLIP_FACTOR, SPIN_FACTOR } from './inertia';
import { Prediction } from './prediction';

/** Slip and speed below this are rounding, m/s. */
const STILL = 1e-10;

/**
 * A ball on its own clock: its state at `clock`, and the parabola that it follows from there.
 *
 * The frame is the engine's: x runs across the table from its middle, y along it from the bottom cushion's nose, and z
 * up from the cloth. Scenarios and runs measure x from the left cushion's nose; `World` converts. Vectors are separate
 * numbers so that no step allocates.
 */
export class Ball {
  id = '';
  /** Its place in the scenario's `balls`. */
  index = 0;
  /** Its id as a key of a record: see `numberOf`. */
  number = 0;
  /** Where the scenario puts it, in the scenario's frame, m. */
  givenX = 0;
  givenY = 0;
  params: BallParams = PRESETS['pool-9ft'].ball;
  /** kg and m. Copies of `params.m` and `params.R`, which spare the hot loop a look-up. */
  mass = 0;
  radius = 0;
  /** On the cloth |ωz| falls at 5 u_sp g / 2R, where u_sp is proportional to R; rad/s². */
  spinDecay = 0;
  /** u_s g and u_r g, m/s². */
  private slideBraking = 0;
  private rollBraking = 0;

  state: BilliardsState = 'stationary';
  /** The time to which the numbers below belong, s. */
  clock = 0;
  /** Position of the centre, m. On the cloth z is the radius. */
  x = 0;
  y = 0;
  z = 0;
  /** Velocity, m/s. */
  vx = 0;
  vy = 0;
  vz = 0;
  /** Angular velocity ω, rad/s, right-handed. */
  wx = 0;
  wy = 0;
  wz = 0;
  /** Acceleration, constant until `stateEnd`, m/s². */
  ax = 0;
  ay = 0;
  az = 0;
  /** When the present motion state ends by itself, s. */
  stateEnd = Infinity;
  /** Whether its centre moves. */
  moving = false;
  /** False once it is pocketed or off the table, and while it is `inGroup`: no other ball can meet it. */
  onTable = true;
  /** It is in a group impact, and holds the state in which that will leave it. */
  inGroup = false;

  readonly impacts = new ImpactHistory();
  readonly prediction = new Prediction();

  setParams(params: BallParams): void {
    if (params === this.params && this.mass > 0) return;
    this.params = params;
    this.slideBraking = params.u_s * params.g;
    this.rollBraking = params.u_r * params.g;
    this.mass = params.m;
    this.radius = params.R;
    this.spinDecay = SPIN_FACTOR * params.u_sp_proportionality * params.g;
  }

  /** Slip at the cloth: u = (vx − R ωy, vy + R ωx), m/s. */
  get slipX(): number {
    return this.vx - this.radius * this.wy;
  }

  get slipY(): number {
    return this.vy + this.radius * this.wx;
  }

  /** Iω² / 2, J. */
  get spinEnergy(): number {
    const spinSquared = this.wx * this.wx + this.wy * this.wy + this.wz * this.wz;
    return 0.5 * INERTIA_FACTOR * this.mass * this.radius * this.radius * spinSquared;
  }

  /** Kinetic, with the spin's, J. */
  get energy(): number {
    return 0.5 * this.mass * (this.vx * this.vx + this.vy * this.vy + this.vz * this.vz) + this.spinEnergy;
  }

  /** Whether it is off the cloth or leaving it. After an impact this is true before `state` says so. */
  get aloft(): boolean {
    return this.vz !== 0 || this.z > this.radius;
  }

  /** Where the present parabola puts it `wait` seconds after its clock. */
  xAfter(wait: number): number {
    return this.x + (this.vx + 0.5 * this.ax * wait) * wait;
  }

  yAfter(wait: number): number {
    return this.y + (this.vy + 0.5 * this.ay * wait) * wait;
  }

  zAfter(wait: number): number {
    return this.z + (this.vz + 0.5 * this.az * wait) * wait;
  }

  /** Enters the state that its position, velocity and spin call for. */
  classify(): void {
    if (this.aloft) this.fly();
    else if (Math.abs(this.slipX) + Math.abs(this.slipY) > STILL) this.slide();
    else if (Math.abs(this.vx) + Math.abs(this.vy) > STILL) this.roll();
    else this.stop(this.wz === 0 ? 'stationary' : 'spinning');
  }

  /** Sets the acceleration of a state and the time at which it ends. */
  enter(state: BilliardsState): void {
    if (state === 'rolling') this.roll();
    else if (state === 'sliding') this.slide();
    else if (state === 'airborne') this.fly();
    else this.stop(state);
  }

  private slide(): void {
    const { slipX, slipY } = this;
    const slip = length2(slipX, slipY);
    const braking = this.slideBraking;
    const perSlip = slip > 0 ? -braking / slip : 0;
    this.state = 'sliding';
    this.moving = true;
    this.ax = perSlip * slipX;
    this.ay = perSlip * slipY;
    this.az = 0;
    this.stateEnd = this.clock + slip / (SLIP_FACTOR * braking);
  }

  private roll(): void {
    const speed = length2(this.vx, this.vy);
    const braking = this.rollBraking;
    const perSpeed = speed > 0 ? -braking / speed : 0;
    this.state = 'rolling';
    this.moving = true;
    this.ax = perSpeed * this.vx;
    this.ay = perSpeed * this.vy;
    this.az = 0;
    this.wx = -this.vy / this.radius;
    this.wy = this.vx / this.radius;
    this.stateEnd = this.clock + speed / braking;
  }

  private fly(): void {
    const { g } = this.params;
    const height = Math.max(0, this.z - this.radius);
    this.state = 'airborne';
    this.moving = true;
    this.ax = this.ay = 0;
    this.az = -g;
    this.stateEnd = this.clock + (this.vz + Math.sqrt(this.vz * this.vz + 2 * g * height)) / g;
  }

  private stop(state: BilliardsState): void {
    this.state = state;
    this.moving = false;
    this.vx = this.vy = this.vz = this.wx = this.wy = this.ax = this.ay = this.az = 0;
    const spinning = state === 'spinning';
    if (!spinning) this.wz = 0;
    this.onTable = spinning || state === 'stationary';
    this.stateEnd = spinning ? this.clock + Math.abs(this.wz) / this.spinDecay : Infinity;
  }

  /** Moves along the present parabola. */
  advanceTo(time: number): void {
    const elapsed = time - this.clock;
    if (elapsed === 0) return;
    this.clock = time;
    if (this.moving === true) {
      const dvx = this.ax * elapsed;
      const dvy = this.ay * elapsed;
      this.x += (this.vx + 0.5 * dvx) * elapsed;
      this.y += (this.vy + 0.5 * dvy) * elapsed;
      this.vx += dvx;
      this.vy += dvy;
      if (this.state === 'airborne') {
        this.z += (this.vz + 0.5 * this.az * elapsed) * elapsed;
        this.vz += this.az * elapsed;
        return;
      }
      // Sliding friction winds the spin up as it slows the ball; in a roll, spin and speed fall together.
      const spinPerSpeed = (this.state === 'sliding' ? SPIN_FACTOR : -1) / this.radius;
      this.wx += spinPerSpeed * dvy;
      this.wy -= spinPerSpeed * dvx;
    }
    const fall = this.spinDecay * elapsed;
    this.wz = this.wz > fall ? this.wz - fall : this.wz < -fall ? this.wz + fall : 0;
  }

  /** Friction changes the velocity by d at the point of the surface in direction n: ω += (5/2R) n × d. */
  applyFriction(nx: number, ny: number, nz: number, dx: number, dy: number, dz: number): void {
    const spinPerSpeed = SPIN_FACTOR / this.radius;
    this.vx += dx;
    this.vy += dy;
    this.vz += dz;
    this.wx += spinPerSpeed * (ny * dz - nz * dy);
    this.wy += spinPerSpeed * (nz * dx - nx * dz);
    this.wz += spinPerSpeed * (nx * dy - ny * dx);
  }

  /** Writes velocity and spin in axes whose y is the unit vector (x, y). Calling it with (−x, y) turns them back. */
  turnAxes(x: number, y: number): void {
    const { vx, vy, wx, wy } = this;
    this.vx = vx * y - vy * x;
    this.vy = vx * x + vy * y;
    this.wx = wx * y - wy * x;
    this.wy = wx * x + wy * y;
  }
}
