import { length2, length3 } from '../../../../math/vector';
import { Ball } from '../ball';
import { SPIN_FACTOR } from '../inertia';
import type { World } from '../world';
import type { Contact } from './contact';
import { TIP_STIFFNESS } from './hertz';
import { Member } from './member';

/** The cosine of the thinnest cut that is more than a graze: 75°. */
const GRAZE = 0.26;

/**
 * The cue's tip on the struck ball. It pushes and spins the ball in the proportions of `strike`, with no loss, so that on
 * a free ball it gives what `strike` gives.
 */
export class Tip {
  member = new Member();
  mass = 0;
  /** Along the cue, m/s. */
  speed = 0;
  /** δ, m; negative once the ball has drawn away. */
  overlap = 0;
  closing = 0;
  /** This step's, N s. */
  impulse = 0;
  private stiffness = 0;
  /** Holds the velocity and spin of a blow that gives 1 m/s. */
  private readonly blow = new Ball();

  aim(world: World, member: Member, hardening: number): void {
    const { cue } = world;
    const { blow } = this;
    blow.setParams(member.ball.params);
    blow.vx = blow.vy = blow.vz = blow.wx = blow.wy = blow.wz = 0;
    cue.strike(blow);
    const speed = length3(blow.vx, blow.vy, blow.vz);
    for (const part of ['vx', 'vy', 'vz', 'wx', 'wy', 'wz'] as const) blow[part] /= speed;
    this.member = member;
    this.mass = cue.mass;
    this.stiffness = hardening * TIP_STIFFNESS;
    this.speed = this.closing = cue.V0;
    this.overlap = this.impulse = 0;
  }

  get energy(): number {
    return 0.5 * this.mass * this.speed * this.speed;
  }

  /** Whether a contact that is just beginning holds the struck ball back, and does more than graze it. */
  isChecked({ one, two, closing }: Contact): boolean {
    const { member } = this;
    return (one === member || two === member) && closing > GRAZE * length2(member.vx, member.vy);
  }

  press(step: number): void {
    const { member, overlap } = this;
    this.impulse = overlap > 0 ? this.stiffness * overlap * Math.sqrt(overlap) * step : 0;
    this.speed -= this.impulse / this.mass;
    member.addMotion(this.blow, this.impulse * member.inverseMass);
    member.load += this.impulse;
  }

  /** The tip grips, so the ball's spin carries the point of contact away from it too. */
  drift(step: number): void {
    const { member, blow } = this;
    const travelling = member.vx * blow.vx + member.vy * blow.vy + member.vz * blow.vz;
    const turning = member.rimX * blow.wx + member.rimY * blow.wy + member.rimZ * blow.wz;
    this.closing = this.speed - travelling - (turning * member.radius) / SPIN_FACTOR;
    this.overlap += this.closing * step;
  }
}
