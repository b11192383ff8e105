import { CircleCheck, CircleX, TriangleAlert } from 'lucide-react';
import { useDeferredValue, useMemo, type ReactElement } from 'react';
import { problemText } from '../../../core/model/problem';
import type { Run } from '../../../core/model/run';
import { rulesOf } from '../../../core/sports';
import { capitalised } from '../../../core/model/text';
import type { UnitSystem } from '../../../core/model/units';
import { isStale, useDocument, useRun, useShot, useUnits, type Shot } from '../../state';
import { useVerdictAside } from '../../state/advice';
import { playheadTime } from '../../panels/time/clock';
import { useSportView } from '../../slots/installed';
import { Button } from '../../ui';

const MOST_DOUBTS = 3;

function limitNotice({ status, events, duration }: Run): string | undefined {
  if (status === 'rest') return undefined;
  return status === 'event_limit'
    ? `Cut short at the limit of ${events.length} events, before everything had stopped.`
    : `Cut short at the time limit of ${playheadTime(duration)}, before everything had stopped.`;
}

function judge(
  { scenario, run }: Shot,
  units: UnitSystem,
): { sentence: string; foul: boolean; failures: string[] | undefined } {
  const rules = rulesOf(scenario);
  const { sentence, legal } = rules.verdict(scenario, run, units);
  const hasGoal = Object.keys(scenario.goal ?? {}).length > 0;
  const failures = hasGoal ? rules.goalFailures(scenario, run).map(({ text }) => text) : undefined;
  return { sentence, foul: legal === false, failures };
}

function Goal({ failures }: { failures: string[] }): ReactElement {
  const met = failures.length === 0;
  return (
    <span className={met ? 'verdict-good' : 'verdict-bad'}>
      <span className="verdict-goal">
        {met ? <CircleCheck size={13} aria-hidden /> : <CircleX size={13} aria-hidden />}
        {met ? 'Goal met' : 'Goal missed:'}
      </span>{' '}
      {failures[0]}
    </span>
  );
}

/** What the shot came to, and all that casts doubt on it. */
export function VerdictLine(): ReactElement {
  const shot = useDeferredValue(useShot());
  const failure = useRun((state) => state.failure);
  const warnings = useDocument((state) => state.warnings);
  const stale = useDocument(isStale);
  const units = useUnits();
  const verdict = useMemo(() => shot && judge(shot, units), [shot, units]);
  const { note } = useVerdictAside();
  const view = useSportView();
  const notices = [
    stale ? 'Stale: the JSON has an error, so this is the last good run.' : undefined,
    shot && limitNotice(shot.run),
  ];
  const doubts = [
    ...notices.flatMap((text) => (text === undefined ? [] : [{ text, remedy: undefined }])),
    ...warnings.map((warning) => ({ text: problemText(warning, units), remedy: view.remedyFor?.(warning) })),
  ];
  const sentence = verdict?.sentence ?? (failure ? `It could not be simulated: ${failure}` : 'Simulating…');

  return (
    <div className="verdict" role="status" aria-label="Verdict">
      {note ? (
        <p className="verdict-sentence muted">{note}</p>
      ) : (
        <p className="verdict-sentence" title={[sentence, ...(verdict?.failures ?? [])].join('\n')}>
          <strong className={verdict?.foul || failure ? 'verdict-bad' : undefined}>{capitalised(sentence)}</strong>{' '}
          {verdict?.failures && <Goal failures={verdict.failures} />}
        </p>
      )}
      <div className="verdict-doubts">
        {doubts.slice(0, MOST_DOUBTS).map(({ text, remedy }) => (
          <p key={text}>
            <TriangleAlert size={13} aria-hidden />
            {text}
            {remedy && <Button onClick={remedy.run}>{remedy.label}</Button>}
          </p>
        ))}
      </div>
    </div>
  );
}
