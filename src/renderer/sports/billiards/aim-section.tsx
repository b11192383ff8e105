import { CircleDot, Diamond, RotateCcw, RotateCw } from 'lucide-react';
import type { ReactElement } from 'react';
import { clamp } from '../../../core/math/vector';
import { lockHolds } from '../../../core/sports/billiards/aim/lock';
import { cutOfFraction, fractionOfCut } from '../../../core/sports/billiards/aim/sighting';
import { diamondAhead, RAILS } from '../../../core/sports/billiards/diamonds';
import type { BilliardsScenario, TableSpec } from '../../../core/sports/billiards/schema';
import { objectBallName } from '../../../core/sports/billiards/words/names';
import { railName, railNoun, railWord } from '../../../core/sports/billiards/words/places';
import { capitalised } from '../../../core/model/text';
import { CommandButton } from '../../commands/command-button';
import { FieldRow, NumberField, Section, Segmented, Select } from '../../ui';
import { AimSummary } from './aim-lock';
import { ballsInSetOrder } from './balls';
import { aimAtBall, aimAtDiamond, setAim, sightingOf, type Sighting } from './stroke';

const SIDES = [
  { value: 'left', label: 'Left' },
  { value: 'right', label: 'Right' },
] as const;
const NO_BALL = '';
/** Any thinner and the rounded aim might miss the ball. */
const THINNEST = { fraction: 0.002, cut: 86 };

function HitFields({
  scenario,
  layout: { cueBall },
  hit: sighted,
}: Sighting & { scenario: BilliardsScenario }): ReactElement {
  const { aim } = scenario;
  // A locked hit allows for swerve, which the straight line does not show.
  const hit = aim && 'fraction' in aim && lockHolds(scenario) ? aim : sighted && { ...sighted, ball: sighted.ball.id };
  const { fraction = 1, side = 'right' } = hit ?? {};
  const options = ballsInSetOrder(scenario)
    .filter((id) => id !== cueBall.id)
    .map((id) => ({ value: id, label: capitalised(objectBallName(id)) }));
  const id = hit?.ball ?? NO_BALL;
  return (
    <>
      <FieldRow label="Hit" hint="The first ball in line, and the side of it that is hit">
        <Select
          hideLabel
          label="Ball to hit"
          value={id}
          options={hit ? options : [{ value: NO_BALL, label: 'No ball in line' }, ...options]}
          onChange={(other) => aimAtBall(other, fraction, side)}
        />
        <Segmented
          label="Side that is hit"
          disabled={!hit}
          value={side}
          options={SIDES}
          onChange={(other) => aimAtBall(id, fraction, other)}
        />
      </FieldRow>
      <FieldRow label="" hint="How much of the ball is covered: 1 is full. A fraction such as 3/4 can be typed.">
        <NumberField
          hideLabel
          label="Hit fraction"
          prefix="fraction"
          decimals={2}
          min={THINNEST.fraction}
          max={1}
          disabled={!hit}
          value={hit?.fraction}
          onChange={(typed) => aimAtBall(id, typed, side)}
        />
        <NumberField
          hideLabel
          label="Cut angle"
          prefix="cut"
          kind="angle"
          min={0}
          max={THINNEST.cut}
          step={1}
          disabled={!hit}
          value={hit && cutOfFraction(fraction)}
          onChange={(cut) => aimAtBall(id, fractionOfCut(cut), side)}
        />
      </FieldRow>
    </>
  );
}

function DiamondFields({ spec, layout: { table, cueBall }, direction }: Sighting & { spec: TableSpec }): ReactElement {
  const options = RAILS.map((value) => ({ value, label: capitalised(`${railWord(spec, value)} ${railNoun(spec)}`) }));
  const hint = `Where the line of aim meets the diamonds, counted from ${railName(spec, 'bottom')} or the left`;
  const { rail, count } = diamondAhead(table, cueBall, direction);
  return (
    <FieldRow label="Diamond" hint={hint}>
      <Select
        hideLabel
        label="Rail to aim at"
        value={rail}
        options={options}
        onChange={(other) => aimAtDiamond(other, clamp(count, 1, 3))}
      />
      <NumberField
        hideLabel
        label="Diamond to aim at"
        decimals={2}
        step={0.1}
        value={count}
        onChange={(typed) => aimAtDiamond(rail, typed)}
      />
    </FieldRow>
  );
}

export function AimSection({ scenario }: { scenario: BilliardsScenario }): ReactElement | null {
  const sighting = sightingOf(scenario);
  if (!sighting) return null;
  const actions = (
    <>
      <CommandButton
        id="aim.pocket"
        icon={CircleDot}
        disabled={sighting.layout.table.pockets.length === 0 || sighting.layout.others.length === 0}
      />
      <CommandButton id="aim.diamond" icon={Diamond} />
    </>
  );
  return (
    <Section title="Aim" actions={actions}>
      <AimSummary scenario={scenario} />
      <FieldRow label="Direction" hint={`Of the cue, anticlockwise: 90° is towards ${railName(scenario.table, 'top')}`}>
        <NumberField
          hideLabel
          label="Direction"
          kind="angle"
          decimals={2}
          step={0.1}
          value={scenario.cue?.phi}
          onChange={setAim}
        />
        <CommandButton id="aim.left" icon={RotateCcw} />
        <CommandButton id="aim.right" icon={RotateCw} />
      </FieldRow>
      <HitFields scenario={scenario} {...sighting} />
      <DiamondFields spec={scenario.table} {...sighting} />
    </Section>
  );
}
