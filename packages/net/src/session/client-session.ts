/** What a client has in every kind of room: its connection, collections, events, chat, packets and requests. */
import { type Cancel, type Clock, type Random, randomUint32, secureRandom, systemClock } from '../clock.ts';
import type { Connect } from '../link/link.ts';
import type { Schema } from '../schema.ts';
import { withDefaults } from '../settings.ts';
import { decode, encode } from '../wire/compound-fields.ts';
import type { AnyValues } from '../wire/field.ts';
import { MessageType } from '../wire/message-type.ts';
import { Allowance } from './allowance.ts';
import { unexpected } from './channel.ts';
import { type ClientSettings, DEFAULT_CLIENT_SETTINGS } from './client-settings.ts';
import type { CloseReason } from './close-reason.ts';
import { CollectionReplica } from './collection.ts';
import { Dialer } from './dialer.ts';
import { Emitter } from './emitter.ts';
import { chatLine, chatText, encodeHello, makeToken, splitPrefix, TOKEN_PATTERN } from './messages.ts';
import { checkPacketToSend, readPacket } from './packet-gate.ts';
import { RequestQueue } from './request-queue.ts';
import { decodeWelcome, type Welcome } from './welcome.ts';

/** How long a message waits for an input batch to share a frame with. */
const SHARE_FRAME_MS = 50;

/** `connecting` lasts until the first welcome. `closed` is final. */
export type ConnectionStatus = 'connecting' | 'online' | 'reconnecting' | 'closed';

export interface SessionOptions extends Partial<ClientSettings> {
  connect: Connect;
  /** The room to join, opened if need be. At most 64 characters. Default: any with a free slot, else a new one. */
  room?: string | undefined;
  /** An earlier client's `token`, to resume its player, who keeps the profile that they joined with. */
  token?: string | undefined;
  /** Hears whatever a listener, `move` or an entity throws. Default: `console.error`. */
  onError?(error: unknown): void;
  clock?: Clock;
  random?: Random;
}

/** How a welcome relates to what the client had. */
export type Continuity = 'same-player' | 'same-room' | 'new-room';

/** The part of a client that belongs to one kind of room. */
export interface ClientDriver {
  welcomed(welcome: Welcome, continuity: Continuity): void;
  receiveState(payload: Uint8Array): void;
  receiveControl(payload: Uint8Array): void;
  closed(): void;
}

export class ClientSession {
  status: ConnectionStatus = 'connecting';
  closeReason: CloseReason | null = null;
  joined: Pick<Welcome, 'room' | 'epoch' | 'playerId'> | null = null;
  readonly token: string;
  readonly clock: Clock;
  readonly onError: (error: unknown) => void;
  readonly dialer: Dialer;
  readonly collections: readonly CollectionReplica[];
  /** The client's own happenings, and apart from them the game's events. */
  readonly happenings: Emitter;
  readonly events: Emitter;
  private readonly schema: Schema;
  private readonly driver: ClientDriver;
  private readonly requests: RequestQueue;
  /** Both null while offline. */
  private allowance: Allowance | null = null;
  private packetAllowance: Allowance | null = null;
  private cancelFlush: Cancel | null = null;

  constructor(schema: Schema, profile: () => AnyValues, options: SessionOptions, driver: ClientDriver) {
    const { connect, clock = systemClock, random = secureRandom, onError = (error) => console.error(error) } = options;
    this.schema = schema;
    this.driver = driver;
    this.clock = clock;
    this.onError = onError;
    this.token = options.token ?? makeToken(random);
    if (!TOKEN_PATTERN.test(this.token)) throw new RangeError("The token must be an earlier client's `token`.");
    this.happenings = new Emitter(onError);
    this.events = new Emitter(onError);
    this.requests = new RequestQueue(schema);
    this.collections = schema.collections.all.map((member) => new CollectionReplica(member));

    const introduction = {
      game: schema.game.name,
      gameVersion: schema.game.version,
      schemaHash: schema.hash,
      room: options.room ?? null,
      token: this.token,
      instance: randomUint32(random),
    };
    const encodeProfile = () => encode(schema.profile, profile());
    this.dialer = new Dialer({
      connect,
      clock,
      random,
      settings: withDefaults(DEFAULT_CLIENT_SETTINGS, options),
      hello: (attempt) => encodeHello({ ...introduction, profile: encodeProfile(), attempt, ...this.progress() }),
      message: (type, payload) => this.receive(type, payload),
      closed: (reason) => this.disconnected(reason),
    });
  }

  /** How long ago anything arrived. Infinite while offline. */
  get silenceMs(): number {
    const { connection } = this.dialer;
    return connection && this.status === 'online' ? this.clock.now() - connection.heardAtMs : Number.POSITIVE_INFINITY;
  }

  /** Sends the frame, with whatever was waiting in it. */
  sendInput(payload: Uint8Array): void {
    this.dialer.connection?.channel.send(MessageType.input, payload);
    if (!this.requests.isWaiting) this.stopFlushing();
  }

  say(text: string): boolean {
    const payload = encode(chatText, text);
    if (!this.allowance?.spend(payload.length)) return false;
    this.queue(MessageType.chat, payload);
    return true;
  }

  sendPacket(packet: Uint8Array): boolean {
    checkPacketToSend(packet);
    if (!this.packetAllowance?.spend(packet.length)) return false;
    this.flushSoon();
    return this.dialer.connection?.packets.offer(packet) ?? false;
  }

  request(name: PropertyKey, ask: AnyValues): Promise<AnyValues> {
    const reply = this.requests.add(name, ask);
    if (this.status === 'closed') this.requests.close();
    else this.sendRequests();
    return reply;
  }

  leave(): void {
    this.dialer.hangUp({ code: 'left', message: 'You left.' });
  }

  private progress(): { epoch: number; revisions: number[] } {
    if (!this.joined) return { epoch: 0, revisions: [] };
    return { epoch: this.joined.epoch, revisions: this.collections.map((collection) => collection.revision) };
  }

  private queue(type: number, payload: Uint8Array): void {
    this.dialer.connection?.channel.queue(type, payload);
    this.flushSoon();
  }

  private flushSoon(): void {
    this.cancelFlush ??= this.clock.after(SHARE_FRAME_MS, () => {
      this.cancelFlush = null;
      this.dialer.connection?.channel.flush();
      this.sendRequests();
    });
  }

  private stopFlushing(): void {
    this.cancelFlush?.();
    this.cancelFlush = null;
  }

  private sendRequests(): void {
    const { allowance, requests } = this;
    if (!allowance) return;
    for (let payload = requests.takeSendable(allowance); payload; payload = requests.takeSendable(allowance)) {
      this.queue(MessageType.request, payload);
    }
    if (requests.isWaiting) this.flushSoon();
  }

  private receive(type: number, payload: Uint8Array): void {
    if (this.status !== 'online') {
      // An unreliable state can overtake the welcome.
      if (type === MessageType.state && this.dialer.connection?.channel.hasUnreliable) return;
      if (type !== MessageType.welcome) throw unexpected(type);
      this.welcomed(decodeWelcome(payload));
    } else if (type === MessageType.state) {
      this.driver.receiveState(payload);
    } else if (type === MessageType.control) {
      this.driver.receiveControl(payload);
    } else if (type === MessageType.changes) {
      this.announce(this.applyChanges(payload));
    } else if (type === MessageType.event) {
      const { prefix, rest } = splitPrefix(payload);
      const { name, record } = this.schema.events.at(prefix);
      this.events.emit(name, decode(record, rest));
    } else if (type === MessageType.chat) {
      this.happenings.emit('chat', decode(chatLine, payload));
    } else if (type === MessageType.packet) {
      const { prefix, rest } = splitPrefix(payload);
      this.happenings.emit('packet', { from: prefix === 0 ? null : prefix, bytes: readPacket(rest) });
    } else if (type === MessageType.reply) {
      this.requests.receiveReply(payload);
      this.sendRequests();
    } else {
      throw unexpected(type);
    }
  }

  private applyChanges(payload: Uint8Array): { collection: string; key: string }[] {
    const { prefix, rest } = splitPrefix(payload);
    const { index, name } = this.schema.collections.at(prefix);
    return (this.collections[index] as CollectionReplica).apply(rest).map((key) => ({ collection: name, key }));
  }

  private announce(changes: { collection: string; key: string }[]): void {
    for (const change of changes) this.happenings.emit('change', change);
  }

  private welcomed(welcome: Welcome): void {
    const { room, epoch, playerId } = welcome;
    const continuity = this.continuityOf(welcome);
    this.joined = { room, epoch, playerId };
    this.announce(welcome.changes.flatMap((changes) => this.applyChanges(changes)));
    this.driver.welcomed(welcome, continuity);
    // A listener may have left.
    if (this.status === 'closed') return;

    this.status = 'online';
    this.closeReason = null;
    this.dialer.succeeded();
    this.allowance = new Allowance(welcome.limits, this.clock);
    this.packetAllowance = new Allowance(welcome.limits, this.clock);
    if (continuity === 'same-player') this.requests.resumed();
    else this.requests.restarted(welcome.lastRequestId);
    this.sendRequests();
    this.dialer.connection?.ping();
    this.happenings.emit('status', this.status);
  }

  private continuityOf({ epoch, playerId }: Welcome): Continuity {
    if (epoch !== this.joined?.epoch) return 'new-room';
    return playerId === this.joined.playerId ? 'same-player' : 'same-room';
  }

  private disconnected(reason: CloseReason): void {
    const before = this.status;
    this.closeReason = reason;
    this.allowance = null;
    this.packetAllowance = null;
    this.stopFlushing();
    if (this.dialer.hasStopped) {
      this.status = 'closed';
      this.requests.close();
      this.driver.closed();
    } else if (before === 'online') {
      this.status = 'reconnecting';
    }
    if (this.status !== before) this.happenings.emit('status', this.status);
    this.happenings.emit('disconnect', reason);
  }
}
