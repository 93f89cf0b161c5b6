/** A browser host's standing connection to the pairing endpoint, and the guests who come through it. */
import { type Cancel, NO_TIMER, type Random } from '../clock.ts';
import type { Link } from '../link/link.ts';
import type { ConnectionStatus } from '../session/client-session.ts';
import { DEFAULT_CLIENT_SETTINGS } from '../session/client-settings.ts';
import { type CloseReason, isFinal, LINK_LOST } from '../session/close-reason.ts';
import { retryWaitMs } from '../session/dialer.ts';
import { type Message, outOfPlace } from './messages.ts';
import { PairingLine } from './pairing-line.ts';
import { type Path, PeerLink, type PeerLinkParts } from './peer-link.ts';
import { HOST_GONE } from './reasons.ts';

/** The endpoint pings every 10 s. */
const SILENT_AFTER_MS = 25_000;

export interface ReceptionOptions extends PeerLinkParts {
  readonly secret: string;
  readonly maxLinks: number;
  readonly random: Random;
  accept(link: Link): void;
  changed(): void;
}

/** All that a guest needs of it runs on message events, because a hidden tab's timers may fire once a minute. */
export class Reception {
  status: ConnectionStatus = 'connecting';
  closeReason: CloseReason | null = null;
  private readonly options: ReceptionOptions;
  private readonly calls = new Set<PeerLink>();
  private line: PairingLine | null = null;
  private failures = 0;
  private cancelTimer: Cancel = NO_TIMER;

  constructor(options: ReceptionOptions) {
    this.options = options;
  }

  get guests(): { path: Path }[] {
    return [...this.calls].flatMap(({ path }) => (path === null ? [] : [{ path }]));
  }

  /** Connects now, unless it is connected or closed. */
  dial(): void {
    if (this.line || this.status === 'closed') return;
    this.line = PairingLine.dial(
      this.options.connect,
      { type: 'host', secret: this.options.secret },
      { message: (message) => this.receive(message), closed: (reason) => this.lost(reason ?? LINK_LOST) },
    );
    this.awaitWord();
  }

  /** Sends every guest away, and takes no more until `dial`. */
  pause(reason: CloseReason): void {
    if (this.status === 'closed') return;
    this.hangUp();
    for (const call of [...this.calls]) call.dismiss(reason);
    this.become('reconnecting', reason);
  }

  close(reason: CloseReason): void {
    if (this.status === 'closed') return;
    this.hangUp();
    for (const call of [...this.calls]) call.dismiss(HOST_GONE);
    this.become('closed', reason);
  }

  private receive(message: Message): void {
    this.awaitWord();
    if (message.type === 'ping') this.line?.send({ type: 'pong' });
    else if (message.type === 'ring') this.answer(message.ticket);
    else if (message.type === 'hosting') this.become('online', null);
    else throw outOfPlace(message);
  }

  private answer(ticket: string): void {
    const { options, calls } = this;
    if (calls.size >= options.maxLinks) {
      // Not `full`, which is final: a guest who is coming back may be crowded out by their own dead link.
      const message = `The host has reached its limit of ${options.maxLinks} connections.`;
      this.line?.send({ type: 'decline', ticket, code: 'crowded', message });
      return;
    }
    let isAccepted = false;
    const call: PeerLink = new PeerLink({ type: 'answer', ticket }, options, {
      pathChanged() {
        if (!isAccepted) options.accept(call);
        isAccepted = true;
        options.changed();
      },
      ended() {
        calls.delete(call);
        if (isAccepted) options.changed();
      },
    });
    calls.add(call);
  }

  private awaitWord(): void {
    this.cancelTimer();
    this.cancelTimer = this.options.clock.after(SILENT_AFTER_MS, () => this.lost(LINK_LOST));
  }

  /** Guests on a direct path play on. */
  private lost(reason: CloseReason): void {
    const { clock, random } = this.options;
    if (isFinal(reason, true)) {
      this.close(reason);
      return;
    }
    this.hangUp();
    this.cancelTimer = clock.after(retryWaitMs(DEFAULT_CLIENT_SETTINGS, this.failures++, random), () => this.dial());
    this.become(this.status === 'connecting' ? 'connecting' : 'reconnecting', reason);
  }

  private hangUp(): void {
    this.cancelTimer();
    this.line?.close();
    this.line = null;
  }

  private become(status: ConnectionStatus, reason: CloseReason | null): void {
    if (status === 'online') this.failures = 0;
    this.status = status;
    this.closeReason = reason;
    this.options.changed();
  }
}
