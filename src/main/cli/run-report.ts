import { InputError } from '../../core/model/input-error';
import type { Point } from '../../core/math/vector';
import type { Run, RunEvent, RunStatus, Samples } from '../../core/model/run';
import { narratorOf, recordOf, rulesOf, type Scenario } from '../../core/sports';
import { formatFactValue, formatNumber, unitOf, type UnitSystem } from '../../core/model/units';
import { textTable } from './text-table';

const MOST_SAMPLE_ROWS = 100_000;

const ENDINGS: Record<RunStatus, string> = {
  rest: 'At rest after',
  event_limit: 'Cut short by the limit on events, after',
  time_limit: 'Cut short by the limit on time, after',
};

const seconds = (time: number): string => formatNumber(time, 4);

function goalLine(scenario: Scenario, run: Run): string | undefined {
  if (!run.goal) return undefined;
  const failures = rulesOf(scenario).goalFailures(scenario, run);
  return run.goal.met ? 'The goal is met.' : `The goal is not met: ${failures.map(({ text }) => text).join('; ')}.`;
}

/** A run for people: the stroke, every event, where everything ends, and the verdict. */
export function runReport(scenario: Scenario, run: Run, units: UnitSystem): string {
  const narrator = narratorOf(scenario);
  // Metric places are in metres, as the scenario has them.
  const { symbol, size, decimals } =
    units === 'metric' ? { symbol: 'm', size: 1, decimals: 3 } : unitOf('length', units);
  const placeHeadings = [`x (${symbol})`, `y (${symbol})`];
  const place = ({ x, y }: Point): string[] => [x, y].map((value) => formatNumber(value / size, decimals));
  const name = (id: string): string => narrator.bodyName(scenario, id);

  function eventRow(event: RunEvent, index: number): string[] {
    const [x, y] = event.bodies[event.ids.find((id) => Object.hasOwn(event.bodies, id))!].before.r;
    return [String(index + 1), seconds(event.time), ...place({ x, y }), narrator.eventTitle(scenario, event)];
  }

  function sampleTable({ t, bodies }: Samples): string {
    const count = t.length * Object.keys(bodies).length;
    if (count > MOST_SAMPLE_ROWS) {
      throw new InputError(`--dt gives ${count} samples, and a table holds at most ${MOST_SAMPLE_ROWS}; add --json`);
    }
    const rows = Object.entries(bodies).flatMap(([id, { x, y, state }]) =>
      t.map((time, k) => [name(id), seconds(time), ...place({ x: x[k], y: y[k] }), state[k]]),
    );
    return textTable(['Body', 'Time (s)', ...placeHeadings, 'State'], rows);
  }

  const stroke = [narrator.strokeFacts(scenario), narrator.exactFacts?.(scenario) ?? []].map((facts) =>
    facts.map(({ label, value }) => `${label}: ${formatFactValue(value, units)}`).join(' · '),
  );
  const ends = Object.entries(run.bodies).map(([id, end]) => [name(id), ...place(end), end.state.replaceAll('_', ' ')]);
  const record = recordOf(scenario);
  const paragraphs = [
    [scenario.name, ...stroke],
    [record && `${record.sentence} What follows is only the position that is kept beside this charted game.`],
    [run.events.length > 0 && textTable(['#', 'Time (s)', ...placeHeadings, 'Event'], run.events.map(eventRow))],
    [run.samples && sampleTable(run.samples)],
    [
      `${ENDINGS[run.status]} ${formatNumber(run.duration, 2)} s:`,
      textTable(['Body', ...placeHeadings, 'State'], ends),
    ],
    [rulesOf(scenario).verdict(scenario, run).sentence, goalLine(scenario, run)],
  ];
  return paragraphs
    .map((lines) => lines.filter(Boolean).join('\n'))
    .filter(Boolean)
    .join('\n\n');
}
