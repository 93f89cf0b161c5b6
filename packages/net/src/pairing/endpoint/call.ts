/** One guest's call: it rings, and once the host has answered, passes messages between the two within limits. */
import { type Cancel, type Clock, NO_TIMER } from '../../clock.ts';
import type { CloseReason } from '../../session/close-reason.ts';
import { TokenBucket } from '../../session/token-bucket.ts';
import { type Message, outOfPlace } from '../messages.ts';
import type { PairingLine } from '../pairing-line.ts';
import { HOST_UNANSWERING } from '../reasons.ts';
import type { PairingSettings } from './settings.ts';

const ANSWER_WITHIN_MS = 3000;
/** By then a call has gone direct and hung up, or is being relayed. */
const SETTLE_WITHIN_MS = 15_000;
/** Rooms ping more often than this. */
const IDLE_AFTER_MS = 60_000;
const MAX_SIGNAL_BYTES = 32 * 1024;
const BURST_SECONDS = 20;
/** A message costs at least this much of the rate, which bounds their number too. */
const MIN_MESSAGE_COST_BYTES = 256;
const MAX_BACKLOG_BYTES = 4 * 1024 * 1024;
const REPORT_BACKLOG_EVERY_MS = 100;

const UNSETTLED: CloseReason = { code: 'silent', message: 'The pairing took too long.' };
const IDLE: CloseReason = { code: 'silent', message: 'The relayed connection fell silent.' };
const SLOW: CloseReason = { code: 'slow', message: `Over ${MAX_BACKLOG_BYTES} relayed bytes were left unread.` };

export interface CallContext {
  readonly clock: Clock;
  readonly settings: PairingSettings;
  /** The calls that are being relayed. */
  readonly relays: Set<Call>;
}

interface Direction {
  readonly from: PairingLine;
  readonly to: PairingLine;
  readonly rate: TokenBucket;
  signalBytes: number;
  reportedBacklog: number;
}

export class Call {
  private readonly guest: PairingLine;
  private readonly context: CallContext;
  private readonly ended: () => void;
  private directions: Direction[] = [];
  private heardAtMs = 0;
  private cancelDeadline: Cancel;
  private cancelReport: Cancel | null = null;

  constructor(guest: PairingLine, context: CallContext, ended: () => void) {
    this.guest = guest;
    this.context = context;
    this.ended = ended;
    this.cancelDeadline = context.clock.after(ANSWER_WITHIN_MS, () => this.end(HOST_UNANSWERING));
    guest.listener = {
      message(message) {
        throw outOfPlace(message);
      },
      closed: () => this.end(null),
    };
  }

  get isRinging(): boolean {
    return this.directions.length === 0;
  }

  answer(host: PairingLine): void {
    const { clock, settings } = this.context;
    this.directions = [this.join(this.guest, host), this.join(host, this.guest)];
    this.cancelDeadline();
    this.cancelDeadline = clock.after(SETTLE_WITHIN_MS, () => this.end(UNSETTLED));
    host.send(settings.paired);
    this.guest.send(settings.paired);
  }

  end(reason: CloseReason | null): void {
    this.cancelDeadline();
    this.cancelReport?.();
    this.cancelReport = NO_TIMER;
    this.guest.close(reason);
    for (const { from } of this.directions) from.close(reason);
    this.context.relays.delete(this);
    this.ended();
  }

  private join(from: PairingLine, to: PairingLine): Direction {
    const { clock, settings } = this.context;
    const rate = new TokenBucket(settings.maxRelayBytesPerSecond, BURST_SECONDS, clock.now());
    const direction = { from, to, rate, signalBytes: 0, reportedBacklog: 0 };
    from.listener = {
      message: (message, wireBytes) => this.pass(direction, message, Math.max(wireBytes, MIN_MESSAGE_COST_BYTES)),
      closed: (reason) => this.end(reason),
    };
    return direction;
  }

  private pass(direction: Direction, message: Message, costBytes: number): void {
    const objection = this.objectionTo(direction, message, costBytes);
    if (objection) {
      this.end(objection);
      return;
    }
    direction.to.send(message);
    if (direction.to.bufferedBytes > 0) this.reportSoon();
  }

  private objectionTo(direction: Direction, message: Message, costBytes: number): CloseReason | null {
    const { settings, relays } = this.context;
    const { type } = message;
    if (type === 'signal' || type === 'switched') return this.chargeSignal(direction, costBytes);
    if (relays.has(this) && (type === 'data' || type === 'losable')) return this.chargeRelay(direction, costBytes);
    const mayStart = settings.paired.canRelay && !relays.has(this) && direction.from === this.guest;
    if (type === 'relay' && mayStart) return this.startRelaying();
    throw outOfPlace(message);
  }

  private chargeSignal(direction: Direction, costBytes: number): CloseReason | null {
    direction.signalBytes += costBytes;
    if (direction.signalBytes <= MAX_SIGNAL_BYTES) return null;
    return { code: 'flooding', message: `Pairing took more than ${MAX_SIGNAL_BYTES} bytes.` };
  }

  private chargeRelay({ to, rate }: Direction, costBytes: number): CloseReason | null {
    const { clock, settings } = this.context;
    this.heardAtMs = clock.now();
    if (to.bufferedBytes > MAX_BACKLOG_BYTES) return SLOW;
    if (rate.take(costBytes, this.heardAtMs)) return null;
    return { code: 'flooding', message: `The relay's limit is ${settings.maxRelayBytesPerSecond} bytes a second.` };
  }

  private startRelaying(): CloseReason | null {
    const { clock, settings, relays } = this.context;
    if (relays.size >= settings.maxRelays) {
      return { code: 'busy', message: `The server is at its limit of ${settings.maxRelays} relayed players.` };
    }
    relays.add(this);
    this.heardAtMs = clock.now();
    this.cancelDeadline();
    this.endWhenIdle();
    return null;
  }

  private endWhenIdle(): void {
    const { clock } = this.context;
    const leftMs = this.heardAtMs + IDLE_AFTER_MS - clock.now();
    if (leftMs > 0) this.cancelDeadline = clock.after(leftMs, () => this.endWhenIdle());
    else this.end(IDLE);
  }

  /** Tells a sender what waits here, so that a host skips snapshots for a slow guest as it would on any link. */
  private reportSoon(): void {
    this.cancelReport ??= this.context.clock.after(REPORT_BACKLOG_EVERY_MS, () => {
      this.cancelReport = null;
      for (const direction of this.directions) {
        const bytes = direction.to.bufferedBytes;
        if (bytes !== direction.reportedBacklog) direction.from.send({ type: 'backlog', bytes });
        direction.reportedBacklog = bytes;
        if (bytes > 0) this.reportSoon();
      }
    });
  }
}
