// Where the event loop hands an impact to the group solver, and takes the balls back. Each `hit…` returns false if the
// impact is no group's, and has then changed nothing.
import { length2, length3 } from '../../../../math/vector';
import { ballRestitution, reducedMass } from '../../impacts/ball-contact';
import type { Ball } from '../ball';
import { bounceShare, keepOnCloth } from '../hops';
import type { Obstacle } from '../obstacles';
import { forgetPartner } from '../predict';
import type { World } from '../world';
import { removeGain } from './energy';
import { ballStiffness, contactTimeAtMost, CUSHION_STIFFNESS, lengthening, TIP_STIFFNESS } from './hertz';
import type { Member } from './member';
import { paceOf } from './neighbours';
import type { GroupSolver } from './solver';

/** Slower impacts are those of lasting contact, which has its own rule, m/s. */
export const LEAST_CLOSING = 0.025;
/** After a group that the solver could not part, impacts go pair by pair for this long, s. */
const PAUSE = 0.01;
/** Usual contact times, s. */
const USUAL = { ball: 3e-4, cushion: 2e-3, tip: 1e-3 };

export function hitBallInGroup(world: World, one: Ball, two: Ball): boolean {
  const { reach } = world;
  const closing = one.prediction.priority;
  if (closing < LEAST_CLOSING) return false;
  const lossless = contactTimeAtMost(reducedMass(one, two), ballStiffness(one, two), closing, USUAL.ball);
  reach.time = lossless * lengthening(ballRestitution(one, two));
  reach.speed = paceOf(one) + paceOf(two);
  const mayBeGroup =
    reach.hasBall(world, one, two) || reach.countCushions(world, one) + reach.countCushions(world, two) > 0;
  return mayBeGroup && !world.forecast.ballsAreAlone(world, one, two, closing) && resolve(world, one, two, null);
}

export function hitCushionInGroup(world: World, ball: Ball, cushion: Obstacle): boolean {
  const { reach } = world;
  const { kind, radius } = cushion;
  if (kind !== 'segment' && kind !== 'jaw') return false;
  const closing = Math.abs(
    kind === 'segment'
      ? ball.vx * cushion.normalX + ball.vy * cushion.normalY
      : (ball.vx * (ball.x - cushion.x) + ball.vy * (ball.y - cushion.y)) / (ball.radius + radius),
  );
  if (closing < LEAST_CLOSING) return false;
  reach.time = contactTimeAtMost(ball.mass, CUSHION_STIFFNESS, closing, USUAL.cushion) * lengthening(ball.params.e_c);
  reach.speed = paceOf(ball);
  const mayBeGroup = reach.hasBall(world, ball, ball) && !world.forecast.reboundIsAlone(world, ball, cushion, closing);
  return mayBeGroup && resolve(world, ball, null, cushion);
}

/** The stroke, where the ball meets something while the tip is still on it. */
export function strikeInGroup(world: World, ball: Ball): boolean {
  const { V0 } = world.cue;
  const { reach } = world;
  // The reduced mass of cue and ball is less than the ball's own.
  reach.time = contactTimeAtMost(ball.mass, TIP_STIFFNESS, V0, USUAL.tip);
  reach.speed = 2 * V0;
  if (!reach.hasBall(world, ball, ball) && reach.countCushions(world, ball) === 0) return false;
  world.dueTimes.fill(Infinity);
  return resolve(world, ball, null, null);
}

function resolve(world: World, one: Ball, two: Ball | null, cushion: Obstacle | null): boolean {
  const solver = world.group;
  if (one.clock < world.pairwiseUntil) return false;
  const ownSpeed = length3(one.vx, one.vy, one.vz);
  const speed = two ? ownSpeed + length3(two.vx, two.vy, two.vz) : cushion ? ownSpeed : 2 * world.cue.V0;
  const ending = solver.solve(world, { one, two, cushion, speed });
  if (ending === 'unfit') world.pairwiseUntil = solver.start + PAUSE;
  if (ending !== 'parted') return false;

  const touched = solver.members.slice(0, solver.memberCount).filter(({ touchedAt }) => touchedAt < Infinity);
  touched.sort((a, b) => a.touchedAt - b.touchedAt);
  const end = solver.start + solver.elapsed;
  const events = 1 + solver.touches.length + (solver.doubleHitAt < Infinity ? 1 : 0);
  if (end > world.maxTime || world.events + events > world.maxEvents) return false;
  if (touched.some((member) => isInPocket(world, member)) || mayBeDisturbed(world, touched, end)) return false;
  if (mayHaveStrayed(solver, end)) return false;
  const given = solver.hasTip ? 0.5 * solver.tip.mass * world.cue.V0 ** 2 - solver.tip.energy : 0;
  for (const member of touched) member.slideFor(solver.elapsed - member.touchedAt);
  if (!removeGain(solver, given)) return false;

  const balls = touched.map(({ ball }) => ball);
  for (const ball of balls) ball.advanceTo(solver.start);
  world.recorder?.beginGroup(world, balls);
  if (solver.hasTip) solver.tip.member.vz *= bounceShare(solver.tip.member.ball, world.cue);
  for (const member of touched) hold(world, member, end);
  world.events += events;
  world.time = end;
  world.recorder?.endGroup(world, balls, solver);
  return true;
}

function isInPocket(world: World, member: Member): boolean {
  return world.group.surroundings
    .around(world, member, 0)
    .some(({ kind, x, y, radius }) => kind === 'pocket' && length2(member.x - x, member.y - y) < radius);
}

/** Whether a ball outside the group has an impact of its own before `end`, so near that it might then come in. */
function mayBeDisturbed(world: World, touched: Member[], end: number): boolean {
  const { start, elapsed } = world.group;
  const isOutside = (ball: Ball): boolean => touched.every((member) => member.ball !== ball);
  const isNear = (ball: Ball, pace: number): boolean =>
    touched.some(
      ({ x, y, radius }) =>
        length2(ball.xAfter(start - ball.clock) - x, ball.yAfter(start - ball.clock) - y) <
        radius + ball.radius + 2 * pace * elapsed,
    );
  // The cue's second blow is foreseen by no ball, and can add twice the cue's speed.
  const { until, ball: struck } = world.followThrough;
  if (until > start && isOutside(struck) && isNear(struck, paceOf(struck) + 2 * world.cue.V0)) return true;
  for (let i = 0; i < world.count; i++) {
    const ball = world.balls[i];
    if (world.dueTimes[i] > end || ball.inGroup || !isOutside(ball)) continue;
    const { partner, obstacle } = ball.prediction;
    if (partner === null) {
      if ((obstacle || ball.aloft) && isNear(ball, paceOf(ball))) return true;
    } else if (isOutside(partner)) {
      const pace = paceOf(ball) + paceOf(partner);
      if (isNear(ball, pace) || isNear(partner, pace)) return true;
    }
  }
  return false;
}

/** Whether an untouched ball left the parabola that the solver gave it, so near a touched one that they might overlap. */
function mayHaveStrayed({ contacts, contactCount }: GroupSolver, end: number): boolean {
  for (let i = 0; i < contactCount; i++) {
    const { one, two, cushion } = contacts[i];
    if (cushion || one.touchedAt < Infinity === two.touchedAt < Infinity) continue;
    const { ball } = one.touchedAt < Infinity ? two : one;
    if (!ball.moving || ball.stateEnd >= end) continue;
    const gap = length3(two.x - one.x, two.y - one.y, two.z - one.z) - one.radius - two.radius;
    if (gap < ball.params.u_s * ball.params.g * (end - ball.stateEnd) ** 2) return true;
  }
  return false;
}

/** Gives the ball its state at the group's end, and hides it from the others until the loop reaches that time. */
function hold(world: World, member: Member, end: number): void {
  const ball = member.writeTo(member.ball);
  ball.clock = end;
  ball.state = member.aloft ? 'airborne' : 'sliding';
  keepOnCloth(ball, world.airborne);
  ball.classify();
  ball.impacts.add(end);
  ball.onTable = false;
  ball.inGroup = true;
  ball.prediction.course++;
  ball.prediction.setOwnEvent(ball, end, null);
  forgetPartner(world, ball);
}

export function release(world: World, ball: Ball): void {
  ball.inGroup = false;
  ball.onTable = true;
  world.time = ball.clock;
}
