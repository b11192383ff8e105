import type { Ball } from '../engine/ball';
import { hitBallInGroup, hitCushionInGroup, release } from '../engine/group/impact';
import { startWithCue } from '../engine/group/stroke';
import { forgetPartner, nextDue, predictCollision, predictOwnEvent } from '../engine/predict';
import { collideBalls, endState, meetObstacle } from '../engine/resolve';
import type { World } from '../engine/world';

/** Plays the cue's second blow, if that comes before the event of the ball that is `due`. */
function hitsTwice(world: World, due: Ball): boolean {
  const { followThrough } = world;
  const time = followThrough.catchTime(world, world.dueTimes[due.index]);
  if (time > world.maxTime || world.events + 2 > world.maxEvents) return false;
  followThrough.hitAgain(world, time);
  predictOwnEvent(world, followThrough.ball);
  predictCollision(world, followThrough.ball, null);
  return true;
}

/** Plays the event that is due, touching only the balls that it involves. Returns whether the run goes on. */
function playNext(world: World): boolean {
  const ball = nextDue(world);
  if (ball === null) return false;
  const time = world.dueTimes[ball.index];
  if (world.followThrough.until > 0 && hitsTwice(world, ball)) return true;
  const { partner, partnerCourse, obstacle } = ball.prediction;
  if (world.cutShort(time)) return false;
  ball.advanceTo(time);
  if (partner === null) {
    if (ball.inGroup === true) release(world, ball);
    else if (obstacle === null) endState(world, ball);
    else if (world.simultaneous === true && hitCushionInGroup(world, ball, obstacle)) return true;
    else meetObstacle(world, ball, obstacle);
    predictOwnEvent(world, ball);
  } else if (partner.prediction.course === partnerCourse) {
    partner.advanceTo(time);
    if (world.simultaneous === true && hitBallInGroup(world, ball, partner)) return true;
    collideBalls(world, ball, partner);
    predictOwnEvent(world, ball);
    predictOwnEvent(world, partner);
    predictCollision(world, partner, ball);
  } else {
    // The ball that it was to meet has been turned aside.
    forgetPartner(world, ball);
  }
  predictCollision(world, ball, null);
  return true;
}

function start(world: World): void {
  const { balls, count } = world;
  if (world.simultaneous) startWithCue(world);
  else world.start();
  for (let i = 0; i < count; i++) if (!balls[i].inGroup) predictOwnEvent(world, balls[i]);
  for (let i = 0; i < count; i++) if (balls[i].moving) predictCollision(world, balls[i], null);
}

/** The loop holds nothing else: after one long run V8 may compile only the loop, and leave the rest of its function slow. */
export function runByEvents(world: World): void {
  start(world);
  while (playNext(world));
}
