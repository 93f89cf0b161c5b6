import type { Cancel, Clock } from '../../clock.ts';
import { type CloseReason, toCloseCode } from '../../session/close-reason.ts';
import { TokenBucket } from '../../session/token-bucket.ts';
import { type Message, outOfPlace } from '../messages.ts';
import type { PairingLine } from '../pairing-line.ts';
import { HOST_ABSENT } from '../reasons.ts';
import type { Call } from './call.ts';

const PING_EVERY_MS = 10_000;
const RINGS_PER_SECOND = 5;
const BURST_SECONDS = 10;

const SILENT: CloseReason = { code: 'silent', message: `The host did not answer within ${PING_EVERY_MS} ms.` };
const FLOODING: CloseReason = { code: 'flooding', message: 'The host sent more than it was asked for.' };

/** One host at the endpoint: its standing connection, and its guests' calls by ticket. */
export class Listing {
  readonly calls = new Map<string, Call>();
  private readonly line: PairingLine;
  private readonly clock: Clock;
  private readonly ended: () => void;
  private readonly ringRate: TokenBucket;
  /** A host only ever replies: at most once to a ping or a ring. */
  private repliesDue = 0;
  private awaitsPong = false;
  private cancelPing: Cancel;

  constructor(line: PairingLine, clock: Clock, ended: () => void) {
    this.line = line;
    this.clock = clock;
    this.ended = ended;
    this.ringRate = new TokenBucket(RINGS_PER_SECOND, BURST_SECONDS, clock.now());
    this.cancelPing = clock.after(PING_EVERY_MS, () => this.ping());
    line.listener = { message: (message) => this.receive(message), closed: () => this.end(null) };
    line.send({ type: 'hosting' });
  }

  /** A refused ring costs nothing, so the host can be reached again as soon as a rush is over. */
  takeRing(): boolean {
    const nowMs = this.clock.now();
    if (this.ringRate.take(1, nowMs)) return true;
    this.ringRate.take(-1, nowMs);
    return false;
  }

  ring(ticket: string, call: Call): void {
    this.calls.set(ticket, call);
    this.repliesDue++;
    this.line.send({ type: 'ring', ticket });
  }

  /** Calls that were answered have connections of their own, and go on. */
  end(reason: CloseReason | null): void {
    this.cancelPing();
    this.line.close(reason);
    for (const call of this.calls.values()) if (call.isRinging) call.end(HOST_ABSENT);
    this.ended();
  }

  private ping(): void {
    if (this.awaitsPong) {
      this.end(SILENT);
      return;
    }
    this.awaitsPong = true;
    this.repliesDue++;
    this.line.send({ type: 'ping' });
    this.cancelPing = this.clock.after(PING_EVERY_MS, () => this.ping());
  }

  private receive(message: Message): void {
    if (message.type !== 'pong' && message.type !== 'decline') throw outOfPlace(message);
    if (this.repliesDue-- <= 0) this.end(FLOODING);
    else if (message.type === 'pong') this.awaitsPong = false;
    else this.calls.get(message.ticket)?.end({ code: toCloseCode(message.code), message: message.message });
  }
}
