import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { Carousel } from './carousel.tsx';
import { Logo } from './logo.tsx';
import { isTooLong, NameField } from './name-field.tsx';
import type { PageParts } from './page-parts.ts';
import { KeyNotice } from './role-notes.tsx';
import { WorldList } from './world-list.tsx';

const SLOW_CONNECTION_MS = 6000;

export function Welcome(parts: PageParts) {
  const isEntering = parts.visit.connection.value !== 'welcome';
  return (
    <main class="welcome">
      <header>
        <Logo />
        <p class="tagline">Meet you on the island</p>
        <WorldList visit={parts.visit} />
      </header>
      <Carousel avatar={parts.preferences.avatar} stage={parts.stage} isLocked={isEntering} />
      <div class="card">
        <KeyNotice standing={parts.visit.standing} />
        {isEntering ? <Entering {...parts} /> : <EntryForm {...parts} />}
        <LoadingBar {...parts} />
      </div>
    </main>
  );
}

function EntryForm({ preferences, visit }: PageParts) {
  const onSubmit = (event: Event) => {
    event.preventDefault();
    if (!isTooLong(preferences.name.value, visit.standing)) void visit.enter();
  };
  return (
    <form onSubmit={onSubmit}>
      <NameField preferences={preferences} standing={visit.standing} />
      <button type="submit" class="button primary">
        Enter
      </button>
    </form>
  );
}

function Entering({ visit }: PageParts) {
  const isConnecting = visit.view.value !== null;
  const isSlow = useSignal(false);
  useEffect(() => {
    if (!isConnecting) return;
    const timer = setTimeout(() => {
      isSlow.value = true;
    }, SLOW_CONNECTION_MS);
    return () => clearTimeout(timer);
  }, [isConnecting]);

  return (
    <div class="entering">
      <p role="status">
        <span class="spinner" />
        {isSlow.value ? 'The server has not answered yet. Still trying…' : 'On your way to the island…'}
      </p>
      <button type="button" class="button" onClick={() => visit.leave()}>
        Cancel
      </button>
    </div>
  );
}

function LoadingBar({ physics }: PageParts) {
  if (physics.isLoaded.value) return null;
  const percent = Math.floor(physics.progress.value * 100);
  return (
    <div class="loading">
      <progress aria-label="Loading" max={100} value={percent} />
      <span>Loading {percent}%</span>
    </div>
  );
}
