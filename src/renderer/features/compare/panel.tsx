import type { ReactElement } from 'react';
import type { Comparison } from '../../../core/compare/compare';
import { differingRests, divergenceText, inputTexts, restTexts } from '../../../core/compare/wording';
import type { Cell } from '../../../core/formats/csv';
import { capitalised } from '../../../core/model/text';
import { ExportButton } from '../../plot';
import { useDocument, useUnits } from '../../state';
import { Section, Select } from '../../ui';
import { Chip } from './chip';
import { SAVED_RUN, useCompared, variationsOf, type Column } from './compared';
import { useCompare } from './pins';
import { inputRows, restRows } from './rows';
import { ShotList } from './shot-list';

/** Two racks can differ in every ball, and a crowd in thousands. */
const MOST_ROWS = 60;
const PINS = '';

function Across(): ReactElement {
  const variations = useDocument(({ scenario }) => variationsOf(scenario));
  const hasSavedRun = useDocument(({ storedRun }) => storedRun !== undefined);
  const across = useCompare((state) => state.across);
  const choices = [...(hasSavedRun ? [{ id: SAVED_RUN, title: 'saved and new run' }] : []), ...variations];
  return (
    <div className="section compare-across">
      <Select
        label="Compare across"
        value={across ?? PINS}
        options={[
          { value: PINS, label: 'Pinned shots' },
          ...choices.map(({ id, title }) => ({ value: id, label: capitalised(title) })),
        ]}
        onChange={(id) => useCompare.setState({ across: id === PINS ? undefined : id })}
      />
    </div>
  );
}

interface ValuesProps {
  title: string;
  columns: Column[];
  rows: { key: string; label: string; texts: string[] }[];
  otherwise: string;
  exported(): Cell[][];
}

/** Six columns would not fit, so each row flows. Shots with the same value share it. */
function Values({ title, columns, rows, otherwise, exported }: ValuesProps): ReactElement {
  return (
    <Section
      title={title}
      actions={rows.length > 0 && <ExportButton what={`the ${title.toLowerCase()}`} name={title} rows={exported} />}
    >
      {rows.length === 0 && <p className="muted">{otherwise}</p>}
      {rows.slice(0, MOST_ROWS).map(({ key, label, texts }) => (
        <dl key={key} className="compare-values">
          <dt>{label}</dt>
          <dd>
            {[...new Set(texts)].map((text) => (
              <span key={text}>
                {columns.map((column, i) => texts[i] === text && <Chip key={column.letter} column={column} />)} {text}
              </span>
            ))}
          </dd>
        </dl>
      ))}
      {rows.length > MOST_ROWS && <p className="muted">and {rows.length - MOST_ROWS} more</p>}
    </Section>
  );
}

function Findings({ columns, comparison }: { columns: Column[]; comparison: Comparison }): ReactElement {
  const units = useUnits();
  const inputs = comparison.inputs.map((row) => ({ key: row.field, label: row.label, texts: inputTexts(row, units) }));
  const rests = differingRests(comparison).map((row) => ({
    key: row.id,
    label: row.name,
    texts: restTexts(row, units),
  }));
  return (
    <>
      <Section title="First divergence">
        <p>{divergenceText(comparison)}</p>
      </Section>
      <Values
        title="Inputs that differ"
        columns={columns}
        rows={inputs}
        exported={() => inputRows(comparison, units)}
        otherwise="The inputs are the same."
      />
      <Values
        title="Resting places"
        columns={columns}
        rows={rests}
        exported={() => restRows(comparison)}
        otherwise="Everything ends in the same place."
      />
    </>
  );
}

export function ComparePanel(): ReactElement {
  const { columns, comparison, busy } = useCompared();
  return (
    <div className="compare-panel" role="region" aria-label="Comparison" aria-busy={busy} tabIndex={0}>
      <Across />
      <ShotList />
      {comparison && <Findings columns={columns} comparison={comparison} />}
    </div>
  );
}
