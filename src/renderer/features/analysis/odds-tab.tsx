import type { ReactElement } from 'react';
import { formatInterval, formatShare } from '../../../core/analysis/chance';
import { ANALYSIS_LIMITS } from '../../../core/analysis/defaults';
import { withPlay } from '../../../core/analysis/player';
import { capitalised } from '../../../core/model/text';
import { techniqueOf, type Scenario } from '../../../core/sports';
import { NumberField, Section, Toggle } from '../../ui';
import { openAttempt, useIntendedShot, type Failure } from './attempts';
import { BackButton } from './back-button';
import { JobFailure } from './job-status';
import { oddsJob } from './jobs';
import { Lacking } from './lacking';
import { useOddsQuestion } from './live-odds';
import { usePreferences } from '../../state/analysis';
import { previewing, usePreviewUntil } from './preview';

function Failures({
  scenario,
  failures,
  open,
}: {
  scenario: Scenario;
  failures: Failure[];
  open?: string;
}): ReactElement {
  usePreviewUntil(scenario);
  return (
    <ul className="analysis-list">
      {failures.map((failure) => (
        <li key={failure.key}>
          <button
            type="button"
            className="analysis-choice odds-failure"
            title="Open such an attempt"
            aria-pressed={failure.text === open}
            onClick={() => openAttempt(failure)}
            {...(failure.text !== open && previewing(withPlay(scenario, failure.example)))}
          >
            <span className="grow">{capitalised(failure.text)}</span>
            <b>{formatShare(failure.share)}</b>
            <span className="odds-share" style={{ width: `${100 * failure.share}%` }} />
          </button>
        </li>
      ))}
    </ul>
  );
}

function Settings(): ReactElement {
  const { cloud, trials, seed } = usePreferences();
  const set = usePreferences.setState;
  return (
    <Section title="Trials" fold="closed">
      <Toggle label="Show resting places" value={cloud} onChange={(shown) => set({ cloud: shown })} />
      <NumberField
        label="Number of trials"
        value={trials}
        onChange={(count) => set({ trials: Math.round(count) })}
        {...{ min: 1, max: ANALYSIS_LIMITS.trials, decimals: 0, step: 1000 }}
      />
      <NumberField
        label="Seed"
        hint="The same seed draws the same errors."
        value={seed}
        onChange={(chosen) => set({ seed: Math.round(chosen) })}
        {...{ min: 0, max: 1e9, decimals: 0 }}
      />
    </Section>
  );
}

export function OddsTab(): ReactElement {
  const analysed = useIntendedShot();
  const { attempt } = analysed;
  const question = useOddsQuestion(analysed);
  const { result, answers } = oddsJob.useState();
  const cloud = usePreferences((preferences) => preferences.cloud);
  if (analysed.lacks) return <Lacking what={analysed.lacks} purpose="see its odds" />;
  return (
    <>
      <div className="section" role="group" aria-label="Chance of success">
        <div className="odds-chance" aria-busy={answers !== question}>
          <output aria-label="Odds">{result ? formatShare(result.odds) : '…'}</output>
          {result && (
            <p className="hint">
              {formatInterval(result.interval)} with 95 % confidence
              <br />
              from {result.trials.toLocaleString('en')} trials
            </p>
          )}
        </div>
        <JobFailure job={oddsJob} />
        {result && cloud && result.cloud.length > 0 && (
          <p className="hint">Resting places: dots succeed, crosses fail.</p>
        )}
      </div>
      {result && result.failures.length > 0 && (
        <Section title="Ways of failing">
          <div className="odds-failures" aria-busy={answers !== question}>
            <Failures scenario={analysed.scenario} failures={result.failures} open={attempt?.text} />
          </div>
        </Section>
      )}
      {attempt && (
        <div className="section stack" role="status">
          <p className="hint">
            The table shows an attempt in which {attempt.text}. The odds are those of your{' '}
            {techniqueOf(analysed.scenario).noun}.
          </p>
          <BackButton attempt={attempt} />
        </div>
      )}
      <Settings />
    </>
  );
}
