// What keeps a ball from hopping: the slate, a cushion that gives, and a cue that stays over the ball.
import { toRadians } from '../../../math/angle';
import { clamp } from '../../../math/vector';
import { LEAST_BOUNCE } from '../constants';
import type { Ball } from './ball';
import type { Cue } from './strike';

/** A ball driven into the cloth more gently than this is simply held up by it, m/s. */
const LEAST_DIVE = 0.01;
/** A cushion's hold on a ball fades to nothing as the ball's centre rises this far above the nose, in radii. */
const CUSHION_HOLD = 0.5;
/** The speeds at which the cue overtakes the rebounding ball, as shares of `V0`, from which it hinders and stops a jump. */
const TRAPPING = { from: 0.4, to: 0.65 };

export const wouldRiseLittle = (ball: Ball): boolean => ball.vz * ball.vz < 2 * ball.params.g * LEAST_BOUNCE;

/** Drops the vertical speed that an impact gave to a ball on the cloth, unless it is enough for a jump or a bounce. */
export function keepOnCloth(ball: Ball, airborne: boolean): void {
  if (!airborne) ball.vz = 0;
  else if (ball.state !== 'airborne' && ball.vz > -LEAST_DIVE && wouldRiseLittle(ball)) ball.vz = 0;
}

/**
 * The vertical speed with which a ball leaves a cushion. The rubber gives and pins it to the slate for as long as they
 * touch, so it is neither thrown up nor bounced off the slate. Only a ball that comes in above the nose is let go.
 */
export function heldDown(ball: Ball, vzBefore: number, noseHeight: number): number {
  const held = clamp(ball.vz, Math.min(vzBefore, 0), 0);
  const free = ball.state === 'airborne' ? clamp((ball.z - noseHeight) / (CUSHION_HOLD * ball.radius), 0, 1) : 0;
  return held + free * (ball.vz - held);
}

/**
 * The share of its downward speed that a struck ball keeps for its bounce. A heavy, steep cue is still coming down as
 * the ball rebounds, and traps it: that is a massé. A flatter or lighter one is left behind: that is a jump.
 */
export function bounceShare(ball: Ball, cue: Cue): number {
  const { V0, theta } = cue;
  if (theta === 0 || V0 === 0) return 1;
  const downwards = Math.sin(toRadians(theta)) ** 2;
  const ballAlongCue = cue.ballSpeed(ball) * (1 - downwards - ball.params.e_t * downwards);
  return clamp((TRAPPING.to - (cue.speedAfter(ball) - ballAlongCue) / V0) / (TRAPPING.to - TRAPPING.from), 0, 1);
}
