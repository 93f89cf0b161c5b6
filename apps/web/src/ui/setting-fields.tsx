/** Form controls that are each tied to a signal. */
import type { Signal } from '@preact/signals';
import { useId } from 'preact/hooks';

interface ChoiceProps<Value extends string> {
  label: string;
  options: Record<Value, string>;
  value: Signal<Value>;
}

/** One of a few, side by side. */
export function Segments<Value extends string>({ label, options, value }: ChoiceProps<Value>) {
  const group = useId();
  const choose = (option: Value) => {
    value.value = option;
  };
  return (
    <fieldset class="segments">
      <legend>{label}</legend>
      <div>
        {(Object.keys(options) as Value[]).map((option) => (
          <label key={option}>
            <input type="radio" name={group} checked={value.value === option} onChange={() => choose(option)} />
            {options[option]}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** With `isForced` it shows as on, and cannot be changed. */
export function Switch({ label, value, isForced }: { label: string; value: Signal<boolean>; isForced?: boolean }) {
  const isOn = Boolean(isForced) || value.value;
  const toggle = () => {
    value.value = !value.value;
  };
  return (
    <label class="setting">
      {label}
      <input type="checkbox" role="switch" checked={isOn} aria-checked={isOn} disabled={isForced} onChange={toggle} />
    </label>
  );
}

interface SliderProps {
  label: string;
  value: Signal<number>;
  min: number;
  max: number;
}

/** Shows its value as a percentage. */
export function Slider({ label, value, min, max }: SliderProps) {
  const percent = `${Math.round(value.value * 100)}%`;
  return (
    <label class="setting">
      {label}
      <input
        type="range"
        min={min}
        max={max}
        step={0.05}
        value={value.value}
        aria-label={label}
        aria-valuetext={percent}
        style={{ '--filled': (value.value - min) / (max - min) }}
        onInput={(event) => {
          value.value = event.currentTarget.valueAsNumber;
        }}
      />
      <small aria-hidden="true">{percent}</small>
    </label>
  );
}
