import { type Cancel, type Clock, NO_TIMER, type Random } from '../clock.ts';
import type { Connect, Link } from '../link/link.ts';
import { MessageType } from '../wire/message-type.ts';
import { ClientConnection } from './client-connection.ts';
import type { ClientSettings } from './client-settings.ts';
import { type CloseReason, isFinal, LINK_LOST } from './close-reason.ts';
import type { PeerListener } from './peer.ts';

const RETRY_JITTER = 0.2;

export interface DialerOptions extends PeerListener {
  readonly connect: Connect;
  readonly clock: Clock;
  readonly random: Random;
  readonly settings: ClientSettings;
  hello(attempt: number): Uint8Array;
}

/** Keeps a client connected: after any end that is not final it tries again, for as long as it takes. */
export class Dialer {
  connection: ClientConnection | null = null;
  private readonly options: DialerOptions;
  private attempts = 0;
  private failures = 0;
  private wasOnline = false;
  private stopped = false;
  private cancelRetry: Cancel = NO_TIMER;
  private readonly earlierBytes = { in: 0, out: 0 };

  constructor(options: DialerOptions) {
    this.options = options;
  }

  get bytesIn(): number {
    return this.earlierBytes.in + (this.connection?.bytesIn ?? 0);
  }

  get bytesOut(): number {
    return this.earlierBytes.out + (this.connection?.channel.bytesOut ?? 0);
  }

  /** Connects now, unless it is connected or has stopped. */
  dial(): void {
    if (this.connection || this.stopped) return;
    this.cancelRetry();
    const { clock, settings, message } = this.options;
    const hello = this.options.hello(++this.attempts);
    const link = this.openLink();
    if (!link) return;
    this.connection = new ClientConnection(link, clock, settings, { message, closed: (reason) => this.ended(reason) });
    this.connection.channel.send(MessageType.hello, hello);
  }

  succeeded(): void {
    this.failures = 0;
    this.wasOnline = true;
  }

  get hasStopped(): boolean {
    return this.stopped;
  }

  /** The network may have changed, so a connection that is getting no answer is not worth waiting for. */
  retryNow(): void {
    if (this.connection?.isUnanswered) this.connection.channel.end(LINK_LOST);
    this.failures = 0;
    this.dial();
  }

  hangUp(reason: CloseReason): void {
    if (this.connection) this.connection.channel.close(reason);
    else if (!this.stopped) this.ended(reason);
  }

  /** A first failure is the caller's mistake, such as a bad address. A later one is waited out like any other. */
  private openLink(): Link | null {
    try {
      return this.options.connect();
    } catch (error) {
      if (this.attempts === 1) throw error;
      this.ended({ code: 'lost', message: `The connection could not be opened: ${String(error)}` });
      return null;
    }
  }

  private ended(reason: CloseReason): void {
    const { clock, random, settings } = this.options;
    this.earlierBytes.in = this.bytesIn;
    this.earlierBytes.out = this.bytesOut;
    this.connection = null;
    this.cancelRetry();
    this.stopped = isFinal(reason, this.wasOnline);
    if (!this.stopped) {
      this.cancelRetry = clock.after(retryWaitMs(settings, this.failures++, random), () => this.dial());
    }
    this.options.closed(reason);
  }
}

export function retryWaitMs({ retryFirstMs, retryMaxMs }: ClientSettings, failures: number, random: Random): number {
  const waitMs = Math.min(retryMaxMs, retryFirstMs * 2 ** failures);
  return Math.min(retryMaxMs, waitMs * (1 + (random() * 2 - 1) * RETRY_JITTER));
}
