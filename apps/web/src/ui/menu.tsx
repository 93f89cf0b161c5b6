import type { Signal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { TOUCH_STYLES, type TouchStyle } from '../input/intent.ts';
import { ControlsHint, type Scheme } from './controls-hint.tsx';
import type { PageParts } from './page-parts.ts';
import { Roster } from './roster.tsx';

const TOUCH_STYLE_LABELS: Record<TouchStyle, string> = { finger: 'One finger', stick: 'Stick' };

export function Menu({ visit, input, preferences, isMenuOpen, scheme }: PageParts & { scheme: Scheme }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = () => {
    isMenuOpen.value = false;
  };
  const onClick = (event: MouseEvent) => {
    const isOnBackdrop = event.target === dialog.current;
    if (isOnBackdrop) close();
  };

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a dialog closes on Escape by itself.
    <dialog class="menu" ref={dialog} aria-label="Game menu" onClose={close} onClick={onClick}>
      <div class="card">
        <div class="actions">
          <button type="button" class="button primary" onClick={close}>
            Resume
          </button>
          <button type="button" class="button" onClick={() => visit.leave()}>
            Leave
          </button>
        </div>
        <section>
          <h2>Controls</h2>
          <ControlsHint scheme={scheme} playerRole={input.role.value} />
          <TouchStyleChoice touchStyle={preferences.touchStyle} />
        </section>
        {visit.view.value && <Roster view={visit.view.value} />}
      </div>
    </dialog>
  );
}

function TouchStyleChoice({ touchStyle }: { touchStyle: Signal<TouchStyle> }) {
  return (
    <fieldset class="choice">
      <legend>On a touch screen</legend>
      {TOUCH_STYLES.map((style) => (
        <label key={style}>
          <input
            type="radio"
            name="touch-style"
            checked={touchStyle.value === style}
            onChange={() => {
              touchStyle.value = style;
            }}
          />
          {TOUCH_STYLE_LABELS[style]}
        </label>
      ))}
    </fieldset>
  );
}
