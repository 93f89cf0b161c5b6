import { type Cancel, type Clock, NO_TIMER, secureRandom, systemClock } from '../../clock.ts';
import type { Path } from '../../pairing/peer-link.ts';
import { HOST_GONE, HOST_SUSPENDED } from '../../pairing/reasons.ts';
import { Reception } from '../../pairing/reception.ts';
import { checkSecret, codeOf } from '../../pairing/room-code.ts';
import { refuseLink } from '../../session/channel.ts';
import type { ConnectionStatus } from '../../session/client-session.ts';
import type { CloseReason } from '../../session/close-reason.ts';
import { Emitter } from '../../session/emitter.ts';
import { makeToken } from '../../session/messages.ts';
import { withDefaults } from '../../settings.ts';
import { WorkerDoor } from '../../worker/worker-door.ts';
import type { Connect, Link } from '../link.ts';
import { loopback } from '../loopback.ts';
import { browserParts, type PairingAddress } from './web-rtc.ts';

const STOPPED: CloseReason = { code: 'left', message: 'You stopped hosting.' };
const NO_WORKER: CloseReason = { code: 'refused', message: "The host's worker did not start. See the console." };

/** Timers are slowed in a hidden tab, and microtasks are not. */
const AT_ONCE: Clock = {
  now: systemClock.now,
  after(_, callback) {
    queueMicrotask(callback);
    return NO_TIMER;
  },
};

export interface HostingOptions extends PairingAddress {
  /** Decides the code: store it to keep one link. Whoever has it can take the code over. Default: a new one. */
  secret?: string | undefined;
  /** Guests' connections at once. Default 32. Leave room for dead ones, and limit players in the room itself. */
  maxLinks?: number;
}

export interface Hosting {
  /** For the hosting player's own client. It needs no network. */
  readonly connect: Connect;
  /** What guests pass to `webRtc`: 12 letters and digits. */
  readonly code: string;
  readonly secret: string;
  /** Of the connection to the pairing server: new guests can come while it is `online`. */
  readonly status: ConnectionStatus;
  /** Why it is not `online`, once there is a reason. */
  readonly closeReason: CloseReason | null;
  readonly guests: readonly { readonly path: Path }[];
  /** Hears when `status` or `guests` has changed. */
  on(name: 'change', listener: () => void): Cancel;
  /** Sends the guests away and takes no more. The worker and the hosting player go on. */
  close(): void;
}

/** Lets this page and its guests into a worker that calls `serveInWorker`. */
export function hostFromWorker(worker: Worker, options: HostingOptions = {}): Hosting {
  const secret = checkSecret(options.secret ?? makeToken(secureRandom));
  const { maxLinks } = withDefaults({ maxLinks: 32 }, options);
  const changes = new Emitter((error) => console.error(error));
  const door = new WorkerDoor(worker, systemClock, () => reception.dial());
  let hasFailed = false;
  const accept = (link: Link) => (hasFailed ? refuseLink(link, NO_WORKER) : door.accept(link));
  const changed = () => changes.emit('change', undefined);
  const reception = new Reception({
    ...browserParts(options),
    secret,
    maxLinks,
    random: secureRandom,
    accept,
    changed,
  });
  const stopWatching = watchPage(reception, door);
  const close = (reason: CloseReason) => {
    stopWatching();
    reception.close(reason);
  };
  worker.addEventListener('error', () => {
    hasFailed = !door.isReady;
    if (hasFailed) close(NO_WORKER);
  });

  return {
    connect: loopback({ accept }, AT_ONCE),
    code: codeOf(secret),
    secret,
    get status() {
      return reception.status;
    },
    get closeReason() {
      return reception.closeReason;
    },
    get guests() {
      return reception.guests;
    },
    on: (name, listener) => changes.on(name, listener),
    close: () => close(STOPPED),
  };
}

/** Tells guests when the page is about to stop, and takes them again when it runs. */
function watchPage(reception: Reception, door: WorkerDoor): Cancel {
  const watching = new AbortController();
  const { signal } = watching;
  const resume = () => door.isReady && reception.dial();
  document.addEventListener('freeze', () => reception.pause(HOST_SUSPENDED), { signal });
  window.addEventListener('pagehide', () => reception.pause(HOST_GONE), { signal });
  document.addEventListener('resume', resume, { signal });
  document.addEventListener('visibilitychange', () => document.visibilityState === 'visible' && resume(), { signal });
  window.addEventListener('pageshow', resume, { signal });
  window.addEventListener('online', resume, { signal });
  return () => watching.abort();
}
