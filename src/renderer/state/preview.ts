import type { Run } from '../../core/model/run';
import { simulate } from '../../core/run/simulate';
import { sportOf, type Scenario } from '../../core/sports';

// Most shots take less time to simulate than to send to main and back. These bounds keep the rest from freezing the window.
const MOST_BODIES = 32;
const MOST_EVENTS = 1000;
const MILLISECONDS_A_RUN = 8;
/** How far the runs of one gesture may overstep that in all, as the first ones do until the engine is compiled. */
const MOST_OVERRUN_MILLISECONDS = 100;

/** Fixed steps can take long between one event and the next. */
const isSmall = (scenario: Scenario): boolean =>
  ((scenario.physics as { integrator?: string } | undefined)?.integrator ?? 'event') === 'event' &&
  sportOf(scenario).bodies(scenario).length <= MOST_BODIES;

function shortRun(scenario: Scenario): Run | undefined {
  const ownLimit = scenario.physics?.maxEvents ?? Infinity;
  if (ownLimit <= MOST_EVENTS) return simulate(scenario);
  const run = simulate({ ...scenario, physics: { ...scenario.physics, maxEvents: MOST_EVENTS } });
  return run.status === 'event_limit' ? undefined : run;
}

/** Simulates the shots of one gesture on this thread, while that is quick. Undefined leaves a shot to main. */
export function previewer(): (scenario: Scenario) => Run | undefined {
  let overrun = 0;
  return (scenario) => {
    if (overrun > MOST_OVERRUN_MILLISECONDS || !isSmall(scenario)) return undefined;
    const start = performance.now();
    try {
      return shortRun(scenario);
    } catch {
      // Main will fail too, and it keeps the log.
      return undefined;
    } finally {
      overrun = Math.max(0, overrun + performance.now() - start - MILLISECONDS_A_RUN);
    }
  };
}
