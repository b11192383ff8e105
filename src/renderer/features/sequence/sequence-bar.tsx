import { ChevronLeft, ChevronRight, RefreshCw } from 'lucide-react';
import { useCallback, useEffect, useRef, type ReactElement } from 'react';
import { parseScenario } from '../../../core/scenario/parse';
import { runCommand } from '../../commands/command';
import { CommandButton } from '../../commands/command-button';
import { useDocument } from '../../state';
import { useAnswer } from '../../state/job';
import { Button, reportError } from '../../ui';
import { goToStep, staleFrom } from '../../state/sequence';
import { attachedSequence, type Step } from '../../state/sequence-steps';
import { simulatedNext } from './actions';
import { standsAsDealt } from './replay';

function StepButton({ index, current, stale }: { index: number; current: boolean; stale: boolean }): ReactElement {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (current) button.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [current]);
  const show = (): void => {
    try {
      goToStep(index);
    } catch (error) {
      reportError(error);
    }
  };
  return (
    <button
      ref={button}
      type="button"
      className={stale ? 'sequence-step sequence-step-stale' : 'sequence-step'}
      aria-label={`Shot ${index + 1}${stale ? ', stale' : ''}`}
      aria-current={current ? 'step' : undefined}
      onClick={show}
    >
      {index + 1}
    </button>
  );
}

/** What the referee said, for as long as the game stands as the referee left it. */
function useRemarks({ basis = null, remarks = [] }: Partial<Step> = {}): string {
  const from = remarks.length > 0 ? basis : null;
  const ask = useCallback(async () => (from === null ? undefined : simulatedNext(parseScenario(from))), [from]);
  const { result: dealt, waiting } = useAnswer(ask);
  const holds = useDocument(({ scenario }) => waiting || !dealt || standsAsDealt(scenario, dealt.scenario));
  return holds ? remarks.join('. ') : '';
}

/** The shots of the sequence, if the document is part of one. */
export function SequenceBar(): ReactElement | null {
  const sequence = useDocument(attachedSequence);
  const stale = useDocument(staleFrom);
  const remarks = useRemarks(sequence?.steps[sequence.index]);
  if (!sequence) return null;
  const { name, index, steps } = sequence;
  const note = index >= stale ? 'Stale: an earlier shot has changed' : remarks;
  return (
    <nav className="sequence-bar" aria-label="Sequence">
      <Button variant="quiet" title="Rename the sequence" onClick={() => void runCommand('sequence.rename')}>
        <span className="sequence-name">{name}</span>
      </Button>
      <CommandButton id="sequence.previous" icon={ChevronLeft} disabled={index === 0} />
      <div className="sequence-steps">
        {steps.map((_, at) => (
          <StepButton key={at} index={at} current={at === index} stale={at >= stale} />
        ))}
      </div>
      <CommandButton id="sequence.next" icon={ChevronRight} disabled={index === steps.length - 1} />
      <p className="sequence-note" role="status" title={note}>
        {note}
      </p>
      {stale < steps.length && (
        <Button icon={RefreshCw} onClick={() => void runCommand('sequence.replay')}>
          Replay stale shots
        </Button>
      )}
    </nav>
  );
}
