/** The way to hosting from a browser, and what it means for each side. */

import { MAX_GUESTS } from '../page/hosted-world.ts';
import { readStored } from '../page/storage.ts';
import type { Visit } from '../page/visit.ts';
import { Problem } from './requests.tsx';

export function HostLink({ visit }: { visit: Visit }) {
  if (!visit.standing.info.value?.browserHosting || visit.connection.value !== 'welcome') return null;
  return (
    <a class="host-link" href="/host">
      Host from this device
    </a>
  );
}

export function HostingNote({ visit: { hosted } }: { visit: Visit }) {
  if (!hosted) return null;
  if (!hosted.own && hosted.path === `/p/${readStored('localStorage', 'host-code')}`) {
    return (
      <p class="hosting-note">
        <b>This is your own world, as your guests see it.</b> Unless another tab is hosting it,{' '}
        <a href="/host">host it here</a>.
      </p>
    );
  }
  if (!hosted.own) {
    return (
      <p class="hosting-note">
        <b>Another player hosts this world.</b> They have no lag, control all that happens here, and can see your
        network address. Join only someone you trust.
      </p>
    );
  }
  const unreachable = hosted.own.unreachable.value;
  return (
    <>
      <p class="hosting-note">
        <b>You are hosting.</b> The world is saved in this browser, and open to {MAX_GUESTS} guests while this tab is.
        You have no lag, and they must trust you. Their link is under Menu, Invite.
      </p>
      <Problem text={unreachable && `No new guest can join just now. ${unreachable}`} />
    </>
  );
}
