import type { ReactElement } from 'react';
import { toDegrees, wrapDegrees } from '../../../../core/math/angle';
import { length2 } from '../../../../core/math/vector';
import { stateStyle } from '../../../../core/picture/palette';
import type { BodyState } from '../../../../core/model/run';
import type { Fact, Quantity } from '../../../../core/model/narrator';
import type { Body } from '../../../../core/model/physics';
import { formatFactValue } from '../../../../core/model/units';
import { narratorOf, type Scenario } from '../../../../core/sports';
import { useUnits } from '../../../state';
import { BodyChip } from '../../../panels/time/body-chip';
import type { Lane } from '../lane-model';
import { MEASURES } from '../series';

interface Row {
  label: string;
  /** A sport's own words for the motion take its place. */
  isSpin?: boolean;
  of(body: Body, state: BodyState): Fact['value'];
}

const quantity = (kind: Quantity['kind'], value: number): Quantity => ({ kind, value });

const ROWS: Row[] = [
  { label: 'State', of: (_, { state }) => stateStyle(state, 'light').label },
  { label: 'Speed', of: (body, state) => quantity('speed', MEASURES.speed.of(body, state)) },
  {
    label: 'Direction',
    of: (_, { v: [x, y] }) => (x === 0 && y === 0 ? '–' : quantity('angle', wrapDegrees(toDegrees(Math.atan2(y, x))))),
  },
  { label: 'Roll', isSpin: true, of: (_, { w }) => quantity('spin', length2(w[0], w[1])) },
  { label: 'Spin, anticlockwise', isSpin: true, of: (_, { w }) => quantity('spin', w[2]) },
  { label: 'Height', of: (body, state) => quantity('length', MEASURES.height.of(body, state)) },
  { label: 'Energy', of: (body, state) => quantity('energy', MEASURES.energy.of(body, state)) },
];

const NEGLIGIBLE = 1e-9;
const saysNothing = (value: Fact['value']): boolean =>
  typeof value === 'string' ? value === '–' : value.kind !== 'angle' && Math.abs(value.value) < NEGLIGIBLE;

interface StateTableProps {
  scenario: Scenario;
  lane: Lane;
  body: Body;
  before: BodyState;
  after: BodyState;
}

/** One body on either side of an event. Rows that are nil on both sides are left out. */
export function StateTable({ scenario, lane, body, before, after }: StateTableProps): ReactElement {
  const system = useUnits();
  const [was, is] = [before, after].map((state) => narratorOf(scenario).motionFacts?.(scenario, state) ?? []);
  const spoken = was.map(({ label, value }, at) => ({ label, values: [value, is[at].value] }));
  const rows = ROWS.filter(({ isSpin }) => !isSpin || spoken.length === 0)
    .map(({ label, of }) => ({ label, values: [of(body, before), of(body, after)] }))
    .toSpliced(1, 0, ...spoken);
  const [x, y] = before.r.map((value) => formatFactValue(quantity('length', value), system));
  return (
    <table className="state-table" aria-label={lane.name}>
      <thead>
        <tr>
          <th scope="col" className="truncate">
            <BodyChip look={lane.look} /> {lane.name}
          </th>
          <th scope="col">Before</th>
          <th scope="col">After</th>
        </tr>
      </thead>
      <tbody>
        {rows
          .filter(({ values }) => !values.every(saysNothing))
          .map(({ label, values }) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              <td>{formatFactValue(values[0], system)}</td>
              <td>{formatFactValue(values[1], system)}</td>
            </tr>
          ))}
        <tr>
          <th scope="row">At x, y</th>
          <td colSpan={2}>
            {x}, {y}
          </td>
        </tr>
      </tbody>
    </table>
  );
}
