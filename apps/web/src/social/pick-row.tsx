import { useRef } from 'preact/hooks';
import { useTap } from './use-tap.ts';

const WHEEL_LINE_PX = 33;

interface Props<Item> {
  class: string;
  label: string;
  items: readonly Item[];
  isDisabled?: boolean;
  onPick(item: Item): void;
}

/** One line of buttons that scrolls sideways: under a finger, by the wheel, and with the arrow keys. */
export function PickRow<Item extends string>({ class: className, label, items, isDisabled, onPick }: Props<Item>) {
  const lastX = useRef(0);
  const noteX = (event: PointerEvent) => {
    lastX.current = event.clientX;
  };
  // While another finger is on the game, the browser scrolls nothing.
  const followLaterFinger = (event: PointerEvent) => {
    if (event.isPrimary) return;
    (event.currentTarget as HTMLElement).scrollLeft += lastX.current - event.clientX;
    noteX(event);
  };

  if (items.length === 0) return null;
  return (
    <div
      class={`pick-row ${className}`}
      role="toolbar"
      aria-label={label}
      onPointerDown={noteX}
      onPointerMove={followLaterFinger}
      onWheel={scrollByWheel}
      onKeyDown={moveFocus}
    >
      {[...new Set(items)].map((item, index) => (
        <Item key={item} text={item} isFirst={index === 0} isDisabled={isDisabled} onPick={() => onPick(item)} />
      ))}
    </div>
  );
}

function Item(props: { text: string; isFirst: boolean; isDisabled?: boolean; onPick(): void }) {
  const tap = useTap(() => props.isDisabled || props.onPick());
  return (
    <button type="button" dir="auto" tabIndex={props.isFirst ? 0 : -1} aria-disabled={props.isDisabled} {...tap}>
      {props.text}
    </button>
  );
}

function scrollByWheel(event: WheelEvent): void {
  if (event.ctrlKey || Math.abs(event.deltaY) <= Math.abs(event.deltaX)) return;
  event.preventDefault();
  const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * WHEEL_LINE_PX;
  (event.currentTarget as HTMLElement).scrollLeft += pixels;
}

function moveFocus(event: KeyboardEvent): void {
  const row = event.currentTarget as HTMLElement;
  const item = event.target as HTMLElement;
  const neighbours: Record<string, Element | null | undefined> = {
    ArrowLeft: item.previousElementSibling,
    ArrowRight: item.nextElementSibling,
    Home: row.firstElementChild,
    End: row.lastElementChild,
    ArrowUp: row.previousElementSibling?.firstElementChild,
    ArrowDown: row.nextElementSibling?.firstElementChild,
  };
  const next = neighbours[event.key];
  if (!(next instanceof HTMLElement)) return;
  event.preventDefault();
  next.focus({ preventScroll: true });
  next.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}
