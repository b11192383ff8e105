import type { ReactElement } from 'react';
import { BREAK_LIMITS } from '../../../../core/analysis/breaks/defaults';
import { BREAK_RESULTS } from '../../../../core/analysis/breaks/tally';
import { RESULT_TITLES } from '../../../../core/analysis/breaks/wording';
import { formatInterval, formatShare } from '../../../../core/analysis/chance';
import { ANALYSIS_LIMITS } from '../../../../core/analysis/defaults';
import type { Rack } from '../../../../core/model/rack';
import type { Scenario } from '../../../../core/sports';
import { call } from '../../../bridge';
import type { AnalyseTab } from '../../../slots/feature';
import { currentScenario, edit } from '../../../state';
import { useLiveJob } from '../../../state/job';
import { NumberField, reportError, Section, Select } from '../../../ui';
import { JobFailure } from '../job-status';
import { breakStudyJob } from '../jobs';
import { Lacking } from '../lacking';
import { PlayerRow } from '../player-row';
import { BreakHeatmapExport } from './heatmap';
import { PocketTable } from './pocket-table';
import { BreakSearch } from './search';
import { isRacked, useBreakSettings, useStudiedBreak, useStudy, type StudiedBreak } from './settings';
import './breaks.css';

const HEATMAPS = [
  { value: 'objectBalls', label: 'Object balls' },
  { value: 'cueBall', label: 'Cue ball' },
  { value: 'none', label: 'None' },
] as const;

function Chances({ studied }: { studied: StudiedBreak }): ReactElement {
  const { study, isStale } = useStudy(studied);
  return (
    <dl className="break-chances" aria-busy={isStale}>
      {BREAK_RESULTS.map((result) => {
        const chance = study?.chances[result];
        return (
          <div key={result} title={chance && `${formatInterval(chance.interval)} with 95 % confidence`}>
            <dt>{RESULT_TITLES[result]}</dt>
            <dd>{chance ? formatShare(chance.odds) : '…'}</dd>
          </div>
        );
      })}
    </dl>
  );
}

function BallSpeedField({ scenario, rack }: { scenario: Scenario; rack: Rack<Scenario> }): ReactElement {
  const setSpeed = (speed: number): void => {
    try {
      const faster = rack.withBallSpeed(currentScenario(), speed);
      edit(() => faster, { exact: true });
    } catch (error) {
      reportError(error);
    }
  };
  return (
    <NumberField
      label="Ball speed"
      hint="Of the cue ball, as a break radar reads it. It sets the stroke's speed. You may type mph or km/h."
      value={rack.ballSpeed(scenario)}
      onChange={setSpeed}
      {...{ kind: 'speed', min: 0, max: BREAK_LIMITS.speed, step: 0.5 }}
    />
  );
}

function BreakTab(): ReactElement | null {
  const studied = useStudiedBreak();
  const { scenario, rack, options, question } = studied;
  const { gap, trials, heatmap } = useBreakSettings();
  const set = useBreakSettings.setState;
  useLiveJob(breakStudyJob, question, (controls) =>
    call('analysis.breakStudy', { scenario, options: { ...options, trials } }, controls),
  );
  if (!rack) return null;
  return (
    <>
      <PlayerRow />
      <div className="section" role="group" aria-label="This break">
        {question === undefined ? (
          <Lacking what="stroke" purpose="study it" />
        ) : (
          <>
            <Chances studied={studied} />
            <JobFailure job={breakStudyJob} />
            <BallSpeedField scenario={scenario} rack={rack} />
          </>
        )}
        <NumberField
          label="Gaps in the rack"
          hint="Between neighbours in each fresh rack. Left empty, they are as in the rack on the table."
          value={gap === undefined ? undefined : gap * 1000}
          placeholder={rack.gap * 1000}
          onChange={(millimetres) => set({ gap: millimetres / 1000 })}
          onClear={() => set({ gap: undefined })}
          {...{ unit: 'mm', min: 0, max: BREAK_LIMITS.gap * 1000, decimals: 3, step: 0.01 }}
        />
        <div className="row break-heatmap-choice">
          <Select label="Heatmap" value={heatmap} options={HEATMAPS} onChange={(shown) => set({ heatmap: shown })} />
          <BreakHeatmapExport studied={studied} />
        </div>
      </div>
      <BreakSearch studied={studied} rack={rack} />
      <Section title="Trials" fold="closed">
        <NumberField
          label="Number of racks"
          value={trials}
          onChange={(count) => set({ trials: Math.round(count) })}
          {...{ min: 1, max: ANALYSIS_LIMITS.trials, decimals: 0, step: 1000 }}
        />
      </Section>
    </>
  );
}

export const BREAK_TAB: AnalyseTab = {
  id: 'break',
  label: 'Break',
  Content: BreakTab,
  Dock: PocketTable,
  shown: isRacked,
  needsNoGoal: true,
};
