/** When one connection sends, and how much: a frame each tick, within a share of the host's limits. */
import type { Cancel, Clock } from '../../clock.ts';
import type { Channel } from '../../session/channel.ts';
import type { ClientLimits } from '../../session/welcome.ts';
import { encode } from '../../wire/compound-fields.ts';
import { MessageType } from '../../wire/message-type.ts';
import { type Ask, type FullState, report } from '../control.ts';
import { encodeOwnerFrame } from '../frames.ts';
import type { JsonPacker } from '../packed-json.ts';
import type { OwnedSettings } from '../settings.ts';
import { AskQueue } from './ask-queue.ts';
import type { HostClock } from './host-clock.ts';
import { Outgoing } from './outgoing.ts';
import type { Shared } from './shared.ts';

/** Requests and chat have a third of the host's byte limit, and packets another. */
const BYTE_SHARE = 1 / 3;
/** A tick has two messages at most, so this is half of the host's message limit. */
const TICK_SHARE = 1 / 4;
/** With this much unsent, a state would be stale before it left. */
const SKIP_STATES_AT_BYTES = 8192;
/** A connection's first ticks all send, to set the clock quickly. */
const EAGER_FRAMES = 8;
/** A step that comes this little before a tick is taken for it, or the tick would wait a whole step. */
const EARLY_MS = 4;
const FAREWELL_BYTES = 15_000;
const FAREWELL_EVERY_MS = 1000;

export interface UplinkParts {
  readonly channel: Channel;
  readonly clock: Clock;
  readonly hostClock: HostClock;
  readonly settings: OwnedSettings;
  readonly limits: ClientLimits;
  readonly packer: JsonPacker;
  readonly entities: ReadonlyMap<string, Shared>;
  deferred(count: number): void;
}

export class Uplink {
  readonly asks: AskQueue;
  private readonly parts: UplinkParts;
  private readonly outgoing: Outgoing;
  private readonly sendMs: number;
  private readonly bytesPerMs: number;
  private readonly maxBytes: number;
  private sequence = 0;
  private creditBytes = 0;
  private creditedAtMs: number;
  private nextTickAtMs = Number.NEGATIVE_INFINITY;
  private framedAtMs = Number.NEGATIVE_INFINITY;
  private farewellAtMs = Number.NEGATIVE_INFINITY;
  /** The simulation's time once the last update's step has run, on the host's clock. */
  private simulatedMs = 0;
  private isHidden = false;
  private toldHidden = false;
  private cancelReport: Cancel | null = null;

  constructor(parts: UplinkParts) {
    const { clock, settings, limits } = parts;
    this.parts = parts;
    this.asks = new AskQueue(clock);
    this.outgoing = new Outgoing(parts.packer, settings, parts.channel.hasUnreliable);
    this.sendMs = 1000 / Math.min(settings.sendHz, Math.max(1, limits.maxMessagesPerSecond * TICK_SHARE));
    this.bytesPerMs = (limits.maxBytesPerSecond * BYTE_SHARE) / 1000;
    this.maxBytes = limits.maxMessageBytes / 2;
    this.creditedAtMs = clock.now() - this.sendMs;
  }

  ask(ask: Ask, answered: (isGranted: boolean) => void): boolean {
    this.reportSoon();
    return this.asks.add(ask, answered);
  }

  update(simulatedMs: number, dtMs: number): void {
    const nowMs = this.parts.clock.now();
    this.simulatedMs = simulatedMs + dtMs;
    if (nowMs < this.nextTickAtMs - EARLY_MS) return;
    this.nextTickAtMs = Math.max(this.nextTickAtMs + this.sendMs, nowMs + this.sendMs / 2);
    this.earn(nowMs);
    this.sendTick(nowMs, simulatedMs, false);
  }

  setHidden(isHidden: boolean): void {
    this.isHidden = isHidden;
    if (isHidden && !this.toldHidden) this.sendFarewell();
    this.reportSoon();
  }

  /** The last states before others take over. It goes at once, because a hidden tab's timers may not run. */
  sendFarewell(): void {
    const nowMs = this.parts.clock.now();
    if (nowMs - this.farewellAtMs < FAREWELL_EVERY_MS) return;
    this.farewellAtMs = nowMs;
    this.creditBytes = Math.min(FAREWELL_BYTES, this.maxBytes, this.bytesPerMs * FAREWELL_EVERY_MS);
    this.sendTick(nowMs, this.simulatedMs, true);
  }

  close(): void {
    this.cancelReport?.();
    this.asks.refuseAll();
  }

  private earn(nowMs: number): void {
    const mostBytes = Math.min(this.maxBytes, this.bytesPerMs * this.sendMs * 2);
    this.creditBytes = Math.min(mostBytes, this.creditBytes + (nowMs - this.creditedAtMs) * this.bytesPerMs);
    this.creditedAtMs = nowMs;
  }

  private sendTick(nowMs: number, capturedAtMs: number, isFarewell: boolean): void {
    const { channel, entities } = this.parts;
    const isCongested = channel.bufferedBytes > SKIP_STATES_AT_BYTES;
    this.outgoing.follow(entities.values(), nowMs);
    this.queueReport(this.outgoing.takeFulls(nowMs, capturedAtMs, isCongested ? 0 : this.creditBytes / 2, isFarewell));
    const frame = isCongested ? null : this.takeFrame(nowMs, capturedAtMs);
    if (!frame) channel.flush();
    else if (isFarewell) channel.send(MessageType.input, frame);
    else channel.sendLosable(MessageType.input, frame);
  }

  /** One with no states still goes at the idle rate, as a sign of life and a ping. */
  private takeFrame(nowMs: number, capturedAtMs: number): Uint8Array | null {
    const { hostClock, settings } = this.parts;
    const { entries, deferred } = this.outgoing.takeStates(nowMs, this.creditBytes);
    this.parts.deferred(deferred);
    const isPingDue = this.sequence < EAGER_FRAMES || nowMs - this.framedAtMs >= 1000 / settings.idleHz + EARLY_MS;
    if (entries.length === 0 && !isPingDue) return null;
    const frame = encodeOwnerFrame({ sequence: this.sequence++, sentAtMs: hostClock.localMs, capturedAtMs, entries });
    this.framedAtMs = nowMs;
    this.creditBytes -= frame.length;
    return frame;
  }

  private queueReport(fulls: FullState[]): void {
    const { isHidden } = this;
    const asks = this.asks.take(Math.min(this.creditBytes, this.maxBytes) / 2);
    if (asks.length > 0 || fulls.length > 0 || isHidden !== this.toldHidden) {
      const payload = encode(report, { isHidden, fulls, asks });
      this.parts.channel.queue(MessageType.control, payload);
      this.creditBytes -= payload.length;
      this.toldHidden = isHidden;
    }
    this.cancelReport?.();
    this.cancelReport = null;
    if (this.asks.isWaiting) this.reportSoon();
  }

  /** For a game that has stopped calling `update`. */
  private reportSoon(): void {
    const { clock, channel } = this.parts;
    if (!channel.isOpen) return;
    this.cancelReport ??= clock.after(this.sendMs * 2, () => {
      this.earn(clock.now());
      this.queueReport([]);
      channel.flush();
    });
  }
}
