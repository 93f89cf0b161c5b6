import { useSignal } from '@preact/signals';
import { useRef } from 'preact/hooks';

/** A link to hand on, with a button that copies it. */
export function CopyField({ label, value }: { label: string; value: string }) {
  const field = useRef<HTMLInputElement>(null);
  const attempt = useSignal<{ value: string; isCopied: boolean } | null>(null);
  const isCopied = attempt.value?.value === value ? attempt.value.isCopied : null;
  const copy = async () => {
    if (field.current) attempt.value = { value, isCopied: await copyText(field.current) };
  };
  return (
    <>
      <div class="manage-form">
        <input
          ref={field}
          type="text"
          readOnly
          aria-label={label}
          value={value}
          onFocus={(event) => event.currentTarget.select()}
        />
        <button type="button" class="button small" onClick={copy}>
          {isCopied ? 'Copied' : 'Copy'}
        </button>
      </div>
      {isCopied === false && <p>The browser would not copy it. It is selected: copy it by hand.</p>}
    </>
  );
}

async function copyText(field: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // A page on plain HTTP has no `navigator.clipboard`.
    field.focus();
    field.setSelectionRange(0, field.value.length);
    return document.execCommand('copy');
  }
}
