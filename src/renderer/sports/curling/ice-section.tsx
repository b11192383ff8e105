import type { ReactElement } from 'react';
import { capitalised } from '../../../core/model/text';
import { DEFAULTS } from '../../../core/sports/curling/defaults';
import type { CurlingScenario, IceSpec } from '../../../core/sports/curling/schema';
import { SIDES } from '../../../core/sports/curling/vocabulary';
import { feetAndInches } from '../../../core/sports/curling/words/places';
import { useScenario, useUnits } from '../../state';
import { NumberField, Section, Toggle } from '../../ui';
import { editSheet } from './edits';

const TURNS = [
  { turn: 'clockwise', name: 'in-turn' },
  { turn: 'anticlockwise', name: 'out-turn' },
] as const;
const CURL = { kind: 'length', step: 5, min: 0, max: 3 } as const;

const change = (part: IceSpec): void => void editSheet((draft) => void Object.assign((draft.ice ??= {}), part), 'ice');

function setUneven(isUneven: boolean): void {
  editSheet((draft) => {
    const { left: _left, right: _right, ...even } = draft.ice ?? {};
    if (isUneven) draft.ice = { ...even, left: {}, right: {} };
    else if (Object.keys(even).length > 0) draft.ice = even;
    else delete draft.ice;
  });
}

export function IceSection(): ReactElement {
  const { ice = {} } = useScenario<CurlingScenario>();
  const { drawTime = DEFAULTS.drawTime, curl = DEFAULTS.curl } = ice;
  const spell = useUnits() === 'imperial' ? feetAndInches : undefined;
  const isUneven = (ice.left ?? ice.right) !== undefined;
  return (
    <Section title="Ice" fold="open">
      <div className="curling-pair">
        <NumberField
          label="Draw time"
          hint="Hog to hog, of a draw to the tee line. Longer is faster ice"
          kind="time"
          step={0.1}
          value={drawTime}
          min={10}
          max={20}
          onChange={(seconds) => change({ drawTime: seconds })}
        />
        <NumberField
          {...CURL}
          spell={spell}
          label="Curl"
          hint="How far that draw moves sideways"
          value={curl}
          onChange={(metres) => change({ curl: metres })}
        />
      </div>
      <Toggle
        label="Uneven ice"
        hint="It curls differently for each turn and each side"
        value={isUneven}
        onChange={setUneven}
      />
      {isUneven &&
        SIDES.flatMap((side) =>
          TURNS.map(({ turn, name }) => (
            <NumberField
              {...CURL}
              key={side + turn}
              spell={spell}
              label={`${capitalised(side)}, ${name}`}
              hint={`The curl of a draw that turns ${turn}, with the broom on the thrower's ${side}`}
              value={ice[side]?.[turn] ?? curl}
              onChange={(metres) => change({ [side]: { ...ice[side], [turn]: metres } })}
            />
          )),
        )}
    </Section>
  );
}
