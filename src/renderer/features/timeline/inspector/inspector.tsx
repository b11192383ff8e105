import { ChevronLeft, ChevronRight, X } from 'lucide-react';
import { memo, useDeferredValue, type ReactElement } from 'react';
import { groupOf } from '../../../../core/model/groups';
import type { Fact } from '../../../../core/model/narrator';
import { narratorOf, sportOf } from '../../../../core/sports';
import { formatFactValue } from '../../../../core/model/units';
import { contributions } from '../../../slots/installed';
import { selectEvent, useShot, useUnits, useView, type Shot } from '../../../state';
import { IconButton, Section } from '../../../ui';
import { eventTime } from '../../../panels/time/clock';
import { lanesOf } from '../lane-model';
import { showEvent } from '../../../state/playback';
import { Candidates } from './candidates';
import { StateTable } from './state-table';

function Facts({ facts }: { facts: Fact[] }): ReactElement {
  const system = useUnits();
  return (
    <dl className="facts">
      {facts.map(({ label, value }, at) => (
        <div key={at}>
          <dt>{label}</dt>
          <dd>{formatFactValue(value, system)}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A touch changes nothing itself, so it shows what its group impact does to its own bodies. */
function States({ shot, index }: { shot: Shot; index: number }): ReactElement[] {
  const bodies = sportOf(shot.scenario).bodies(shot.scenario);
  const { events } = shot.run;
  return Object.keys(events[index].bodies).flatMap((id) => {
    const change = events[groupOf(events, index) ?? index].bodies[id];
    const [lane, body] = [lanesOf(shot).find((each) => each.id === id), bodies.find((each) => each.id === id)];
    return lane && body ? <StateTable key={id} scenario={shot.scenario} lane={lane} body={body} {...change} /> : [];
  });
}

const EventDetails = memo(function EventDetails({ shot, index }: { shot: Shot; index: number }): ReactElement {
  const { scenario, run } = shot;
  const { sentence, facts } = narratorOf(scenario).eventStory(scenario, run, index);
  return (
    <>
      <div className="inspector-head">
        <h2 className="grow truncate">
          Event {index + 1} of {run.events.length} <span className="muted">at {eventTime(run, index)}</span>
        </h2>
        <IconButton
          label="The event before"
          icon={ChevronLeft}
          disabled={index === 0}
          onClick={() => showEvent(index - 1)}
        />
        <IconButton
          label="The event after"
          icon={ChevronRight}
          disabled={index === run.events.length - 1}
          onClick={() => showEvent(index + 1)}
        />
        <IconButton label="Close the event" icon={X} onClick={() => selectEvent(undefined)} />
      </div>
      <div className="inspector-body" tabIndex={0} role="group" aria-label="The selected event">
        <div className="section">
          <p className="inspector-sentence" aria-live="polite">
            {sentence}
          </p>
          <Facts facts={facts} />
        </div>
        {contributions('inspectorSection').map((Part, at) => (
          <Part key={at} shot={shot} index={index} />
        ))}
        <Section title="Why this event?" fold="closed">
          <Candidates shot={shot} index={groupOf(run.events, index) ?? index} />
        </Section>
        <Section title="Before and after" fold="open">
          <States shot={shot} index={index} />
        </Section>
      </div>
    </>
  );
});

export function Inspector(): ReactElement {
  const shot = useDeferredValue(useShot());
  const index = useView((view) => view.selectedEvent);
  return (
    <section className="inspector" aria-label="Inspector">
      {shot && index !== undefined && shot.run.events[index] && <EventDetails shot={shot} index={index} />}
    </section>
  );
}
