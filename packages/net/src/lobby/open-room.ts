/** One room on a host: who is in it, and what is due to them. What happens there is its driver's business. */
import { type Clock, type Random, randomUint32 } from '../clock.ts';
import type { Schema } from '../schema.ts';
import { answerRequest } from '../session/answer-request.ts';
import { unexpected } from '../session/channel.ts';
import { type CloseReason, Refusal } from '../session/close-reason.ts';
import { HostCollection } from '../session/collection.ts';
import type { HostSettings } from '../session/host-settings.ts';
import { chatText, type Hello } from '../session/messages.ts';
import { readPacket } from '../session/packet-gate.ts';
import type { Peer } from '../session/peer.ts';
import { Session } from '../session/session.ts';
import { type Compress, encodeWelcome } from '../session/welcome.ts';
import { isThenable } from '../thenable.ts';
import { decode } from '../wire/compound-fields.ts';
import type { AnyValues } from '../wire/field.ts';
import { MessageType } from '../wire/message-type.ts';
import { GameCalls } from './game-calls.ts';
import type { HostMonitor } from './monitor.ts';
import type { RoomBase, RoomDriver, RoomType, Vacancy } from './room-type.ts';
import type { TokenBook } from './token-book.ts';

const ROOM_FAILED: CloseReason = { code: 'room-failed', message: 'The room failed and was closed.' };
const REPLACED: CloseReason = { code: 'replaced', message: 'This player has connected from somewhere else.' };
const HOLD_OVER: CloseReason = { code: 'lost', message: 'The player did not come back in time.' };

export interface HostContext {
  readonly clock: Clock;
  readonly random: Random;
  readonly settings: HostSettings;
  readonly tokens: TokenBook<OpenRoom>;
  readonly compress: Compress;
  readonly monitor: Required<HostMonitor>;
  onError(error: unknown): void;
  roomClosed(room: OpenRoom): void;
}

export class OpenRoom implements RoomBase {
  readonly type: RoomType;
  readonly schema: Schema;
  readonly name: string;
  /** False for a room that was opened by name: strangers are not matched into it. */
  readonly isPublic: boolean;
  readonly clock: Clock;
  readonly random: Random;
  readonly monitor: Required<HostMonitor>;
  isShuttingDown = false;
  private readonly context: HostContext;
  readonly sessions = new Set<Session>();
  /** Those who wait for a welcome, in the order of their latest hello. One who keeps resuming goes to the back. */
  private readonly unwelcomed = new Set<Session>();
  readonly collections: readonly HostCollection[];
  private readonly epoch: number;
  private driver: RoomDriver | null = null;
  private closed = false;
  private nextPlayerId = 1;
  private readonly gameCalls = new GameCalls(() => this.closeIfEmpty());

  constructor(type: RoomType, name: string, isPublic: boolean, context: HostContext) {
    this.type = type;
    this.schema = type.schema;
    this.name = name;
    this.isPublic = isPublic;
    this.context = context;
    this.clock = context.clock;
    this.random = context.random;
    this.monitor = context.monitor;
    this.epoch = randomUint32(context.random);
    this.collections = type.schema.collections.all.map((member) => new HostCollection(member));
  }

  get isClosed(): boolean {
    return this.closed;
  }

  get isReady(): boolean {
    return this.driver !== null;
  }

  vacancyFor(profile: AnyValues): Vacancy {
    if (this.sessions.size >= this.type.maxPlayers) return 'none';
    return this.driver?.vacancyFor?.(profile) ?? 'wanted';
  }

  start(driver: RoomDriver): void {
    this.driver = driver;
    if (this.closed) this.report(() => driver.dispose());
  }

  guard(action: (driver: RoomDriver) => void): void {
    const { driver } = this;
    if (this.closed || !driver) return;
    this.gameCalls.run(() => {
      try {
        action(driver);
      } catch (error) {
        this.fail(error);
      }
    });
  }

  watch(result: unknown): void {
    if (isThenable(result)) result.then(undefined, (error) => this.fail(error));
  }

  join(peer: Peer, hello: Hello, profile: AnyValues): void {
    const session = new Session(this.nextPlayerId++, hello, profile, this.context.settings);
    this.sessions.add(session);
    this.context.tokens.add(this, session);
    this.attach(session, peer, hello);
    this.guard((driver) => {
      try {
        driver.join(session);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.forget(session, error);
      }
    });
  }

  resume(session: Session, peer: Peer, hello: Hello): void {
    if (session.hasSuperseded(hello)) {
      peer.channel.close(REPLACED);
      return;
    }
    // The game hears of a drop before each resume, even when the old socket never closed.
    if (session.peer) this.drop(session, REPLACED);
    if (!this.sessions.has(session)) {
      peer.channel.close(this.context.tokens.expulsion(hello) ?? ROOM_FAILED);
      return;
    }
    this.attach(session, peer, hello);
    this.guard((driver) => driver.resume(session));
  }

  remove(session: Session, reason: CloseReason): void {
    if (!this.sessions.has(session)) return;
    this.forget(session, reason);
    this.gameCalls.runWhenFree(() => this.guard((driver) => driver.leave(session)));
  }

  broadcast(type: number, payload: Uint8Array): void {
    for (const session of this.sessions) session.queue(type, payload);
  }

  flush(): void {
    const { driver } = this;
    if (!driver) return;
    for (const collection of this.collections) {
      const changes = collection.takeChanges();
      if (changes) for (const session of this.sessions) session.queueAhead(MessageType.changes, changes);
    }
    for (const session of this.sessions)
      if (session.peer && session.phase !== 'unwelcomed') session.flush(driver.snapshot(session), driver.toleratesLoss);
    let welcomeBytesLeft = driver.hasTick ? this.context.settings.maxWelcomeBytesATick : Number.POSITIVE_INFINITY;
    for (const session of this.unwelcomed) {
      if (welcomeBytesLeft > 0) welcomeBytesLeft -= this.welcome(session, driver);
      // What waits for it is bounded all the same.
      else session.flush(null);
    }
  }

  /** Lets every player leave, then disposes of the room. */
  shutDown(reason: CloseReason): void {
    this.isShuttingDown = true;
    for (const session of this.sessions) this.remove(session, reason);
    this.close(reason);
  }

  private closeIfEmpty(): void {
    if (this.sessions.size === 0) this.close(HOLD_OVER);
  }

  private fail(error: unknown): void {
    this.context.onError(error);
    this.close(ROOM_FAILED);
  }

  private close(reason: CloseReason): void {
    if (this.closed) return;
    this.closed = true;
    for (const session of this.sessions) this.forget(session, reason);
    this.context.roomClosed(this);
    this.report(() => this.driver?.dispose());
  }

  private report(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.context.onError(error);
    }
  }

  private attach(session: Session, peer: Peer, hello: Hello): void {
    session.attach(peer, hello);
    this.unwelcomed.add(session);
    peer.listener = {
      message: (type, payload) => this.receive(session, type, payload),
      closed: (reason) => (reason.code === 'left' ? this.remove(session, reason) : this.drop(session, reason)),
    };
  }

  private drop(session: Session, reason: CloseReason): void {
    const { clock, settings } = this.context;
    this.unwelcomed.delete(session);
    session.detach(reason);
    session.cancelHold = clock.after(settings.holdMs, () => this.remove(session, HOLD_OVER));
    this.guard((driver) => driver.drop(session));
  }

  private forget(session: Session, reason: CloseReason): void {
    this.sessions.delete(session);
    this.unwelcomed.delete(session);
    this.context.tokens.remove(session.hello, reason);
    session.cancelHold();
    session.detach(reason);
  }

  /** Gives its size, or 0 if the driver is not ready for them. */
  private welcome(session: Session, driver: RoomDriver): number {
    const state = driver.snapshot(session);
    if (!state) return 0;
    this.unwelcomed.delete(session);
    const { hello } = session;
    const revisions = hello.epoch === this.epoch ? hello.revisions : [];
    const welcome = encodeWelcome({
      room: this.name,
      epoch: this.epoch,
      playerId: session.id,
      lastRequestId: session.requests.lastId,
      limits: this.context.settings,
      changes: this.collections.map((collection, index) => collection.changesSince(revisions[index] ?? null)),
      setup: driver.setup,
      state,
    });
    session.welcome(welcome, this.context.compress, (error) => this.fail(error));
    return welcome.length;
  }

  private receive(session: Session, type: number, payload: Uint8Array): void {
    const { driver, schema, context } = this;
    if (!driver || session.phase !== 'current') throw unexpected(type);
    if (type === MessageType.input) {
      driver.input(session, payload);
    } else if (type === MessageType.control && driver.control) {
      driver.control(session, payload);
    } else if (type === MessageType.chat) {
      const text = decode(chatText, payload);
      this.guard(() => driver.chat(session, text));
    } else if (type === MessageType.packet) {
      const bytes = readPacket(payload);
      this.guard(() => driver.packet(session, bytes));
    } else if (type === MessageType.request) {
      const desk = {
        schema,
        handle: driver.request.bind(driver),
        onError: context.onError,
        onRefusal: this.monitor.refused,
      };
      this.gameCalls.run(() => answerRequest(desk, session, payload));
      driver.requested?.();
    } else {
      throw unexpected(type);
    }
  }
}
