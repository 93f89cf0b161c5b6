/** Decides which packets one end of a connection sends, so that they give way to everything else. */
import type { Clock } from '../clock.ts';
import { WireError } from '../wire/bits.ts';
import { MessageType } from '../wire/message-type.ts';
import { type Channel, NO_PAYLOAD } from './channel.ts';

export const MAX_PACKET_BYTES = 1200;

const ASK_EVERY_MS = 200;
/** A receipt that takes this much longer than the best one has waited in a queue. */
const MAX_WAIT_MS = 400;
/** After that, packets are dropped until a receipt has waited no more than this. */
const DRAINED_WAIT_MS = 100;
const ASSUMED_ROUND_TRIP_MS = 200;
/** The best round trip rises by this with each receipt meanwhile, so that a slower route is not congested for ever. */
const BEST_CREEP_MS = 40;

export function checkPacketToSend(packet: Uint8Array): void {
  if (packet.length > MAX_PACKET_BYTES) {
    throw new RangeError(`A packet can have at most ${MAX_PACKET_BYTES} bytes, and this one has ${packet.length}.`);
  }
}

/** A copy, because the frame around it may be large. */
export function readPacket(bytes: Uint8Array): Uint8Array {
  if (bytes.length > MAX_PACKET_BYTES) throw new WireError(`a packet is over ${MAX_PACKET_BYTES} bytes`);
  return new Uint8Array(bytes);
}

export function isPacketTraffic(type: number): boolean {
  return type === MessageType.packet || type === MessageType.askReceipt || type === MessageType.receipt;
}

/**
 * A link's unsent bytes show congestion late: the system and the routers take seconds of data first. So while packets
 * flow, the gate also asks for receipts, and times them.
 */
export class PacketGate {
  private readonly channel: Channel;
  private readonly clock: Clock;
  private readonly maxUnsentBytes: number;
  private askedAtMs = Number.NEGATIVE_INFINITY;
  private awaitingReceipt = false;
  private bestRoundTripMs = ASSUMED_ROUND_TRIP_MS;
  private isDraining = false;

  constructor(channel: Channel, clock: Clock, maxUnsentBytes: number) {
    this.channel = channel;
    this.clock = clock;
    this.maxUnsentBytes = maxUnsentBytes;
  }

  /** Adds a packet to the next frame, or drops it and gives false. */
  offer(payload: Uint8Array): boolean {
    const nowMs = this.clock.now();
    const hasRoom = this.channel.unsentBytes + payload.length <= this.maxUnsentBytes;
    const passes = hasRoom && !this.isCongested(nowMs);
    if (passes) this.channel.queue(MessageType.packet, payload);
    if (!this.awaitingReceipt && nowMs - this.askedAtMs >= ASK_EVERY_MS) {
      this.awaitingReceipt = true;
      this.askedAtMs = nowMs;
      this.channel.queue(MessageType.askReceipt, NO_PAYLOAD);
    }
    return passes;
  }

  /** Gives false for a message that is not about receipts. */
  handle(type: number): boolean {
    if (type === MessageType.askReceipt) this.channel.send(MessageType.receipt, NO_PAYLOAD);
    else if (type === MessageType.receipt) this.received(this.clock.now());
    else return false;
    return true;
  }

  private isCongested(nowMs: number): boolean {
    return this.isDraining || (this.awaitingReceipt && this.waitedMs(nowMs) > MAX_WAIT_MS);
  }

  private waitedMs(nowMs: number): number {
    return nowMs - this.askedAtMs - this.bestRoundTripMs;
  }

  private received(nowMs: number): void {
    if (!this.awaitingReceipt) return;
    this.awaitingReceipt = false;
    const waitedMs = this.waitedMs(nowMs);
    this.isDraining = waitedMs > (this.isDraining ? DRAINED_WAIT_MS : MAX_WAIT_MS);
    this.bestRoundTripMs += Math.min(waitedMs, this.isDraining ? BEST_CREEP_MS : 0);
  }
}
