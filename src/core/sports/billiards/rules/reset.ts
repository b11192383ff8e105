// The table as the referee leaves it for the next shot.
import { clamp, type Point } from '../../../math/vector';
import { placedBalls, type PlacedBall } from '../aim/layout';
import { paramsOf } from '../equipment';
import { rack } from '../racks';
import type { BilliardsScenario, Stroke } from '../schema';
import type { ChoiceName, GameName, HandArea } from '../schema/game';
import { headSpot, snookerD } from '../spots';
import { tableOf } from '../table';
import { ballName, counted, listed, objectBallName } from '../words/names';
import { gameOf, isCaromPlay } from './games';
import type { Observation } from './observation';
import { isInHandArea } from './opening';
import { Placing } from './placing';
import type { Ruling } from './referee';
import { rerack, respot } from './respot';
import { ballsTouching } from './touching';

export interface Reset {
  balls: PlacedBall[];
  cueBall: string;
  ballInHand?: HandArea;
  /** A stroke that comes with the position. */
  stroke?: Stroke;
  remarks: string[];
}

/** The balls that stay where they stopped. Stepping integrators can leave them slightly inside each other. */
function restingBalls({ scenario, trace }: Observation, lifted: string[]): Placing {
  const placing = new Placing(tableOf(scenario.table));
  const { width, length } = placing.table;
  for (const ball of placedBalls(scenario, trace.bodies)) {
    if (lifted.includes(ball.id) || placing.placeAt(ball, [ball])) continue;
    placing.placeNear(ball, { x: clamp(ball.x, 0, width), y: clamp(ball.y, 0, length) });
  }
  return placing;
}

/** A ball in hand that is still on the table stays where it is, if it may be played from there. */
function placeInHand(placing: Placing, ball: PlacedBall, area: HandArea | undefined): void {
  const { table, balls } = placing;
  const allows = (place: Point): boolean => isInHandArea(table, area, place);
  const index = balls.findIndex(({ id }) => id === ball.id);
  if (index >= 0 && allows(balls[index])) return;
  if (index >= 0) balls.splice(index, 1);
  const d = snookerD(table);
  placing.placeNear(ball, area === 'D' ? { x: d.x + d.radius / 2, y: d.y } : headSpot(table), allows);
}

/** In three-cushion, the cue ball and those that it touches. In pool, the ball nearest the head string. */
function spottedOnRequest({ scenario, trace }: Observation, cueBall: string): string[] {
  if (isCaromPlay(scenario)) return [cueBall, ...ballsTouching(scenario, cueBall, trace.bodies)];
  const others = placedBalls(scenario, trace.bodies).filter(({ id }) => id !== cueBall);
  return [others.reduce((nearest, ball) => (ball.y > nearest.y ? ball : nearest)).id];
}

export function newRack({ table, params, physics }: BilliardsScenario, rules: GameName, seed: number = 0): Reset {
  const racked = rack(rules, { table, params, seed, tight: physics?.contacts === 'simultaneous' });
  const remarks = ['the balls are racked for a new break'];
  return { balls: placedBalls(racked), cueBall: 'cue', ballInHand: 'kitchen', stroke: racked.cue, remarks };
}

export function resetTable(shot: Observation, ruling: Ruling, choice: ChoiceName | undefined, cueBall: string): Reset {
  const { scenario } = shot;
  const game = gameOf(scenario);
  const started = placedBalls(scenario);
  if (game && (choice === 'rerack' || choice === 'rebreak')) return newRack(scenario, game.rules);
  if (choice === 'replace') {
    return { balls: started, cueBall, ballInHand: game?.ballInHand, stroke: scenario.cue, remarks: [] };
  }

  const spotted = choice === 'spot' ? spottedOnRequest(shot, cueBall) : ruling.respot;
  const placing = restingBalls(shot, spotted);
  const remarks: string[] = [];
  const lifted = spotted.flatMap((id) => started.filter((ball) => ball.id === id));
  respot(placing, lifted, game?.rules, cueBall);
  if (spotted.length > 0) {
    const names = spotted.map(isCaromPlay(scenario) ? objectBallName : ballName);
    remarks.push(`${listed(names)} ${spotted.length > 1 ? 'are' : 'is'} respotted`);
  }
  let ballInHand = choice === 'play' && ruling.choices?.includes('in-hand') ? undefined : ruling.ballInHand;
  const objectBallsLeft = placing.balls.filter(({ id }) => id !== cueBall).length;
  if (game?.rules === 'straight-pool' && ruling.playsOn && objectBallsLeft <= 1) {
    const { racked, cueBallInHand } = rerack(placing, cueBall, paramsOf(scenario).R);
    remarks.push(`${counted(racked, 'ball')} are racked again`);
    if (cueBallInHand) ballInHand = 'kitchen';
  }
  const inHand = started.find(({ id }) => id === cueBall);
  if (inHand) placeInHand(placing, inHand, ballInHand);
  return { balls: placing.balls, cueBall, ballInHand, remarks };
}
