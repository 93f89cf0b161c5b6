import type { ComponentChildren } from 'preact';
import { Icon } from '../ui/icon.tsx';

interface Props {
  name: string;
  status: string;
  note: string;
  isSpeaking?: boolean;
  /** Says by whom, if they are muted. */
  muteMark?: string | null;
  isOpen: boolean;
  onToggle(): void;
  /** What the row opens to. Without it, the row does not open. */
  children?: ComponentChildren;
}

/** One line of the list of people. */
export function PersonRow({ name, status, note, isSpeaking, muteMark, isOpen, onToggle, children }: Props) {
  const summary = (
    <>
      <bdi>{name}</bdi>
      {isSpeaking && <span class="speaking-mark" role="img" aria-label="Speaking" />}
      {muteMark && <span class="mute-mark">{muteMark}</span>}
      <small>{note}</small>
    </>
  );
  if (!children) {
    return (
      <li class={status}>
        <div class="person">{summary}</div>
      </li>
    );
  }
  return (
    <li class={status}>
      <button type="button" class="person" aria-expanded={isOpen} onClick={onToggle}>
        {summary}
        <Icon name="next" />
      </button>
      {isOpen && <div ref={bringIntoView}>{children}</div>}
    </li>
  );
}

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}
