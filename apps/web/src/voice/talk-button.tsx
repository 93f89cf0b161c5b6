import { useSignal } from '@preact/signals';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { Icon } from '../ui/icon.tsx';
import { bindTalk } from './bind-talk.ts';
import type { Voice } from './voice.ts';

const NOTE_LASTS_MS = 6000;

/** Hold it, or V, to talk. It acts on pointer events, because a second finger gets no click. */
export function TalkButton({ voice }: { voice: Voice }) {
  const { talk } = voice;
  const state = talk.state.value;
  const whyOff = voice.obstacle.value ?? talk.failure.value;
  /** Counts the presses since the note last went away. */
  const presses = useSignal(0);
  const press = () => {
    presses.value++;
    voice.press();
  };

  useLayoutEffect(() => bindTalk(talk, press), [voice]);
  useEffect(() => {
    if (state !== 'idle') return;
    const timer = setTimeout(() => {
      presses.value = 0;
    }, NOTE_LASTS_MS);
    return () => clearTimeout(timer);
  }, [presses.value, state, whyOff]);

  const onPointerDown = (event: PointerEvent) => {
    if (event.button !== 0) return;
    // The hold goes on if the pointer slides off, and its end is seen wherever that is.
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    press();
  };

  return (
    <div class="talk">
      <button
        type="button"
        class={`press round talk-button ${whyOff && state === 'idle' ? 'off' : state}`}
        aria-label="Hold to talk"
        aria-keyshortcuts="V"
        aria-pressed={state === 'sending'}
        title={whyOff ?? 'Hold V to talk'}
        onPointerDown={onPointerDown}
        onPointerUp={() => talk.release()}
        onLostPointerCapture={() => talk.release()}
        onContextMenu={(event) => event.preventDefault()}
      >
        <Icon name={whyOff ? 'microphoneOff' : 'microphone'} />
        <kbd class="shortcut">V</kbd>
      </button>
      {whyOff && presses.value > 0 && (
        <p class="talk-note" role="alert">
          {whyOff}
        </p>
      )}
    </div>
  );
}
