import { useCallback, useEffect, useMemo, useState, type ReactElement } from 'react';
import { foldCase } from '../../../../core/model/text';
import { sportName } from '../../../../core/sports';
import { fitInWords, surenessInWords } from '../../../../core/study/practice/fit';
import type { Ladders, PracticeReport } from '../../../../core/study/practice/report';
import { call } from '../../../bridge';
import { runCommand } from '../../../commands/command';
import { useScenario } from '../../../state';
import { fittedSkill, usePreferences } from '../../../state/analysis';
import { useAnswer } from '../../../state/job';
import { usePracticeSettings } from '../../../state/practice';
import { Button, Progress, Select } from '../../../ui';
import { NoShots } from '../mode/shots-view';
import { useQuery } from '../mode/store';
import { ProgressChart } from './progress-chart';
import { refreshReports, reportsJob } from './reports';
import { NextTable, RecordTable } from './tables';

const recordOpenShot = (): void => void runCommand('practice.record');
const keyOf = ({ player, sport }: PracticeReport): string => `${sport} ${foldCase(player)}`;

function Level({ report: { player, fit, shots } }: { report: PracticeReport }): ReactElement {
  const isUsed = usePreferences(({ skill }) => skill === fittedSkill(player));
  const { status, done } = reportsJob.useState();
  if (status === 'running' && !fit) return <Progress label="Simulating the odds" value={done || undefined} />;
  const withoutOdds = status !== 'running' && shots.some(({ odds }) => odds === undefined);
  return (
    <>
      <div className="grow" role="status">
        <p className="library-headline">{fit ? `${player}: ${fitInWords(fit)}` : `${player}: no level yet`}</p>
        <p className="hint">
          {fit && `${surenessInWords(fit)} A beginner is 1 and a professional 4. `}
          {withoutOdds && 'A shot counts only if it has a goal, and meets it as it is drawn.'}
        </p>
      </div>
      {fit && (
        <Button disabled={isUsed} onClick={() => usePreferences.setState({ skill: fittedSkill(player) })}>
          {isUsed ? 'Odds and advice use it' : 'Use for odds and advice'}
        </Button>
      )}
    </>
  );
}

/** The sidebar's search and filters choose among the shots. The level rests on all of them. */
function useFiltered(report: PracticeReport): PracticeReport {
  const query = useQuery(false);
  const { result: found } = useAnswer(useCallback((signal) => call('library.practice', query, { signal }), [query]));
  return useMemo(() => {
    const uids = found && new Set(found.map(({ shot }) => shot.uid));
    const isFound = ({ shot }: { shot: { uid: string } }): boolean => uids?.has(shot.uid) ?? true;
    return { ...report, shots: report.shots.filter(isFound), records: report.records.filter(isFound) };
  }, [report, found]);
}

function Report({ report: whole, ladders }: { report: PracticeReport; ladders: Ladders }): ReactElement {
  const report = useFiltered(whole);
  const [picked, setPicked] = useState('');
  const shots = report.shots.map(({ shot }) => ({ value: shot.uid, label: shot.name }));
  const uid = shots.some(({ value }) => value === picked) ? picked : '';
  const records = useMemo(() => report.records.filter(({ shot }) => !uid || shot.uid === uid), [report, uid]);
  if (records.length === 0) return <NoShots />;
  return (
    <div className="library-page">
      <div className="library-charts practice-charts">
        <ProgressChart name={report.player} records={records} ladders={ladders} level={report.fit?.level}>
          <h2>Progress</h2>
          <Select
            label="Progress at"
            hideLabel
            value={uid}
            options={[{ value: '', label: 'All shots' }, ...shots]}
            onChange={setPicked}
          />
        </ProgressChart>
        <RecordTable report={{ ...report, records }} ladders={ladders} />
      </div>
      <NextTable report={report} />
    </div>
  );
}

export default function PracticeView(): ReactElement | null {
  const { result, failure } = reportsJob.useState();
  const player = foldCase(usePracticeSettings((settings) => settings.player));
  const openSport = sportName(useScenario());
  const [sport, setSport] = useState(openSport);
  useEffect(() => void (reportsJob.isRunning || refreshReports()), []);
  if (failure) return <p className="empty library-fault">{failure}</p>;
  if (!result) return null;
  const { reports, ladders } = result;
  const own = reports.filter((each) => foldCase(each.player) === player);
  const report = own.find((each) => each.sport === sport) ?? own.at(0) ?? reports.at(0);
  if (!report) {
    return (
      <div className="empty stack">
        <p>
          Play a shot ten times. Then press Y, and the number that you made. Your progress and your level show here.
        </p>
        <Button variant="primary" onClick={recordOpenShot}>
          Record tries at the open shot
        </Button>
      </div>
    );
  }
  function choose(key: string): void {
    const chosen = reports.find((each) => keyOf(each) === key)!;
    usePracticeSettings.setState({ player: chosen.player });
    setSport(chosen.sport);
  }
  const players = reports.map((each) => ({ value: keyOf(each), label: `${each.player}, ${each.sport}` }));
  return (
    <>
      <div className="row library-question practice-head">
        <Level report={report} />
        {players.length > 1 && (
          <Select label="Player" hideLabel value={keyOf(report)} options={players} onChange={choose} />
        )}
      </div>
      <Report report={report} ladders={ladders} />
    </>
  );
}
