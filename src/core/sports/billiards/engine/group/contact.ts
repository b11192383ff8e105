import { ALLOWED_OVERLAP, FROZEN_GAP } from '../../constants';
import { ballFriction, ballRestitution } from '../../impacts/ball-contact';
import { SLIP_FACTOR, SPIN_FACTOR } from '../inertia';
import type { Obstacle } from '../obstacles';
import type { World } from '../world';
import { ballStiffness, CUSHION_STIFFNESS, LEAST_RESTITUTION } from './hertz';
import { Member } from './member';

/** A contact that overlaps by less than this, m, and closes more slowly than this, m/s, is left to the event loop. */
const SPENT = { overlap: ALLOWED_OVERLAP / 2, closing: 0.002 };
/** Friction takes at most this share of the slip in a step, since a ball's contacts do not know of each other. */
const STICKING = 0.5;
/** The friction law is asked afresh after this many steps, since it costs as much as all the rest of a step. */
const FRICTION_STEPS = 4;

/** Two members, or a member and a cushion, that are near enough to touch. The normal n points from `one` to `two`. */
export class Contact {
  one = new Member();
  two = this.one;
  cushion: Obstacle | null = null;
  private readonly wall = this.one;
  /** The distance at which they touch. An overlap that they began with holds no energy, and is taken off it. */
  private reach = 0;
  private spentOverlap = 0;
  private stiffness = 0;
  /** Reduced, kg. */
  private mass = 0;
  /** e²: the force while unloading, over that while loading. */
  private unloading = 1;
  private friction = 0;

  nx = 0;
  ny = 0;
  nz = 0;
  /** δ, m; negative for a gap. Only a pressed contact keeps it up to date. */
  overlap = 0;
  closing = 0;
  /** They have lain against each other ever since the group began. */
  frozen = false;
  /** When they first touched, from the group's start, s. */
  touchedAt = Infinity;
  /** This step's normal impulse, N s. */
  impulse = 0;

  // The present compression, from touching to parting. The impulses are those on `two`.
  /** Its steps so far; 0 while they are apart. */
  steps = 0;
  normalImpulse = 0;
  /** The part of that which was given while other contacts pressed as hard on the same balls. */
  sharedImpulse = 0;
  private px = 0;
  private py = 0;
  private frictionZ = 0;
  private normalZ = 0;
  /** n × the impulse. */
  private lx = 0;
  private ly = 0;
  private lz = 0;
  private loading = false;
  /** Whether it has passed its deepest. `oneAlone` and `twoAlone` are then the two at that moment, less what it gave. */
  peaked = false;
  readonly oneAlone = new Member();
  readonly twoAlone = new Member();
  readonly firstNormal = { x: 0, y: 0, z: 0 };

  /** Returns by how much they overlap already. `hardening` multiplies the stiffness. */
  open(world: World, one: Member, two: Member | null, cushion: Obstacle | null, hardening: number): number {
    this.one = one;
    this.two = two ?? this.wall;
    this.cushion = cushion;
    this.mass = 1 / (one.inverseMass + this.two.inverseMass);
    this.reach = one.radius + (two ? two.radius : cushion!.radius);
    this.stiffness = hardening * (two ? ballStiffness(one.ball, two.ball) : CUSHION_STIFFNESS);
    const { lossless } = two ? world.ballModel : world.cushionModel;
    const restitution = lossless ? 1 : two ? ballRestitution(one.ball, two.ball) : one.ball.params.e_c;
    this.unloading = Math.max(LEAST_RESTITUTION, restitution) ** 2;
    this.friction = two || lossless ? 0 : one.ball.params.f_c;
    this.touchedAt = Infinity;
    this.steps = this.impulse = 0;

    const overlap = this.reach - Math.sqrt(this.separation());
    this.frozen = overlap >= -FROZEN_GAP;
    this.reach -= Math.max(0, overlap);
    this.spentOverlap = Math.max(1e-10, SPENT.overlap - Math.max(0, overlap));
    return overlap;
  }

  /** The square of the distance. Leaves the line from `one` to `two` in n, not yet of unit length. */
  private separation(): number {
    const { one, two, cushion } = this;
    if (cushion === null) {
      this.nx = two.x - one.x;
      this.ny = two.y - one.y;
      this.nz = two.z - one.z;
    } else {
      const { normalX, normalY, halfLength } = cushion;
      const foot = (one.x - cushion.x) * normalY - (one.y - cushion.y) * normalX;
      const along = foot > halfLength ? halfLength : foot < -halfLength ? -halfLength : foot;
      this.nx = cushion.x + along * normalY - one.x;
      this.ny = cushion.y - along * normalX - one.y;
      this.nz = 0;
    }
    return this.nx * this.nx + this.ny * this.ny + this.nz * this.nz;
  }

  /** A quick look, which settles most contacts in most steps: false only if `measure` would do nothing. */
  get mayPress(): boolean {
    const { one, two } = this;
    if (this.steps > 0 || this.cushion !== null) return true;
    if (one.asleep === true && two.asleep === true) return false;
    return this.frozen === true || (two.x - one.x) ** 2 + (two.y - one.y) ** 2 < this.reach ** 2;
  }

  /** Whether they overlap. If they do, or did in the last step, it finds the normal, the overlap and the closing speed. */
  measure(): boolean {
    const { one, two, reach } = this;
    const squared = this.separation();
    if (this.steps === 0 && squared >= reach * reach) {
      if (this.frozen) this.frozen = squared <= (reach + FROZEN_GAP) * (reach + FROZEN_GAP);
      return false;
    }
    const distance = Math.sqrt(squared);
    const perDistance = 1 / distance;
    this.nx *= perDistance;
    this.ny *= perDistance;
    this.nz *= perDistance;
    this.overlap = reach - distance;
    const rising = one.vz * one.aloft - two.vz * two.aloft;
    this.closing = (one.vx - two.vx) * this.nx + (one.vy - two.vy) * this.ny + rising * this.nz;
    return this.overlap > 0;
  }

  /** Whether a pressed contact must hold the group together for another step. */
  get busy(): boolean {
    return this.overlap > this.spentOverlap || this.closing > SPENT.closing;
  }

  private begin(): void {
    this.normalImpulse = this.sharedImpulse = this.impulse = 0;
    this.px = this.py = this.frictionZ = this.normalZ = this.lx = this.ly = this.lz = 0;
    this.loading = this.peaked = false;
    this.firstNormal.x = this.nx;
    this.firstNormal.y = this.ny;
    this.firstNormal.z = this.nz;
  }

  /** Notes what the impact model needs, should this compression turn out to have been alone. */
  private keepAccounts(): void {
    const { one, two, impulse } = this;
    const others = one.lastLoad + two.lastLoad - (this.cushion === null ? 2 * impulse : impulse);
    this.sharedImpulse += others < impulse ? others : impulse;
    if (this.loading === true && this.closing <= 0) {
      this.peaked = true;
      this.giveShare(this.oneAlone.copyMotion(one), this.twoAlone.copyMotion(two), -1);
      this.oneAlone.takeImpulses();
      this.twoAlone.takeImpulses();
    }
    this.loading = this.closing > 0;
  }

  /** One step of a contact that `measure` found pressed. */
  press(world: World): void {
    const { step } = world.group;
    if (this.steps === 0) this.begin();
    this.keepAccounts();
    const { one, two, nx, ny, nz, overlap, cushion, mass } = this;

    // Between loading and unloading, the force is whatever just stops the approach.
    const full = this.stiffness * overlap * Math.sqrt(overlap) * step;
    const stopping = this.closing * mass;
    const least = this.unloading * full;
    const impulse = stopping > full ? full : stopping < least ? least : stopping;

    // Slip: the part of (v₁ − v₂) + (R₁ω₁ + R₂ω₂) × n across n. Nose and slate keep a ball from climbing a cushion.
    const climbs = cushion === null ? 1 : 0;
    const vx = one.vx - two.vx;
    const vy = one.vy - two.vy;
    const vz = (one.vz - two.vz) * climbs;
    const along = vx * nx + vy * ny + vz * nz;
    const rimX = one.rimX + two.rimX;
    const rimY = one.rimY + two.rimY;
    const rimZ = one.rimZ + two.rimZ;
    const slipX = vx - along * nx + (rimY * nz - rimZ * ny);
    const slipY = vy - along * ny + (rimZ * nx - rimX * nz);
    const slipZ = vz - along * nz + (rimX * ny - rimY * nx);
    const slip = Math.sqrt(slipX * slipX + slipY * slipY + slipZ * slipZ);
    if (this.steps++ % FRICTION_STEPS === 0 && cushion === null && !world.ballModel.lossless) {
      this.friction = ballFriction(one.ball, two.ball, slip, world.ballSettings);
    }
    const sliding = this.friction * impulse;
    const sticking = (STICKING / SLIP_FACTOR) * mass;
    const perSlip = sliding >= sticking * slip ? sticking : sliding / slip;

    const px = impulse * nx + perSlip * slipX;
    const py = impulse * ny + perSlip * slipY;
    const frictionZ = perSlip * slipZ * climbs;
    const normalZ = impulse * nz;
    const lx = perSlip * (ny * slipZ - nz * slipY);
    const ly = perSlip * (nz * slipX - nx * slipZ);
    const lz = perSlip * (nx * slipY - ny * slipX);
    one.pushed = two.pushed = true;
    one.dvx -= px * one.inverseMass;
    one.dvy -= py * one.inverseMass;
    one.dvz -= (frictionZ + normalZ * one.aloft) * one.inverseMass;
    one.dRimX -= SPIN_FACTOR * lx * one.inverseMass;
    one.dRimY -= SPIN_FACTOR * ly * one.inverseMass;
    one.dRimZ -= SPIN_FACTOR * lz * one.inverseMass;
    one.load += impulse;
    two.dvx += px * two.inverseMass;
    two.dvy += py * two.inverseMass;
    two.dvz += (frictionZ + normalZ * two.aloft) * two.inverseMass;
    two.dRimX -= SPIN_FACTOR * lx * two.inverseMass;
    two.dRimY -= SPIN_FACTOR * ly * two.inverseMass;
    two.dRimZ -= SPIN_FACTOR * lz * two.inverseMass;
    two.load += impulse;

    this.impulse = impulse;
    this.normalImpulse += impulse;
    this.px += px;
    this.py += py;
    this.frictionZ += frictionZ;
    this.normalZ += normalZ;
    this.lx += lx;
    this.ly += ly;
    this.lz += lz;
  }

  /** Gives two members `share` of all that this compression has given so far. */
  giveShare(one: Member, two: Member, share: number): void {
    this.giveTo(one, -share, -share);
    this.giveTo(two, share, -share);
  }

  private giveTo(member: Member, push: number, turn: number): void {
    const perImpulse = push * member.inverseMass;
    const perTorque = turn * SPIN_FACTOR * member.inverseMass;
    member.pushed = true;
    member.dvx += perImpulse * this.px;
    member.dvy += perImpulse * this.py;
    member.dvz += perImpulse * (this.frictionZ + this.normalZ * member.aloft);
    member.dRimX += perTorque * this.lx;
    member.dRimY += perTorque * this.ly;
    member.dRimZ += perTorque * this.lz;
  }
}
