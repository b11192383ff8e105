import type { simulationCalls } from '../../../ipc/calls/simulation';
import { NewestOnly } from '../../jobs/newest-only';
import type { Feature } from '../context';

export const simulationHandlers: Feature<typeof simulationCalls> = ({ jobs, startPool, expectsWindow }) => {
  // The second thread starts only when the first is held up, by another source or by a run that was given up.
  const interactive = startPool({ size: 2 });
  // A failure here shows again in the first simulation, which reports it.
  if (expectsWindow) interactive.run('simulation.load', undefined).catch(() => undefined);
  const newestOnly = new NewestOnly();

  return {
    simulate: ({ scenario, lane: source }, { signal }) =>
      source === undefined
        ? jobs.run('simulation.simulate', scenario, { signal })
        : newestOnly.run(source, (stop) => interactive.run('simulation.simulate', scenario, { signal: stop }), signal),
    rivals: (question, { signal }) => jobs.run('simulation.candidates', question, { signal }),
    forces: (question, { signal }) => jobs.run('simulation.forces', question, { signal }),
  };
};
