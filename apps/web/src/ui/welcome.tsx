import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { Carousel } from './carousel.tsx';
import { HostingNote, HostLink } from './hosting-notes.tsx';
import { Logo } from './logo.tsx';
import { isTooLong, NameField } from './name-field.tsx';
import type { PageParts } from './page-parts.ts';
import { PasswordField } from './password-field.tsx';
import { Problem, useTask } from './requests.tsx';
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
        {!parts.visit.hosted && <WorldList visit={parts.visit} />}
      </header>
      <Carousel wardrobe={parts.wardrobe} stage={parts.stage} isLocked={isEntering} />
      <div class="card">
        <KeyNotice standing={parts.visit.standing} />
        <HostingNote visit={parts.visit} />
        {isEntering ? <Entering {...parts} /> : <EntryForm {...parts} />}
        <HostLink visit={parts.visit} />
        <LoadingBar {...parts} />
      </div>
    </main>
  );
}

function EntryForm({ preferences, visit }: PageParts) {
  const { standing } = visit;
  const lockout = standing.lockout.value;
  const password = useSignal('');
  const task = useTask();
  const enter = async () => {
    if (isTooLong(preferences.name.value, standing)) return;
    if (lockout) await standing.unlock(password.value);
    void visit.enter();
  };
  return (
    <form class={lockout ? 'locked' : undefined} onSubmit={task.onSubmit(enter)}>
      <NameField preferences={preferences} standing={standing} />
      {lockout && (
        <PasswordField password={password} hasChanged={lockout === 'changed'} isRefused={task.problem !== null} />
      )}
      <button type="submit" class="button primary">
        Enter
      </button>
      {lockout && <Problem text={task.problem} />}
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

  const hostAway = visit.hostAway.value;
  const slow = `The ${visit.hosted ? 'host' : 'server'} has not answered yet. Still trying…`;
  const progress = isSlow.value ? slow : 'On your way to the island…';
  return (
    <div class="entering">
      <p role="status">
        <span class="spinner" />
        {hostAway ? `${hostAway} You will get in when they are back.` : progress}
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
