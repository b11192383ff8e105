// Hertz's law: bodies that overlap by δ push each other apart with the force k δ^1.5.
import type { Ball } from '../ball';

/** k of two pool balls (Alciatore, TP B.29), N/m^1.5, and their radius, m. */
const POOL_BALLS = { stiffness: 8.06e8, radius: 0.028575 };
/** Keeps the tip on a pool ball for 1 ms at a cue speed of 3 m/s. */
export const TIP_STIFFNESS = 4.4e7;
/** An estimate, which keeps a pool ball in the cushion for 2 ms at 1 m/s. */
export const CUSHION_STIFFNESS = 1.8e7;

/** Bodies with no restitution would never part, so a group gives them this much. */
export const LEAST_RESTITUTION = 0.05;

/** k grows with the square root of the radius, which for unequal balls is their harmonic mean. */
export const ballStiffness = (one: Ball, two: Ball): number =>
  POOL_BALLS.stiffness * Math.sqrt((2 * one.radius * two.radius) / ((one.radius + two.radius) * POOL_BALLS.radius));

/** How long a lossless contact lasts, s: 3.218 (m² / k² v)^(1/5), where m is the reduced mass. */
export const contactTime = (mass: number, stiffness: number, closing: number): number =>
  3.218 * ((mass * mass) / (stiffness * stiffness * closing)) ** 0.2;

/**
 * At least `contactTime`, with no fifth root, since every impact asks: x^(1/5) ≤ (x + 4) / 5, and the two are close where
 * x is near 1. `usual` is a time near the answer, s.
 */
export const contactTimeAtMost = (mass: number, stiffness: number, closing: number, usual: number): number => {
  const unit = usual / 3.218;
  // All that does not wait for `closing` stands apart, so that the processor can have it ready.
  const perMassSquared = usual / (5 * unit * unit * unit * unit * unit * stiffness * stiffness);
  return 0.8 * usual + (mass * mass * perMassSquared) / closing;
};

/** Under e² of the force, unloading takes 1/e times as long as loading. */
export const lengthening = (restitution: number): number =>
  restitution > LEAST_RESTITUTION ? 0.5 + 0.5 / restitution : 0.5 + 0.5 / LEAST_RESTITUTION;
