/** Reads each new connection's hello, and leads it to a room: its old one, a named one or any with a free slot. */
import { type Cancel, randomUint32 } from '../clock.ts';
import type { Link } from '../link/link.ts';
import { refuseLink, unexpected } from '../session/channel.ts';
import { type CloseReason, Refusal } from '../session/close-reason.ts';
import { decodeHello, type Hello, TOKEN_PATTERN } from '../session/messages.ts';
import { Peer } from '../session/peer.ts';
import { WireError } from '../wire/bits.ts';
import { decode } from '../wire/compound-fields.ts';
import type { AnyValues } from '../wire/field.ts';
import { MessageType, PROTOCOL_VERSION } from '../wire/message-type.ts';
import { gameMismatch, versionMismatch } from './check-hello.ts';
import { type HostContext, OpenRoom } from './open-room.ts';
import type { RoomDriver, RoomType } from './room-type.ts';

const SHUTDOWN: CloseReason = { code: 'shutdown', message: 'The host is shutting down.' };
const MOVED: CloseReason = { code: 'replaced', message: 'This player has joined another room.' };
const CANNOT_OPEN: CloseReason = { code: 'room-failed', message: 'The room could not be opened.' };
const CANNOT_ADMIT: CloseReason = { code: 'busy', message: 'The host could not check who may come in.' };

interface Arrival {
  readonly peer: Peer;
  readonly hello: Hello;
  readonly type: RoomType;
  readonly profile: AnyValues;
}

export class Lobby {
  readonly rooms = new Set<OpenRoom>();
  private readonly types: readonly RoomType[];
  private readonly context: HostContext;
  private readonly handshakes = new Set<Peer>();
  /** Who is waiting for each room that is still opening. */
  private readonly waiting = new Map<OpenRoom, Set<Arrival>>();
  private readonly openingTimers = new Set<Cancel>();
  private closed = false;

  constructor(types: readonly RoomType[], context: Omit<HostContext, 'roomClosed'>) {
    this.types = types;
    this.context = { ...context, roomClosed: (room) => this.rooms.delete(room) };
  }

  accept(link: Link): void {
    const { settings } = this.context;
    if (this.closed) {
      this.turnAway(link, SHUTDOWN);
    } else if (this.handshakes.size >= settings.maxHandshakes) {
      this.turnAway(link, { code: 'busy', message: `The host is at its limit of ${settings.maxHandshakes} arrivals.` });
    } else {
      const peer: Peer = new Peer(link, this.context, {
        message: (type, payload) => this.greet(peer, type, payload),
        closed: () => this.handshakes.delete(peer),
      });
      this.handshakes.add(peer);
    }
  }

  close(): void {
    this.closed = true;
    for (const cancel of this.openingTimers) cancel();
    for (const peer of this.handshakes) peer.channel.close(SHUTDOWN);
    for (const room of this.rooms) room.shutDown(SHUTDOWN);
  }

  closeRoom(name: string, message: string): void {
    const reason: CloseReason = { code: 'shutdown', message };
    for (const room of [...this.rooms].filter((room) => room.name === name)) {
      for (const { peer } of this.takeWaiting(room)) peer.channel.close(reason);
      room.shutDown(reason);
    }
  }

  private turnAway(link: Link, reason: CloseReason): void {
    refuseLink(link, reason);
    this.context.monitor.disconnected(reason);
  }

  private greet(peer: Peer, messageType: number, payload: Uint8Array): void {
    if (messageType !== MessageType.hello) throw unexpected(messageType);
    peer.greeted();
    const { protocolVersion, hello } = decodeHello(payload);
    if (!hello) {
      peer.channel.close(versionMismatch('the protocol', protocolVersion, PROTOCOL_VERSION));
      return;
    }
    if (!TOKEN_PATTERN.test(hello.token)) throw new WireError('the token is not 32 hexadecimal digits');
    const type = this.types.find(({ schema }) => schema.game.name === hello.game);
    if (!type) {
      peer.channel.close({ code: 'refused', message: `This host has no game named ${JSON.stringify(hello.game)}.` });
      return;
    }
    const refusal = gameMismatch(hello, type.schema) ?? this.context.tokens.expulsion(hello);
    if (refusal) peer.channel.close(refusal);
    else this.screen({ peer, hello, type, profile: decode(type.schema.profile, hello.profile) });
  }

  private screen(arrival: Arrival): void {
    const { peer, hello, type, profile } = arrival;
    const { clock, settings, onError } = this.context;
    if (this.resume(arrival)) return;
    if (!type.admit) {
      this.place(arrival);
      return;
    }
    const cancel = clock.after(settings.openWithinMs, () => peer.channel.close(CANNOT_ADMIT));
    this.holdAside(peer, cancel);
    new Promise((resolve) => resolve(type.admit?.({ room: hello.room, profile }))).finally(cancel).then(
      () => this.handshakes.has(peer) && !this.resume(arrival) && this.place(arrival),
      (error) => {
        if (!(error instanceof Refusal)) onError(error);
        peer.channel.close(error instanceof Refusal ? error : CANNOT_ADMIT);
      },
    );
  }

  /** For a peer that has said hello and must now wait in silence. */
  private holdAside(peer: Peer, onClosed: () => void): void {
    peer.listener = {
      message(type) {
        throw unexpected(type);
      },
      closed: () => {
        this.handshakes.delete(peer);
        onClosed();
      },
    };
  }

  private place(arrival: Arrival): void {
    const room = this.findRoom(arrival);
    const { maxRooms } = this.context.settings;
    if (room?.isReady) this.admit(room, arrival);
    else if (room) this.wait(room, arrival);
    else if (this.rooms.size < maxRooms) this.open(arrival);
    else arrival.peer.channel.close({ code: 'full', message: `The host is at its limit of ${maxRooms} rooms.` });
  }

  private resume({ peer, hello, type }: Arrival): boolean {
    const held = this.context.tokens.find(hello.token);
    if (!held) return false;
    if (held.room.type !== type || (hello.room !== null && hello.room !== held.room.name)) {
      held.room.remove(held.session, MOVED);
      return false;
    }
    this.handshakes.delete(peer);
    held.room.resume(held.session, peer, hello);
    return true;
  }

  private findRoom({ hello, type, profile }: Arrival): OpenRoom | undefined {
    const hasFreeSlot = (room: OpenRoom) => room.sessions.size + (this.waiting.get(room)?.size ?? 0) < type.maxPlayers;
    const isMatch = (room: OpenRoom) => room.isPublic && hasFreeSlot(room) && room.vacancyFor(profile) === 'wanted';
    const suits = (room: OpenRoom) => (hello.room === null ? isMatch(room) : room.name === hello.room);
    return [...this.rooms].find((room) => room.type === type && suits(room));
  }

  private admit(room: OpenRoom, { peer, hello, profile }: Arrival): void {
    this.handshakes.delete(peer);
    if (room.vacancyFor(profile) !== 'none') room.join(peer, hello, profile);
    else peer.channel.close({ code: 'full', message: `The room is full: it holds ${room.sessions.size} players.` });
  }

  /** Those who waited ahead of a matched arrival may have taken the place that it wanted. */
  private admitAfterWait(room: OpenRoom, arrival: Arrival): void {
    const isMatchedWithOthers = arrival.hello.room === null && room.sessions.size > 0;
    if (isMatchedWithOthers && room.vacancyFor(arrival.profile) !== 'wanted') this.place(arrival);
    else this.admit(room, arrival);
  }

  private wait(room: OpenRoom, arrival: Arrival): void {
    this.waiting.get(room)?.add(arrival);
    this.holdAside(arrival.peer, () => this.waiting.get(room)?.delete(arrival));
  }

  private open(arrival: Arrival): void {
    const { hello, type } = arrival;
    const name = hello.room ?? this.unusedName();
    const room = new OpenRoom(type, name, hello.room === null, this.context);
    this.rooms.add(room);
    this.waiting.set(room, new Set());
    this.wait(room, arrival);

    let driver: RoomDriver | Promise<RoomDriver>;
    try {
      driver = type.open(room);
    } catch (error) {
      this.failedToOpen(room, error);
      return;
    }
    if (driver instanceof Promise) this.awaitOpening(room, driver);
    else this.opened(room, driver);
  }

  /** A room that opens after its time is up is disposed at once. */
  private awaitOpening(room: OpenRoom, opening: Promise<RoomDriver>): void {
    const { clock, settings } = this.context;
    const tooSlow = new Error(`The room ${JSON.stringify(room.name)} did not open within ${settings.openWithinMs} ms.`);
    const cancel = clock.after(settings.openWithinMs, () => this.failedToOpen(room, tooSlow));
    this.openingTimers.add(cancel);
    const settled = opening.finally(() => {
      cancel();
      this.openingTimers.delete(cancel);
    });
    settled.then(
      (driver) => this.opened(room, driver),
      (error) => this.failedToOpen(room, error),
    );
  }

  private unusedName(): string {
    const name = randomUint32(this.context.random).toString(36);
    return [...this.rooms].some((room) => room.name === name) ? this.unusedName() : name;
  }

  private takeWaiting(room: OpenRoom): Arrival[] {
    const arrivals = [...(this.waiting.get(room) ?? [])];
    this.waiting.delete(room);
    return arrivals;
  }

  private opened(room: OpenRoom, driver: RoomDriver): void {
    room.start(driver);
    // One guard around them all, so that a first arrival who is refused does not close the room on the rest.
    const arrivals = this.takeWaiting(room);
    room.guard(() => {
      for (const arrival of arrivals) if (!room.isClosed && !this.resume(arrival)) this.admitAfterWait(room, arrival);
    });
    if (room.isClosed) for (const { peer } of arrivals) if (this.handshakes.has(peer)) peer.channel.close(CANNOT_OPEN);
  }

  private failedToOpen(room: OpenRoom, error: unknown): void {
    if (!(error instanceof Refusal)) this.context.onError(error);
    for (const { peer } of this.takeWaiting(room)) peer.channel.close(error instanceof Refusal ? error : CANNOT_OPEN);
    room.shutDown(CANNOT_OPEN);
  }
}
