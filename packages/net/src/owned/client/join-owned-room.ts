/** A client of an owned room: wires the session to the directory, the replicas and the uplink. */
import type { CorrectionOutcome, INetworkSyncable } from '../../correction/syncable.ts';
import type { Game } from '../../game.ts';
import { Schema } from '../../schema.ts';
import type { Continuity } from '../../session/client-session.ts';
import { SessionClient } from '../../session/session-client.ts';
import type { Welcome } from '../../session/welcome.ts';
import { decode } from '../../wire/compound-fields.ts';
import type { AnyValues } from '../../wire/field.ts';
import { type ExactState, type KeptState, type News, news, type Presence } from '../control.ts';
import { decodeRelayFrame } from '../frames.ts';
import { encodeOrigin } from '../origin.ts';
import { JsonPacker } from '../packed-json.ts';
import { decodeSetup, type Setup } from '../settings.ts';
import type { OwnedClient, OwnedJoinOptions, OwnedStats, SharedEntity } from './client-api.ts';
import { Directory } from './directory.ts';
import { HostClock } from './host-clock.ts';
import type { Surroundings } from './shared.ts';
import { Uplink } from './uplink.ts';

/** After a pause this long, replicas are too stale to be steered back. */
const SNAP_AFTER_PAUSE_MS = 1000;

/** What each welcome begins anew. */
interface Stream {
  readonly setup: Setup;
  readonly packer: JsonPacker;
  readonly hostClock: HostClock;
  heardSequence: number;
}

class OwnedRoomClient extends SessionClient implements OwnedClient {
  readonly players = new Map<number, Presence>();
  readonly entities: ReadonlyMap<string, SharedEntity>;
  private readonly directory: Directory;
  private readonly outcomes = { coast: 0, snap: 0, sleep: 0, none: 0, blend: 0 };
  private deferredStates = 0;
  private stream: Stream | null = null;
  /** Null while offline. */
  private uplink: Uplink | null = null;
  private isHidden = false;
  private hasWedged = false;
  private updatedAtMs = Number.POSITIVE_INFINITY;
  private spawnCount = 0;

  constructor(game: Game, options: OwnedJoinOptions<Game>) {
    super(new Schema(game, 'owned'), options);
    const { clock, onError, happenings, dialer } = this.session;
    const around: Surroundings = {
      clock,
      onError,
      players: this.players,
      ask: (ask, answered) => this.uplink?.ask(ask, answered) ?? false,
      cooldownMs: () => this.stream?.setup.settings.cooldownMs ?? 0,
    };
    this.directory = new Directory(this.schema, options.spawners ?? {}, around, happenings);
    this.entities = this.directory.byId;
    happenings.on('status', () => this.status === 'reconnecting' && this.disconnected());
    dialer.dial();
  }

  get stats(): OwnedStats {
    return { ...this.linkStats, outcomes: { ...this.outcomes }, deferredStates: this.deferredStates };
  }

  register(id: string, entity: INetworkSyncable): SharedEntity {
    return this.directory.register(id, entity);
  }

  spawn(kind: string, data: AnyValues = {}): SharedEntity | null {
    const origin = encodeOrigin(this.schema, kind, data);
    if (!this.stream) return null;
    const { setup, hostClock } = this.stream;
    const prefix = `#${this.playerId}.`;
    const own = [...this.entities.keys()].filter((id) => id.startsWith(prefix));
    if (own.length >= setup.settings.maxSpawnsPerPlayer) return null;
    // The time tells it from the spawns of an earlier client with the same token.
    return this.directory.spawn(`${prefix}${Math.round(hostClock.now()).toString(36)}.${this.spawnCount++}`, origin);
  }

  update(dtMs: number, behindMs = 0): void {
    if (!(dtMs >= 0 && Number.isFinite(dtMs + behindMs))) {
      throw new RangeError(`update takes the step's length in milliseconds, not ${dtMs} and ${behindMs}.`);
    }
    if (!this.stream) return;
    const nowMs = this.session.clock.now();
    const hostMs = this.stream.hostClock.now() - behindMs;
    const hasPaused = nowMs - this.updatedAtMs > SNAP_AFTER_PAUSE_MS;
    const count = (outcome: CorrectionOutcome | null) => {
      if (outcome && Object.hasOwn(this.outcomes, outcome)) this.outcomes[outcome]++;
    };
    const moment = { setup: this.stream.setup, dt: dtMs, nowMs, hostMs, count };
    this.updatedAtMs = nowMs;
    const { hasWedged } = this;
    this.hasWedged = false;
    for (const shared of this.directory.byId.values()) {
      const { replica } = shared;
      if (hasPaused || (hasWedged && replica.wedge.isSuspect)) replica.owesSnap = true;
      shared.step(moment);
      this.hasWedged ||= replica.wedge.isWedged && !shared.isMine;
    }
    this.uplink?.update(hostMs, dtMs);
  }

  setHidden(hidden: boolean): void {
    this.isHidden = hidden;
    this.uplink?.setHidden(hidden);
  }

  override leave(): void {
    this.uplink?.sendFarewell();
    super.leave();
  }

  protected welcomed(welcome: Welcome, continuity: Continuity): void {
    const { directory, session } = this;
    const setup = decodeSetup(welcome.setup);
    const table = decode(news, welcome.state);
    const packer = new JsonPacker(setup.settings.decimals);
    const hostClock = new HostClock(session.clock, table.hostMs);
    const stream = { setup, packer, hostClock, heardSequence: -1 };
    const connection = session.dialer.connection;
    if (!connection) return;
    if (continuity === 'new-room') directory.leaveRoom();
    this.stream = stream;
    this.uplink = new Uplink({
      channel: connection.channel,
      clock: session.clock,
      hostClock,
      settings: setup.settings,
      limits: welcome.limits,
      packer,
      entities: directory.byId,
      deferred: (count) => {
        this.deferredStates += count;
      },
    });
    if (this.isHidden) this.uplink.setHidden(true);

    // What has been this client's all along is newer here than on the host.
    const kept = table.rows.filter(({ number, epoch }) => {
      const shared = directory.byNumber.get(number);
      return shared?.isOwner && shared.epoch === epoch && !shared.replica.owesSnap;
    });
    const keptNumbers = new Set(kept.map((row) => row.number));
    directory.keepOnly(table.rows, setup.scene);
    this.applyNews(stream, { ...table, exacts: table.exacts.filter(({ number }) => !keptNumbers.has(number)) });
  }

  protected override receiveControl(payload: Uint8Array): void {
    if (!this.stream) return;
    const update = decode(news, payload);
    // An owner's own snap comes back to it, and must not set it back.
    const takenOver = new Set(update.rows.filter((row) => row.isTakeover).map((row) => row.number));
    const isNews = ({ number }: ExactState) => takenOver.has(number) || !this.directory.byNumber.get(number)?.isOwner;
    this.applyNews(this.stream, { ...update, exacts: update.exacts.filter(isNews) });
  }

  protected receiveState(payload: Uint8Array): void {
    const { stream } = this;
    const frame = decodeRelayFrame(payload);
    if (!stream || frame.sequence <= stream.heardSequence) return;
    stream.heardSequence = frame.sequence;
    stream.hostClock.echoed(frame);
    const receivedAtMs = this.session.clock.now();
    const unpack = (bytes: Uint8Array) => stream.packer.unpack(bytes, stream.setup.settings.maxStateBytes);
    for (const { number, epoch, ageMs, state, input } of frame.entries) {
      const shared = this.directory.byNumber.get(number);
      if (shared?.epoch !== epoch || shared.isOwner) continue;
      const heard = { state: unpack(state), capturedAtMs: frame.hostMs - ageMs, receivedAtMs };
      shared.replica.hear(heard, input && { value: unpack(input) });
    }
  }

  protected closed(): void {
    this.stream = null;
    this.disconnected();
    this.directory.leaveRoom();
    this.setPlayers([]);
    this.directory.announce();
  }

  private disconnected(): void {
    const { uplink, directory } = this;
    this.uplink = null;
    uplink?.close();
    for (const shared of directory.byId.values()) shared.disconnected();
    directory.announce();
  }

  /** Game code runs along the way, and may leave the room. */
  private applyNews(stream: Stream, { hostMs, players, removed, rows, exacts, answers }: News): void {
    const { directory } = this;
    if (players) this.setPlayers(players);
    for (const number of removed) directory.remove(directory.byNumber.get(number));
    for (const row of rows) if (this.stream) directory.setRow(row, this.playerId);
    for (const exact of exacts) this.hearExact(stream, exact, hostMs);
    for (const isGranted of answers) this.uplink?.asks.answer(isGranted);
    directory.announce();
  }

  private hearExact({ packer }: Stream, { number, full, latest }: ExactState, hostMs: number): void {
    const nowMs = this.session.clock.now();
    // The time that it has lain on the host counts as silence, or a long-gone owner's velocity would be believed.
    const hear = (kept: KeptState | null) =>
      kept && {
        state: packer.unpack(kept.state, kept.state.length),
        capturedAtMs: kept.capturedAtMs,
        receivedAtMs: nowMs - (hostMs - kept.receivedAtMs),
      };
    this.directory.byNumber.get(number)?.replica.hearExact(hear(full), hear(latest));
  }

  private setPlayers(players: NonNullable<News['players']>): void {
    const next = new Map(players.map(({ id, presence }) => [id, presence]));
    for (const player of new Set([...this.players.keys(), ...next.keys()])) {
      const presence = next.get(player) ?? null;
      if (presence !== this.players.get(player)) this.directory.note('presence', { player, presence });
      if (presence) this.players.set(player, presence);
      else this.players.delete(player);
    }
  }
}

/** Joins an owned room, and stays in it through lost links and host restarts until `leave` or a final refusal. */
export function joinOwnedRoom<G extends Game>(game: G, options: OwnedJoinOptions<G>): OwnedClient<G> {
  return new OwnedRoomClient(game, options as unknown as OwnedJoinOptions<Game>) as unknown as OwnedClient<G>;
}
