import type { World } from '../engine/world';
import { chosenName, chosenSettings } from '../schema/physics';
import { runBySteps } from './discrete';
import { runByEvents } from './event';
import { DEFAULT_INTEGRATOR, type INTEGRATORS } from './settings';
import { runWithSoftContacts } from './soft';

const RUNNERS: Record<keyof typeof INTEGRATORS, (world: World, settings: object) => void> = {
  event: runByEvents,
  discrete: runBySteps,
  soft: runWithSoftContacts,
};

/** Plays a loaded world to its end, with the integrator that its scenario names. */
export function integrate(world: World): void {
  const choice = world.integrator;
  if (choice === undefined) runByEvents(world);
  else RUNNERS[chosenName(choice, DEFAULT_INTEGRATOR)](world, chosenSettings(choice));
}
