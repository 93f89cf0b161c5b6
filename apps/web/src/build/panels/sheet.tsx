import type { Signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { ToolIcon } from './tool-button.tsx';

interface SheetProps {
  label: string;
  /** Where it stands when there is room for two. */
  side: 'left' | 'right';
  /** Beside the close button. By default, the label. */
  head?: ComponentChildren;
  children: ComponentChildren;
  onClose(): void;
}

export function Sheet({ label, side, head, children, onClose }: SheetProps) {
  return (
    <section class={`sheet ${side}`} aria-label={label}>
      <header>
        {head ?? <h2>{label}</h2>}
        <button type="button" class="tool" aria-label="Close" onClick={onClose}>
          <ToolIcon name="close" />
        </button>
      </header>
      {children}
    </section>
  );
}

export function SearchField({ label, query }: { label: string; query: Signal<string> }) {
  return (
    <input
      type="search"
      aria-label={label}
      placeholder="Search"
      maxLength={80}
      value={query.value}
      onInput={({ currentTarget }) => {
        query.value = currentTarget.value;
      }}
      onKeyDown={leaveOnEscape}
    />
  );
}

/** Hands the keys back to the editor, and keeps the menu shut. */
export function leaveOnEscape(event: KeyboardEvent): void {
  if (event.key !== 'Escape') return;
  event.preventDefault();
  (event.currentTarget as HTMLElement).blur();
}
