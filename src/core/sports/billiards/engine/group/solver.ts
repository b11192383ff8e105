// Steps a group of balls through an impact. It changes nothing in the world: impact.ts decides what becomes of it.
import { clamp } from '../../../../math/vector';
import { ALLOWED_OVERLAP } from '../../constants';
import type { Ball } from '../ball';
import type { Obstacle } from '../obstacles';
import type { World } from '../world';
import { Contact } from './contact';
import { ballStiffness, contactTime } from './hertz';
import { Member } from './member';
import { paceOf, Surroundings } from './neighbours';
import { Parting } from './parting';
import { Tip } from './tip';
import { Unsearched } from './unsearched';

/** Steps in the shortest contact that the group's balls could have: 14 µs each in a break. */
const STEPS_PER_CONTACT = 16;
/** A group that has not parted after this many steps is wedged. */
const MOST_STEPS = 2000;
/** Pairs within this many radii are watched, and the search is repeated before any other could have closed. */
export const WATCHED_GAP = 0.2;
/** Hertz's law is for small overlaps. Past this many radii it is no guide. */
const DEEPEST = 0.5;
/**
 * Contacts that take time leave balls up to a millimetre from where instant ones do. So that this does not appear all at
 * once, the contacts are made briefer where the second begins in this last share of the first, down to `BRIEFEST`.
 */
const FADING = 0.3;
const BRIEFEST = 0.02;

/** The contact with which a group begins: of `one` with a ball, with a cushion, or else with the cue. */
export interface Opening {
  one: Ball;
  two: Ball | null;
  cushion: Obstacle | null;
  /** About the fastest that anything in it moves, m/s. */
  speed: number;
}

/** `alone`: the first contact ended before another began. `unfit`: the group is wedged, or beyond what is modelled. */
export type Ending = 'parted' | 'alone' | 'unfit';

/** Sees the steps, and never changes one. A group may be tried more than once, and only the last try counts. */
export interface StepWatcher {
  beginTry(): void;
  /** The contact is about to press for the first time. */
  touch(contact: Contact, world: World): void;
  step(solver: GroupSolver, world: World): void;
}

export class GroupSolver {
  /** The first `memberCount` and `contactCount` are this group's. */
  readonly members: Member[] = [];
  memberCount = 0;
  readonly contacts: Contact[] = [];
  contactCount = 0;
  /** The contacts that have pressed, in that order. */
  readonly touches: Contact[] = [];
  readonly tip = new Tip();
  hasTip = false;
  /** When the tip was on a ball that had crossed a gap to something else, from the group's start, s. */
  doubleHitAt = Infinity;
  /** On the run's clock, s. */
  start = 0;
  elapsed = 0;
  step = 0;
  /** Each member's energy as it joined, by its place in `members`, J. */
  readonly energiesBefore: number[] = [];

  readonly surroundings = new Surroundings();
  private readonly unsearched = new Unsearched();
  private readonly parting = new Parting();
  private readonly memberOf: (Member | undefined)[] = [];
  private hardening = 1;
  private unfit = false;
  /** How much further any two balls may close before the search must be repeated, m. */
  private slack = 0;
  private outsidersPace = 0;
  private crossedGap = false;

  solve(world: World, opening: Opening): Ending {
    this.begin(world, opening, 1);
    const lateness = this.runFirstContact(world);
    if (this.unfit) return 'unfit';
    if (lateness >= 1) return 'alone';
    if (lateness > 1 - FADING) {
      this.begin(world, opening, Math.max(BRIEFEST, (1 - lateness) / FADING));
      this.advance(world);
    }
    for (let steps = 0; steps < MOST_STEPS && !this.unfit; steps++) {
      if (!this.press(world)) return this.finish(world);
      this.advance(world);
    }
    return 'unfit';
  }

  /** `brevity` scales the time that every contact takes. */
  private begin(world: World, { one, two, cushion, speed }: Opening, brevity: number): void {
    for (let i = 0; i < this.memberCount; i++) this.memberOf[this.members[i].ball.index] = undefined;
    this.memberCount = this.contactCount = this.touches.length = this.elapsed = 0;
    this.start = one.clock;
    this.hardening = brevity === 1 ? 1 : brevity ** -2.5;
    this.unfit = this.crossedGap = false;
    this.doubleHitAt = Infinity;
    this.hasTip = two === null && cushion === null;
    world.recorder?.steps?.beginTry();

    const first = this.join(one);
    if (this.hasTip) {
      first.touch(0);
      this.tip.aim(world, first, this.hardening);
    } else this.watch(world, first, two && this.join(two), cushion);
    this.search(world);

    let quickest = one;
    for (let i = 1; i < this.memberCount; i++) {
      const { ball } = this.members[i];
      if (ball.mass ** 2 / ball.radius < quickest.mass ** 2 / quickest.radius) quickest = ball;
    }
    const shortest = contactTime(quickest.mass / 2, ballStiffness(quickest, quickest), speed);
    this.step = (brevity * shortest) / STEPS_PER_CONTACT;
  }

  /** Steps until the first contact has ended. Returns how far through it a second began: 1 or more if none did. */
  private runFirstContact(world: World): number {
    const first = this.hasTip ? this.tip : this.contacts[0];
    for (let steps = 0; steps < MOST_STEPS && !this.unfit; steps++) {
      this.advance(world);
      if (!(first === this.tip ? first.overlap > 0 : this.contacts[0].measure())) {
        // Two cushions at once are no group, or a ball would meet a pocket's jaws in two ways.
        const second = this.touches.find((contact) => contact !== first);
        const hasPair = this.hasTip || this.touches.some(({ cushion }) => cushion === null);
        const end = this.elapsed - (first.closing < 0 ? Math.min(this.step, first.overlap / first.closing) : 0);
        return second && hasPair && steps > 0 ? second.touchedAt / end : 1;
      }
      this.press(world);
    }
    this.unfit = true;
    return 1;
  }

  private join(ball: Ball): Member {
    const member = (this.members[this.memberCount] ??= new Member()).follow(ball, this.start + this.elapsed);
    this.energiesBefore[this.memberCount++] = member.energy;
    return (this.memberOf[ball.index] = member);
  }

  private watch(world: World, one: Member, two: Member | null, cushion: Obstacle | null): void {
    const contact = (this.contacts[this.contactCount++] ??= new Contact());
    one.neighbours.push(two ?? cushion!);
    two?.neighbours.push(one);
    // More overlap than a scenario may have means a ball whose parabola no longer holds.
    if (contact.open(world, one, two, cushion, this.hardening) > 2 * ALLOWED_OVERLAP) this.unfit = true;
  }

  /** Watches all that is near a member. A ball that is found joins the group, and is searched round in its turn. */
  private search(world: World): void {
    const { balls, count } = world;
    const { memberOf, unsearched } = this;
    const gap = WATCHED_GAP * this.members[0].radius;
    const searched = this.elapsed === 0 ? 0 : this.memberCount;
    unsearched.load(world, memberOf, this.start + this.elapsed, gap);
    for (let m = 0; m < this.memberCount; m++) {
      const member = this.members[m];
      for (let n = 0, found = unsearched.searchRound(member.ball); n < found; n++) {
        const ball = balls[unsearched.found[n]];
        const known = memberOf[ball.index];
        if (known !== undefined && member.neighbours.includes(known)) continue;
        if (ball.inGroup) this.unfit = true;
        else this.watch(world, member, known ?? this.join(ball), null);
      }
      if ((member.asleep && m < searched) || world.obstacleMap.open.holds(member.x, member.y, member.radius + gap))
        continue;
      for (const obstacle of this.surroundings.around(world, member, member.radius + gap)) {
        const solid = obstacle.kind === 'segment' || obstacle.kind === 'jaw';
        if (solid && !member.neighbours.includes(obstacle)) this.watch(world, member, null, obstacle);
      }
    }
    this.slack = gap;
    this.outsidersPace = 0;
    for (let i = 0; i < count; i++) {
      if (!this.memberOf[i]) this.outsidersPace = Math.max(this.outsidersPace, paceOf(balls[i]));
    }
  }

  /** The second half of a symplectic Euler step: the new velocities move the balls. */
  private advance(world: World): void {
    const { members, step } = this;
    let pace = this.outsidersPace;
    for (let i = 0; i < this.memberCount; i++) {
      const member = members[i];
      if (member.asleep === true) continue;
      member.takeImpulses();
      member.drift(step);
      const own = Math.abs(member.vx) + Math.abs(member.vy);
      if (own > pace) pace = own;
    }
    if (this.hasTip) this.tip.drift(step);
    this.elapsed += step;
    this.slack -= 2 * pace * step;
    if (this.slack < 2 * pace * step) this.search(world);
  }

  /** The first half: every overlap gives its impulse. Returns whether anything still presses. */
  private press(world: World): boolean {
    const { contacts, contactCount, step, tip } = this;
    let busy = false;
    for (let i = 0; i < contactCount; i++) {
      const contact = contacts[i];
      if (!contact.mayPress) continue;
      if (contact.measure()) {
        if (contact.touchedAt === Infinity) this.touch(world, contact);
        contact.press(world);
        if (contact.busy) busy = true;
        if (contact.overlap > DEEPEST * contact.one.radius) this.unfit = true;
      } else if (contact.steps > 0) this.parting.end(world, contact);
    }
    if (this.hasTip) {
      tip.press(step);
      if (tip.impulse > 0) busy = true;
      if (tip.impulse > 0 && this.crossedGap) this.doubleHitAt = Math.min(this.doubleHitAt, this.elapsed);
    }
    world.recorder?.steps?.step(this, world);
    return busy;
  }

  private touch(world: World, contact: Contact): void {
    const { one, two, cushion, closing } = contact;
    const pushedAt = cushion ? one.touchedAt : Math.min(one.touchedAt, two.touchedAt);
    const since = closing > 0 ? clamp(contact.overlap / closing, 0, this.step) : 0;
    const opens = contact === this.contacts[0] && !this.hasTip;
    // To a referee, a ball that is frozen to another is hit in the same instant as that one.
    contact.touchedAt = opens ? 0 : contact.frozen && pushedAt < Infinity ? pushedAt : this.elapsed - since;
    one.touch(contact.touchedAt);
    if (cushion === null) two.touch(contact.touchedAt);
    // A ball that comes in above the nose may be thrown off the table, which only the event loop can tell.
    else if (one.aloft && one.z > cushion.height) this.unfit = true;
    if (this.hasTip && !contact.frozen && this.tip.isChecked(contact)) this.crossedGap = true;
    this.touches.push(contact);
    world.recorder?.steps?.touch(contact, world);
  }

  private finish(world: World): Ending {
    for (const contact of this.touches) if (contact.steps > 0) this.parting.end(world, contact);
    for (let i = 0; i < this.memberCount; i++) this.members[i].takeImpulses();
    return this.unfit ? 'unfit' : 'parted';
  }
}
