/** Screens that say why play cannot go on, and what to do next. */
import type { CloseReason } from '@wingyard/net';
import type { ComponentChildren } from 'preact';
import { Logo } from './logo.tsx';

const CLOSE_TITLES: Partial<Record<CloseReason['code'], string>> = {
  full: 'This world is full',
  kicked: 'You were removed from this world',
  banned: 'You are banned from this world',
  replaced: 'You are playing somewhere else',
  refused: 'You could not join',
  'client-older': 'This page is out of date',
  'host-older': 'The server is out of date',
};

/** Only a reload fetches a newer page, or a script whose import has failed. */
const reload = () => location.reload();

function Notice({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <main class="notice">
      <Logo />
      <div class="card" role="alert">
        <h2>{title}</h2>
        {children}
      </div>
    </main>
  );
}

export function NoWebGl() {
  return (
    <Notice title="This browser cannot draw 3D">
      <p>Wingyard needs WebGL 2, which is missing or turned off here.</p>
      <p>
        Turn on hardware acceleration in the browser’s settings, or open this link in a recent Chrome, Firefox or
        Safari.
      </p>
    </Notice>
  );
}

export function GraphicsLost() {
  return (
    <Notice title="The picture was lost">
      <p>The browser stopped drawing 3D, often for want of graphics memory.</p>
      <p>If the picture does not come back by itself, reload. You will keep your place.</p>
      <button type="button" class="button primary" onClick={reload}>
        Reload
      </button>
    </Notice>
  );
}

export function LoadFailed({ cause }: { cause: string }) {
  return (
    <Notice title="The game did not load">
      <p>{cause}</p>
      <p>Check your connection, then try again.</p>
      <button type="button" class="button primary" onClick={reload}>
        Try again
      </button>
    </Notice>
  );
}

export function HostingEnded({ cause }: { cause: string }) {
  return (
    <Notice title="This tab is not hosting">
      <p>{cause}</p>
      <button type="button" class="button primary" onClick={reload}>
        Host from here
      </button>
    </Notice>
  );
}

export function Closed({ reason, onBack }: { reason: CloseReason; onBack(): void }) {
  const needsReload = reason.code === 'client-older';
  return (
    <Notice title={CLOSE_TITLES[reason.code] ?? 'The connection was closed'}>
      <p>{reason.message}</p>
      <button type="button" class="button primary" onClick={needsReload ? reload : onBack}>
        {needsReload ? 'Reload' : 'Back'}
      </button>
    </Notice>
  );
}
