import type { World } from '../world';
import { LEAST_CLOSING, strikeInGroup } from './impact';

/** Records the start and plays the stroke, with a cue that is a body. */
export function startWithCue(world: World): void {
  const { cue, struck: ball } = world;
  // The blow on a ball that is already in motion is simply added to that motion.
  if (cue.V0 < LEAST_CLOSING || ball?.state !== 'stationary') return world.start();
  world.recorder?.start(world);
  if (strikeInGroup(world, ball)) {
    const { tip, touches } = world.group;
    // Pushing through what the ball was frozen to is all one stroke.
    const pushed = touches.some(({ frozen, one, two }) => frozen && (one === tip.member || two === tip.member));
    if (!pushed) world.followThrough.begin(world, ball, tip.speed, Math.max(0, -tip.overlap));
  } else {
    world.playStroke();
    world.followThrough.begin(world, ball, cue.speedAfter(ball), 0);
  }
}
