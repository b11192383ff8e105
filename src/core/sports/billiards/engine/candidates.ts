import type { Point } from '../../../math/vector';
import { groupOf } from '../../../model/groups';
import { motionAlong } from '../../../model/motion';
import type { BodyState, Run, RunEvent } from '../../../model/run';
import type { Candidate } from '../../../model/narrator';
import type { BilliardsScenario } from '../schema';
import type { BilliardsEventType } from '../vocabulary';
import type { Obstacle } from './obstacles';
import type { Ball } from './ball';
import { freeMotion, restore } from './free-motion';
import { timeToObstacle } from './obstacle-time';
import { clears, stateEndType } from './resolve';
import { World } from './world';

/** The world as the event before `index` left it. Several events can share an instant, so time alone would not do. */
function worldBefore(scenario: BilliardsScenario, run: Run, index: number): World {
  const world = new World().load(scenario, null);
  // A group impact is over only when its balls have parted.
  const ended = run.events.slice(0, index).reduce((last, { time, duration = 0 }) => Math.max(last, time + duration), 0);
  const now = Math.min(ended, run.events[index].time);
  const motion = motionAlong(run, freeMotion(scenario));
  const states = new Map<string, BodyState>();
  for (let i = index; run.events[i]?.time === now; i++) {
    if (run.events[i].inGroup) continue;
    for (const [id, { before }] of Object.entries(run.events[i].bodies)) if (!states.has(id)) states.set(id, before);
  }
  for (const ball of world.balls) {
    restore(ball, states.get(ball.id) ?? motion.stateOf(ball.id, now), now);
    ball.x -= world.halfWidth;
  }
  return world;
}

function candidate(world: World, type: BilliardsEventType, balls: Ball[], wait: number | null, id?: string): Candidate {
  const ids = [...balls.map((ball) => ball.id), ...(id === undefined ? [] : [id])];
  if (wait === null) return { type, ids, time: null, places: {} };
  const placeOf = (ball: Ball): Point => ({
    x: ball.xAfter(wait) + world.halfWidth,
    y: ball.yAfter(wait),
  });
  const places = Object.fromEntries(balls.map((ball) => [ball.id, placeOf(ball)]));
  return { type, ids, time: balls[0].clock + wait, places };
}

function stateEndCandidate(world: World, ball: Ball): Candidate {
  const wait = ball.stateEnd - ball.clock;
  const spinLeft = Math.max(0, Math.abs(ball.wz) - ball.spinDecay * wait);
  return candidate(world, stateEndType({ state: ball.state, wz: spinLeft }), [ball], wait);
}

function obstacleCandidate(world: World, ball: Ball, obstacle: Obstacle): Candidate {
  const wait = timeToObstacle(world.approach, ball, obstacle, ball.stateEnd - ball.clock);
  if (wait === Infinity) return candidate(world, obstacle.eventType, [ball], null, obstacle.id);
  const cleared = clears(ball.zAfter(wait) - ball.radius, obstacle);
  const type = cleared ? 'ball_off_table' : obstacle.eventType;
  return candidate(world, type, [ball], wait, obstacle.place ?? undefined);
}

function pairCandidate(world: World, ball: Ball, other: Ball): Candidate {
  const horizon = Math.min(ball.stateEnd, other.moving ? other.stateEnd : Infinity) - ball.clock;
  return candidate(world, 'ball_ball', [ball, other], world.approach.toBall(ball, other, horizon)?.wait ?? null);
}

/** A group impact was foreseen as its first touch, and a double hit by the cue alone. Either is listed as what it became. */
function withOwnEvent(found: Candidate[], { type, ids, time, bodies }: RunEvent): Candidate[] {
  if (type !== 'group_impact' && type !== 'double_hit') return found;
  const places = Object.fromEntries(ids.map((id) => [id, { x: bodies[id].before.r[0], y: bodies[id].before.r[1] }]));
  const isOpening = (other: Candidate): boolean =>
    type === 'group_impact' && other.time! - time < 1e-9 && ids.includes(other.ids[0]);
  return [{ type, ids, time, places }, ...found.filter((other) => other.time === null || !isOpening(other))];
}

/**
 * Every event that could have been number `index`, soonest first, worked out afresh with no bounds to reject by. One
 * never comes if a ball of it would change its motion state first. The stroke itself has no candidates, and a
 * touch in a group has the group's.
 */
export function candidatesAt(scenario: BilliardsScenario, run: Run, index: number): Candidate[] {
  if (!run.events[index] || run.events[index].type === 'stick_ball') return [];
  const group = groupOf(run.events, index);
  if (group !== undefined) return candidatesAt(scenario, run, group);
  const world = worldBefore(scenario, run, index);
  const balls = world.balls.filter(({ onTable }) => onTable);
  const obstacles = world.obstacleMap.all.filter((obstacle) => world.includes(obstacle));
  const found = balls.filter(({ stateEnd }) => stateEnd < Infinity).map((ball) => stateEndCandidate(world, ball));
  for (const ball of balls.filter(({ moving }) => moving)) {
    for (const obstacle of obstacles) {
      const met = obstacleCandidate(world, ball, obstacle);
      // A segment's ends and the outer edges are no separate things to a player, unless they are met.
      if (met.time !== null || (obstacle.kind !== 'end' && obstacle.kind !== 'edge')) found.push(met);
    }
    if (!world.includesBalls) continue;
    for (const other of balls)
      if (!other.moving || other.index > ball.index) found.push(pairCandidate(world, ball, other));
  }
  found.sort((a, b) => (a.time ?? Number.MAX_VALUE) - (b.time ?? Number.MAX_VALUE));
  return withOwnEvent(found, run.events[index]);
}
