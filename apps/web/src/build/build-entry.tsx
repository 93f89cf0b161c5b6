/** The parts of build mode that are in the page before the editor has loaded. */
import { useLayoutEffect } from 'preact/hooks';
import { takesKeys } from '../input/bind-keyboard.ts';
import type { BuildMode } from './build-mode.ts';

const HAMMER = 'M4 20l9.5-9.5M10 5.5 12.5 3 21 11.5 17.5 15z';
const PLAY = 'M7.5 4.5v15L19 12z';

/** Build, or while building, Play. The key B does the same. */
export function BuildButton({ build }: { build: BuildMode }) {
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || event.repeat);
      if (event.code === 'KeyB' && isPlain && !takesKeys(event.target)) build.toggle();
    };
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, []);
  if (!build.mayBuild.value) return null;

  const isOpen = build.editor.value !== null;
  const label = isOpen ? 'Play' : 'Build';
  return (
    <button type="button" class="button pill build-button" title={`${label} (B)`} onClick={() => build.toggle()}>
      {build.isOpening.value ? (
        <span class="spinner" />
      ) : (
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d={isOpen ? PLAY : HAMMER} />
        </svg>
      )}
      {label}
    </button>
  );
}

export function BuildNotice({ build }: { build: BuildMode }) {
  const notice = build.notice.value;
  if (!notice) return null;
  return (
    <div class={`build-notice ${notice.tone}`}>
      <p role={notice.tone === 'error' ? 'alert' : 'status'}>{notice.text}</p>
      <button type="button" aria-label="Dismiss" onClick={build.dismiss}>
        ×
      </button>
    </div>
  );
}
