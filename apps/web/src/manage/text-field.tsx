import type { Signal } from '@preact/signals';

interface Props {
  label: string;
  value: Signal<string>;
  placeholder?: string;
}

export function TextField({ label, value, placeholder }: Props) {
  return (
    <label class="manage-field">
      <span>{label}</span>
      <input
        type="text"
        dir="auto"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        required
        placeholder={placeholder}
        value={value.value}
        onInput={(event) => {
          value.value = event.currentTarget.value;
        }}
      />
    </label>
  );
}
