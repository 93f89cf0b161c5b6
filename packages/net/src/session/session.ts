import { type Cancel, NO_TIMER } from '../clock.ts';
import type { AnyValues } from '../wire/field.ts';
import { MessageType } from '../wire/message-type.ts';
import type { Channel } from './channel.ts';
import type { CloseReason } from './close-reason.ts';
import type { HostSettings } from './host-settings.ts';
import { type Hello, withPrefix } from './messages.ts';
import type { Peer } from './peer.ts';
import { RequestLedger } from './request-ledger.ts';
import type { Compress } from './welcome.ts';

const REMEMBERED_REPLACEMENTS = 16;

/** A player's place in a room, on the host. It outlives any one connection. */
export class Session {
  readonly id: number;
  readonly profile: AnyValues;
  readonly requests = new RequestLedger();
  /** The latest hello that was accepted. */
  hello: Hello;
  peer: Peer | null = null;
  /** The room's driver keeps its own record here, which saves a search for each message. */
  player: unknown = null;
  phase: 'unwelcomed' | 'compressing' | 'current' = 'unwelcomed';
  cancelHold: Cancel = NO_TIMER;
  /** The peer's, kept here because each tick needs it, and nothing else of the peer. */
  private channel: Channel | null = null;
  private readonly settings: HostSettings;
  private outbox: { type: number; payload: Uint8Array }[] = [];
  private outboxBytes = 0;
  private sentBytes = 0;
  /** The most that one tick has sent since the client last kept up. One large change does not make it slow. */
  private largestTickBytes = 0;
  private readonly replacedInstances: number[] = [];

  constructor(id: number, hello: Hello, profile: AnyValues, settings: HostSettings) {
    this.id = id;
    this.hello = hello;
    this.profile = profile;
    this.settings = settings;
  }

  /** True when the client is not reading fast enough to be worth sending a snapshot. */
  get isBehind(): boolean {
    return this.phase === 'compressing' || (this.channel?.bufferedBytes ?? 0) > this.settings.skipSnapshotsAtBytes;
  }

  /** True for an attempt that a later one has overtaken, and for a client that was replaced and has not heard. */
  hasSuperseded({ instance, attempt }: Hello): boolean {
    return instance === this.hello.instance ? attempt <= this.hello.attempt : this.replacedInstances.includes(instance);
  }

  attach(peer: Peer, hello: Hello): void {
    if (hello.instance !== this.hello.instance) this.replacedInstances.push(this.hello.instance);
    if (this.replacedInstances.length > REMEMBERED_REPLACEMENTS) this.replacedInstances.shift();
    this.cancelHold();
    this.sentBytes = 0;
    this.peer = peer;
    this.channel = peer.channel;
    this.hello = hello;
    this.phase = 'unwelcomed';
  }

  /** Lets go of the connection, if any, without the room hearing of it. What was queued goes out first. */
  detach(reason: CloseReason): void {
    if (this.phase === 'current') this.deliver(null);
    const { peer } = this;
    this.peer = null;
    this.channel = null;
    this.outbox = [];
    this.outboxBytes = 0;
    if (!peer) return;
    peer.listener = { message: () => {}, closed: () => {} };
    peer.channel.close(reason);
  }

  /** Holds a message for the next send tick. A dropped player is sent nothing. */
  queue(type: number, payload: Uint8Array): void {
    if (!this.peer) return;
    this.outbox.push({ type, payload });
    this.outboxBytes += payload.length + 2;
  }

  /** Adds a packet to this tick's frame, unless the player is dropped, not yet welcomed or falling behind. */
  offerPacket(payload: Uint8Array): void {
    if (this.phase === 'current') this.peer?.packets.offer(payload);
  }

  /** Puts changes ahead of the replies and events that may speak of them. A welcome that is yet to come has them. */
  queueAhead(type: number, payload: Uint8Array): void {
    if (this.phase === 'current') this.peer?.channel.queue(type, payload);
    else if (this.phase === 'compressing') this.queue(type, payload);
  }

  welcome(unpacked: Uint8Array, compress: Compress, onError: (error: unknown) => void): void {
    const { peer } = this;
    const send = (packed: Uint8Array) => {
      if (!peer || peer !== this.peer) return;
      this.phase = 'current';
      peer.channel.queue(MessageType.welcome, withPrefix(unpacked.length, packed));
      this.deliver(null);
    };
    this.phase = 'compressing';
    const packed = compress(unpacked);
    if (packed instanceof Uint8Array) send(packed);
    else packed.then(send).catch(onError);
  }

  /** Sends all that is due as one frame, and drops a client that has fallen too far behind. */
  flush(state: Uint8Array | null, mayLoseState = false): void {
    const { channel } = this;
    if (!channel) return;
    const { maxBacklogBytes, skipSnapshotsAtBytes } = this.settings;
    if (this.phase === 'current') this.deliver(state, mayLoseState);
    const { bufferedBytes, bytesOut } = channel;
    const isKeepingUp = bufferedBytes <= skipSnapshotsAtBytes;
    this.largestTickBytes = isKeepingUp ? 0 : Math.max(this.largestTickBytes, bytesOut - this.sentBytes);
    this.sentBytes = bytesOut;
    if (bufferedBytes - this.largestTickBytes + this.outboxBytes <= maxBacklogBytes) return;
    channel.close({ code: 'slow', message: `The client fell more than ${maxBacklogBytes} bytes behind.` });
  }

  private deliver(state: Uint8Array | null, mayLoseState = false): void {
    const { channel } = this;
    if (!channel) return;
    if (this.outboxBytes > 0) {
      for (const { type, payload } of this.outbox.splice(0)) channel.queue(type, payload);
      this.outboxBytes = 0;
    }
    if (state && mayLoseState) channel.sendLosable(MessageType.state, state);
    else if (state) channel.queue(MessageType.state, state);
    channel.flush();
  }
}
