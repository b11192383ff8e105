import { Slider as RadixSlider, Switch, ToggleGroup } from 'radix-ui';
import { useId, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import { clamp } from '../../core/math/vector';

interface Labelled {
  label: string;
  /** The label is only for assistive technology. */
  hideLabel?: boolean;
  /** A line of help, shown on hover. */
  hint?: string;
  disabled?: boolean;
}

export interface ControlProps<Value> extends Labelled {
  value: Value;
  onChange(value: Value): void;
}

/** A label on the left and its control on the right. */
export function Field(props: Labelled & { children(id: string): ReactNode }): ReactElement {
  const id = useId();
  return (
    <div className={props.hideLabel ? 'field field-bare' : 'field'} title={props.hint}>
      <label htmlFor={id} className={props.hideLabel ? 'visually-hidden' : undefined}>
        {props.label}
      </label>
      {props.children(id)}
    </div>
  );
}

type TextFieldProps = ControlProps<string> & Omit<ComponentProps<'input'>, 'value' | 'onChange'>;

export function TextField({ label, hideLabel, hint, onChange, ...rest }: TextFieldProps): ReactElement {
  return (
    <Field label={label} hideLabel={hideLabel} hint={hint}>
      {(id) => <input id={id} className="input" onChange={(event) => onChange(event.target.value)} {...rest} />}
    </Field>
  );
}

export interface Option<Value extends string> {
  value: Value;
  label: string;
}

type ChoiceProps<Value extends string> = ControlProps<Value> & { options: readonly Option<Value>[] };

export function Select<Value extends string>({ value, options, onChange, ...field }: ChoiceProps<Value>): ReactElement {
  return (
    <Field {...field}>
      {(id) => (
        <select
          id={id}
          className="input"
          value={value}
          disabled={field.disabled}
          onChange={(event) => onChange(event.target.value as Value)}
        >
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

/** A few choices side by side. Its label is not shown. */
export function Segmented<Value extends string>(props: ChoiceProps<Value>): ReactElement {
  return (
    <ToggleGroup.Root
      type="single"
      className="segmented"
      aria-label={props.label}
      value={props.value}
      disabled={props.disabled}
      onValueChange={(value) => value && props.onChange(value as Value)}
    >
      {props.options.map((option) => (
        <ToggleGroup.Item key={option.value} value={option.value}>
          {option.label}
        </ToggleGroup.Item>
      ))}
    </ToggleGroup.Root>
  );
}

export function Toggle({ value, onChange, ...field }: ControlProps<boolean>): ReactElement {
  return (
    <Field {...field}>
      {(id) => (
        <Switch.Root id={id} className="switch" checked={value} disabled={field.disabled} onCheckedChange={onChange}>
          <Switch.Thumb className="switch-thumb" />
        </Switch.Root>
      )}
    </Field>
  );
}

interface SliderProps extends ControlProps<number> {
  min: number;
  max: number;
  step: number;
  /** The value in words, for assistive technology. */
  valueText?: string;
}

/** Its label is not shown: set it beside a `NumberField`. */
export function Slider({ label, value, valueText, onChange, min, max, step, disabled }: SliderProps): ReactElement {
  return (
    <RadixSlider.Root
      className="slider"
      value={[clamp(value, min, max)]}
      onValueChange={([next]) => onChange(next)}
      {...{ min, max, step, disabled }}
    >
      <RadixSlider.Track className="slider-track">
        <RadixSlider.Range className="slider-range" />
      </RadixSlider.Track>
      <RadixSlider.Thumb className="slider-thumb" aria-label={label} aria-valuetext={valueText} />
    </RadixSlider.Root>
  );
}

/** `value` runs from 0 to 1; without it the bar only shows that something is under way. */
export function Progress({ label, value }: { label: string; value?: number }): ReactElement {
  return <progress className="progress" aria-label={label} value={value} />;
}
