/** The dialog that hands this world's link to others. */
import { useSignal } from '@preact/signals';
import { ServerApi } from '../page/server-api.ts';
import type { Visit } from '../page/visit.ts';
import { CopyField } from '../ui/copy-field.tsx';
import { Modal } from '../ui/modal.tsx';
import { Problem, useLoaded, useTask } from '../ui/requests.tsx';
import { invitationTo, type ServerReach } from './invitation.ts';
import { QrCode } from './qr-code.tsx';

export function InviteDialog({ visit, onClose }: { visit: Visit; onClose(): void }) {
  // Even a world that a browser hosts is opened at this server's address.
  const api = visit.hosted ? new ServerApi(visit.api.world) : visit.api;
  const server = useLoaded(() => api.json<ServerReach>('GET', '/api/invite'));
  return (
    <Modal class="invite" label="Invite" onClose={onClose}>
      <header>
        <h2>Invite friends</h2>
        <button type="button" class="round" aria-label="Close" onClick={onClose}>
          <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d="M6 6l12 12M18 6 6 18" />
          </svg>
        </button>
      </header>
      <Problem text={server.problem} onRetry={server.reload} />
      {server.value && <Offer visit={visit} server={server.value} />}
      {!server.value && !server.problem && <span class="spinner" role="status" aria-label="Loading" />}
    </Modal>
  );
}

function Offer({ visit, server }: { visit: Visit; server: ServerReach }) {
  const { links, hasWarning } = invitationTo(visit.path, location.origin, server);
  const chosen = useSignal(links[0]);
  const link = chosen.value;
  if (!link) {
    return (
      <>
        {visit.hosted && <CopyField label="Link for this computer" value={location.origin + visit.path} />}
        <WhyNoLink reach={server.reach} />
      </>
    );
  }
  return (
    <div class="invite-offer">
      <QrCode text={link} />
      <div class="invite-details">
        <CopyField label="Link to this world" value={link} />
        {'share' in navigator && <ShareButton link={link} />}
        {links.length > 1 && (
          <label class="manage-field">
            <span>No luck? Try another of this computer’s networks</span>
            <select value={link} onChange={(event) => (chosen.value = event.currentTarget.value)}>
              {links.map((other) => (
                <option key={other} value={other}>
                  {new URL(other).hostname}
                </option>
              ))}
            </select>
          </label>
        )}
        {(hasWarning || server.reach === 'network') && <p>Guests must be on the same network, such as your Wi-Fi.</p>}
        {hasWarning && (
          <p>
            Their browser will warn once that the connection is not private. They choose <b>Advanced</b> or{' '}
            <b>Show Details</b>, and go on.
          </p>
        )}
        {!hasWarning && link.startsWith('http:') && (
          <p>This link is plain HTTP, so guests can do all but talk by voice.</p>
        )}
        {visit.standing.info.value?.locked && (
          <p>This world has a password. It is not in the link, so tell it to them too.</p>
        )}
      </div>
    </div>
  );
}

function ShareButton({ link }: { link: string }) {
  const task = useTask();
  const share = () =>
    navigator.share({ title: 'Join me in Wingyard', url: link }).catch((error: Error) => {
      // Closing the sheet is no failure.
      if (error.name !== 'AbortError') throw new Error('The browser would not share it. Copy the link instead.');
    });
  return (
    <>
      <button type="button" class="button small" onClick={() => task.run(share)}>
        Share
      </button>
      <Problem text={task.problem} />
    </>
  );
}

function WhyNoLink({ reach }: Pick<ServerReach, 'reach'>) {
  if (reach === 'no-network') return <p>This computer is on no network. Connect it to one, then open this again.</p>;
  if (reach === 'loopback') {
    return (
      <p>
        Only this computer can reach the server. To let in phones and computers on your network, start it again with{' '}
        <kbd>--lan</kbd> and no <kbd>--host</kbd>
      </p>
    );
  }
  return (
    <p>
      This page’s address works only on this computer, and the server cannot tell which one others use. Open the page at
      that address, or start the server with <kbd>--lan</kbd> or <kbd>--public-url</kbd>
    </p>
  );
}
