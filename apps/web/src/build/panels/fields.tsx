import { useSignal } from '@preact/signals';
import { leaveOnEscape } from './sheet.tsx';

interface TypedFieldProps {
  label: string;
  value: string;
  placeholder?: string;
  maxLength: number;
  onCommit(text: string): unknown;
}

/** Shows `value`, except while something is being typed. Enter or leaving commits that; Escape drops it. */
export function TypedField({ label, value, placeholder, maxLength, onCommit }: TypedFieldProps) {
  const typed = useSignal<string | null>(null);
  const commit = () => {
    const text = typed.value;
    typed.value = null;
    if (text !== null) onCommit(text);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === 'Escape') typed.value = null;
    if (event.key === 'Enter' && !event.isComposing) (event.currentTarget as HTMLElement).blur();
    leaveOnEscape(event);
  };
  return (
    // A phone's number pad may have no minus sign, so this asks for the full keyboard.
    <input
      type="text"
      aria-label={label}
      autocomplete="off"
      enterkeyhint="done"
      {...{ placeholder, maxLength, onKeyDown }}
      value={typed.value ?? value}
      onFocus={({ currentTarget }) => currentTarget.select()}
      onInput={({ currentTarget }) => {
        typed.value = currentTarget.value;
      }}
      onBlur={commit}
    />
  );
}

interface OptionsProps<Value extends string> {
  legend: string;
  labels: Record<Value, string>;
  chosen: Value | null;
  onChoose(value: Value): unknown;
}

/** Buttons, not radios: the choice shown is the stored one, and the editor's keys go on working. */
export function Options<Value extends string>({ legend, labels, chosen, onChoose }: OptionsProps<Value>) {
  return (
    <fieldset class="options">
      <legend>{legend}</legend>
      {(Object.keys(labels) as Value[]).map((value) => (
        <button key={value} type="button" class="small" aria-pressed={value === chosen} onClick={() => onChoose(value)}>
          {labels[value]}
        </button>
      ))}
    </fieldset>
  );
}
