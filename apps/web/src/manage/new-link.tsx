import { useSignal } from '@preact/signals';
import type { BuilderLink } from '@wingyard/game';
import { useRef } from 'preact/hooks';
import { worldPath } from '../page/world-directory.ts';
import { Outcome } from './outcome.tsx';

const LOOPBACK_HOST = /^(localhost|127\.[\d.]+|\[::1\])$/;

export type MadeLink = BuilderLink & { key: string };

/** The server keeps only a hash of the key, so this is the one time that the link can be shown. */
export function NewLink({ link, world }: { link: MadeLink; world: string }) {
  const field = useRef<HTMLInputElement>(null);
  const isCopied = useSignal<boolean | null>(null);
  const copy = async () => {
    if (field.current) isCopied.value = await copyField(field.current);
  };
  return (
    <Outcome text={`Copy the link for “${link.label}” now. It is shown only this once.`}>
      <div class="manage-form">
        <input
          ref={field}
          type="text"
          readOnly
          aria-label="New builder link"
          value={`${location.origin}${worldPath(world)}#key=${link.key}`}
          onFocus={(event) => event.currentTarget.select()}
        />
        <button type="button" class="button small" onClick={copy}>
          {isCopied.value ? 'Copied' : 'Copy'}
        </button>
      </div>
      {isCopied.value === false && <p>The browser would not copy it. It is selected: copy it by hand.</p>}
      {LOOPBACK_HOST.test(location.hostname) && (
        <p class="aside">For another computer, replace {location.host} with the address that its players use.</p>
      )}
    </Outcome>
  );
}

async function copyField(field: HTMLInputElement): Promise<boolean> {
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
