import type { Point } from '../../../math/vector';
import type { EventMark } from '../../../model/run';
import { runByEvents } from '../integrators/event';
import type { BilliardsScenario } from '../schema';
import type { Ball } from './ball';
import type { Contact } from './group/contact';
import type { GroupSolver, StepWatcher } from './group/solver';
import { touchIds, type Recorder } from './recorders';
import { aimDirection } from './strike';
import { World } from './world';

export interface ContactForce {
  kind: 'ball' | 'cushion' | 'cue';
  /** Two balls, a ball and a cushion, or the struck ball alone. */
  ids: string[];
  /** The normal force at each of the impact's `times`, N. */
  force: number[];
  /** At the first touch: the two centres, a centre and the cushion's nose, or the tip and the centre. */
  from: Point;
  to: Point;
}

export interface ContactForces {
  /** On the run's clock, s. */
  times: number[];
  /** In the order in which they began. */
  contacts: ContactForce[];
}

/** Keeps the steps of one group, and stops the run there. */
class ForceRecorder implements Recorder, StepWatcher {
  readonly steps = this;
  found: ContactForces | undefined;
  private times: number[] = [];
  private ofTip: number[] = [];
  private readonly ofContacts = new Map<Contact, ContactForce>();

  constructor(
    private readonly world: World,
    private readonly wanted: EventMark,
  ) {}

  start(): void {}
  begin(): void {}
  end(): void {}
  segment(): void {}
  beginGroup(): void {}

  beginTry(): void {
    this.times = [0];
    this.ofTip = [0];
    this.ofContacts.clear();
  }

  private onTable({ x, y }: Point): Point {
    return { x: x + this.world.halfWidth, y };
  }

  touch(contact: Contact): void {
    const { one, two, cushion, nx, ny } = contact;
    const ids = touchIds(contact);
    const nose = { x: one.x + nx * one.radius, y: one.y + ny * one.radius };
    const [from, to] = cushion ? [one, nose] : ids[0] === one.ball.id ? [one, two] : [two, one];
    const places = { from: this.onTable(from), to: this.onTable(to) };
    this.ofContacts.set(contact, {
      kind: cushion ? 'cushion' : 'ball',
      ids,
      force: this.times.map(() => 0),
      ...places,
    });
  }

  step({ elapsed, step, tip }: GroupSolver): void {
    this.times.push(elapsed);
    this.ofTip.push(tip.impulse / step);
    for (const [{ impulse }, { force }] of this.ofContacts) force.push(impulse / step);
  }

  private tipForce({ id, index, radius }: Ball): ContactForce {
    const { balls, cue } = this.world.scenario;
    const { x, y } = balls[index];
    const aim = aimDirection(cue!.phi);
    const from = { x: x - aim.x * radius, y: y - aim.y * radius };
    return { kind: 'cue', ids: [id], force: this.ofTip, from, to: { x, y } };
  }

  endGroup(world: World, balls: Ball[], { start, hasTip, tip }: GroupSolver): void {
    // A run that was stored by another version of Node may differ in the last bits.
    if (Math.abs(start - this.wanted.time) > 1e-9 || balls[0].id !== this.wanted.ids[0]) return;
    if (hasTip !== (this.wanted.type === 'stick_ball')) return;
    this.found = {
      times: this.times.map((elapsed) => start + elapsed),
      contacts: [...(hasTip ? [this.tipForce(tip.member.ball)] : []), ...this.ofContacts.values()],
    };
    world.maxEvents = 0;
  }
}

/**
 * The force at each contact of a group impact against time. Runs do not keep it, so the shot is played again as far as
 * the event. Undefined if the scenario has no such impact.
 */
export function contactForces(scenario: BilliardsScenario, event: EventMark): ContactForces | undefined {
  const world = new World();
  const recorder = new ForceRecorder(world, event);
  if (world.load(scenario, recorder).simultaneous) runByEvents(world);
  return recorder.found;
}
