import { useState, type ReactElement } from 'react';
import type { CurlingScenario } from '../../../core/sports/curling/schema';
import { sportOf } from '../../../core/sports';
import { useScenario } from '../../state';
import { Section } from '../../ui';
import { BodyChoice } from '../../panels/physics/body-choice';
import { SchemaFields } from '../../panels/physics/schema-fields';

function Masses({ scenario }: { scenario: CurlingScenario }): ReactElement {
  const [chosen, setChosen] = useState('');
  const ids = sportOf(scenario)
    .bodies(scenario)
    .map(({ id }) => id);
  if (ids.length === 0) return <p className="hint">There are no stones.</p>;
  const id = ids.includes(chosen) ? chosen : (sportOf(scenario).playedBody(scenario) ?? ids[0]);
  const index = scenario.stones.findIndex((stone) => stone.id === id);
  return (
    <>
      <BodyChoice label="For" ids={ids} value={id} onChange={setChosen} />
      <SchemaFields path={index < 0 ? ['throw'] : ['stones', index]} only={['mass']} />
    </>
  );
}

export function PhysicsPanel(): ReactElement {
  const scenario = useScenario<CurlingScenario>();
  return (
    <>
      <Section title="Contacts and limits" fold="open">
        <SchemaFields path={['physics']} />
      </Section>
      <Section title="Stones" fold="open">
        <Masses scenario={scenario} />
      </Section>
    </>
  );
}
