import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';

interface ChoiceProps<Value extends string> {
  label: string;
  value: Value;
  options: Partial<Record<Value, ComponentChildren>>;
  onChange: (value: Value) => void;
  /** `segments` by default; another class lays the options out its own way. */
  kind?: string;
  hideLabel?: boolean;
}

/** Real radio buttons under the game's look, so that arrows and screen readers work as usual. */
export function Choice<Value extends string>({
  label,
  value,
  options,
  onChange,
  kind = 'segments',
  hideLabel,
}: ChoiceProps<Value>) {
  const name = useId();
  return (
    <fieldset class={`choice ${kind}-choice`}>
      <legend class={hideLabel ? 'visually-hidden' : undefined}>{label}</legend>
      <div class={kind}>
        {(Object.keys(options) as Value[]).map((option) => (
          <label key={option} class={option === value ? 'option chosen' : 'option'}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {options[option]}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface SwitchProps {
  label: string;
  note?: string;
  on: boolean;
  disabled?: boolean;
  onChange: (on: boolean) => void;
}

export function Switch({ label, note, on, disabled, onChange }: SwitchProps) {
  return (
    <label class="setting">
      <span>
        {label}
        {note && <small>{note}</small>}
      </span>
      <input
        type="checkbox"
        role="switch"
        class="switch"
        checked={on}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}
