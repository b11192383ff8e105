import { FolderOpen, Pin, SquarePen, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { MOST_COMPARED, type ShotSummary } from '../../../core/compare/compare';
import { recorderOf } from '../../../core/compare/wording';
import { capitalised } from '../../../core/model/text';
import { CommandButton } from '../../commands/command-button';
import { openScenario, revise, useDocument, useView } from '../../state';
import { Button, IconButton, reportError, Section } from '../../ui';
import { Chip } from './chip';
import { useCompared, type Column } from './compared';
import { pinOpenShot, unpin, useCompare } from './pins';

/** A variant, or a pin from this document, is one more edit of it and can be undone. Any other is opened. */
async function carryOnFrom({ scenario, run, pin }: Column): Promise<void> {
  const isOwn = !pin || pin.source === useDocument.getState().serial;
  if (isOwn) revise({ source: scenario, run });
  else if (!(await openScenario(scenario, { run, unsaved: true }))) return;
  useView.setState({ mode: 'design' });
}

async function pinAndEdit(): Promise<void> {
  await pinOpenShot();
  useView.setState({ mode: 'design' });
}

const outcomeKey = ({ verdict, goalMet, status, engine }: ShotSummary): string =>
  [verdict.sentence, goalMet, status, engine].join();

function Outcome({ shot }: { shot: ShotSummary }): ReactElement {
  const { verdict, goalMet, status } = shot;
  const recorder = recorderOf(shot);
  return (
    <p className="compare-verdict">
      <span className={verdict.legal === false ? 'compare-bad' : undefined}>{capitalised(verdict.sentence)}</span>{' '}
      {goalMet !== null && (
        <strong className={goalMet ? 'compare-good' : 'compare-bad'}>{goalMet ? 'Goal met.' : 'Goal missed.'}</strong>
      )}
      {status !== 'rest' && ' The run was cut short.'}
      {recorder && ` Recorded by ${recorder}.`}
    </p>
  );
}

function ShotItem({ column, summaries }: { column: Column; summaries: ShotSummary[] }): ReactElement {
  const { pin, letter, label, isOpen } = column;
  const summary = summaries.find((shot) => shot.letter === letter);
  const firstAlike = summary && summaries.find((shot) => outcomeKey(shot) === outcomeKey(summary));
  const hasPins = useCompare(({ pins, across }) => pins.length > 0 && across === undefined);
  const remove = (): void => (pin ? unpin(pin) : useCompare.setState({ withOpenShot: false }));
  return (
    <li>
      <div className="row">
        <Chip column={column} />
        <strong className="grow truncate" title={label}>
          {label}
        </strong>
        {firstAlike !== summary && <span className="hint">verdict as {firstAlike?.letter}</span>}
        {isOpen ? (
          <span className="hint">open</span>
        ) : (
          <IconButton
            icon={SquarePen}
            label={`Carry on from shot ${letter}`}
            onClick={() => carryOnFrom(column).catch(reportError)}
          />
        )}
        {hasPins && <IconButton icon={X} label={`Remove shot ${letter}`} onClick={remove} />}
      </div>
      {summary && firstAlike === summary && <Outcome shot={summary} />}
    </li>
  );
}

export function ShotList(): ReactElement {
  const { columns, comparison, refusals } = useCompared();
  const lacksOpenShot = useCompare(({ withOpenShot, across }) => !withOpenShot && across === undefined);
  const actions = (
    <>
      <CommandButton id="compare.pin" icon={Pin} />
      <CommandButton id="compare.addFile" icon={FolderOpen} />
    </>
  );
  return (
    <Section title="Shots" actions={actions}>
      <ul className="compare-shots" aria-label="Compared shots">
        {columns.map((column) => (
          <ShotItem key={column.letter} column={column} summaries={comparison?.shots ?? []} />
        ))}
      </ul>
      {refusals.map((refusal) => (
        <p key={refusal} className="hint">
          {refusal}
        </p>
      ))}
      {lacksOpenShot && columns.length < MOST_COMPARED && (
        <Button onClick={() => useCompare.setState({ withOpenShot: true })}>Compare with the open shot too</Button>
      )}
      {!comparison && (
        <>
          <p className="muted">
            Choose what to compare it across, or add shots from the library’s menu or from a file.
          </p>
          <Button icon={Pin} onClick={() => pinAndEdit().catch(reportError)}>
            Pin it, and change it in Design
          </Button>
        </>
      )}
    </Section>
  );
}
