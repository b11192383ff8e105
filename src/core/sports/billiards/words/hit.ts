import { layoutOf } from '../aim/layout';
import { overlapAt, type Overlap } from '../aim/overlap';
import { aimLine } from '../aim/sighting';
import { directionOf } from '../aim/stroke';
import { diamondAhead, type DiamondPlace } from '../diamonds';
import { struckBallId } from '../equipment';
import { billiardsPhysics } from '../physics';
import type { BilliardsScenario } from '../schema';
import { tableOf } from '../table';
import { objectBallName } from './names';

const EIGHTHS = [
  'very thin',
  'one-eighth ball',
  'quarter ball',
  'three-eighths ball',
  'half ball',
  'five-eighths ball',
  'three-quarter ball',
  'seven-eighths ball',
  'full ball',
];
/** Enough for the bounces of a jump before its first contact. */
const MOST_EVENTS = 24;

/** "half ball", to the nearest eighth. */
export const fractionName = (fraction: number): string => EIGHTHS[Math.round(fraction * 8)];

/** "half ball on its left", "full" */
export const overlapInWords = ({ fraction, side }: Pick<Overlap, 'fraction' | 'side'>): string =>
  Math.round(fraction * 8) === 8 ? 'full' : `${fractionName(fraction)} on its ${side}`;

/** "the 3, half ball on its left". Without the comma, a caption's "the 3 quarter ball" reads as a fraction. */
export const hitInWords = (overlap: Overlap): string => `${objectBallName(overlap.ball)}, ${overlapInWords(overlap)}`;

/**
 * What the stroke is played at: the ball that it meets first, after any swerve or jump, or else the place in the row of
 * diamonds that it sets off for. Undefined without a stroke.
 */
export function targetOf(scenario: BilliardsScenario): Overlap | DiamondPlace | undefined {
  const struck = scenario.balls.find(({ id }) => id === struckBallId(scenario));
  if (!scenario.cue || !struck) return undefined;
  const { events } = billiardsPhysics.simulate({
    ...scenario,
    physics: { ...scenario.physics, integrator: 'event', contacts: 'pairwise', maxEvents: MOST_EVENTS },
  });
  const first = events.find(
    ({ type, ids }) => type.startsWith('ball_') && type !== 'ball_table' && ids.includes(struck.id),
  );
  if (first?.type === 'ball_ball') return overlapAt(first, struck.id);
  // A stroke that is too soft to get there is still played at the ball in its line.
  const layout = first ? undefined : layoutOf(scenario);
  const hit = layout && aimLine(layout, directionOf(scenario)).hit;
  if (hit) return { ball: hit.ball.id, fraction: hit.fraction, side: hit.side };
  return diamondAhead(tableOf(scenario.table), struck, directionOf(scenario));
}
