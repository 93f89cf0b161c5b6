import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Says what came of an action, and scrolls into view when `text` changes. */
export function Outcome({ text, children }: { text: string; children?: ComponentChildren }) {
  const note = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    note.current?.scrollIntoView({ block: 'nearest' });
  }, [text]);
  return (
    <div class="note" role="status" ref={note}>
      <p>{text}</p>
      {children}
    </div>
  );
}
