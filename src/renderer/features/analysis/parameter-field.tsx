import type { ReactElement } from 'react';
import type { Parameter } from '../../../core/model/technique';
import { tidy } from '../../../core/math/number';
import { clamp } from '../../../core/math/vector';
import { narratorOf, techniqueOf } from '../../../core/sports';
import { KINDS } from '../../../core/model/units';
import { useScenario, useUnits } from '../../state';
import { NumberField } from '../../ui';
import type { ControlProps } from '../../ui/controls';
import { shownUnit } from './units';

/** A parameter's value, in the user's units and within the parameter's bounds. */
export function ParameterField({
  parameter,
  value,
  onChange,
  ...field
}: ControlProps<number> & { parameter: Parameter }): ReactElement {
  const { unit, min, max } = parameter;
  const { symbol, size } = shownUnit(unit, useUnits());
  const scenario = useScenario();
  const isInput = techniqueOf(scenario).inputs.some((input) => input.key === parameter.key && input.unit === unit);
  const scale = isInput && narratorOf(scenario).scale?.(scenario, parameter.key);
  if (scale) {
    return (
      <NumberField
        {...field}
        {...{ unit: scale.symbol, hint: scale.hint, min: scale.range[0], max: scale.range[1], decimals: 1 }}
        value={scale.read(value)}
        onChange={(reading) => onChange(clamp(tidy(scale.valueAt(reading)), min, max))}
      />
    );
  }
  if (KINDS[unit]) return <NumberField kind={KINDS[unit]} {...{ ...field, value, onChange, min, max }} />;
  return (
    <NumberField
      {...field}
      unit={symbol}
      value={value / size}
      min={tidy(min / size)}
      max={tidy(max / size)}
      onChange={(shown) => onChange(tidy(shown * size))}
    />
  );
}
