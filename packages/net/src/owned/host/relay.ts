/** Runs one owned room: takes in what owners send, and each tick passes on the table's news and the newest states. */
import type { RoomBase, RoomDriver } from '../../lobby/room-type.ts';
import { RulesDriver } from '../../lobby/rules-driver.ts';
import { Ticker } from '../../lobby/ticker.ts';
import type { Session } from '../../session/session.ts';
import { decode, encode } from '../../wire/compound-fields.ts';
import { MessageType } from '../../wire/message-type.ts';
import { ASKS_PER_SECOND, type FullState, type News, news, report } from '../control.ts';
import { decodeOwnerFrame, type OwnerEntry } from '../frames.ts';
import { JsonPacker } from '../packed-json.ts';
import { placeIn } from '../place.ts';
import { encodeSetup, type OwnedSettings, type Setup } from '../settings.ts';
import { Arbiter } from './arbiter.ts';
import { Downlink } from './downlink.ts';
import type { OwnedRoomRules } from './room-api.ts';
import { Member, type Table, type TableEntity } from './table.ts';
import type { TableRoom } from './table-room.ts';

const COMPARE_DISTANCES_EVERY_TICKS = 6;
const FLOODING = {
  code: 'flooding',
  message: `The client asked for more than ${ASKS_PER_SECOND * 2} claims, spawns and the like a second.`,
} as const;

export class Relay extends RulesDriver<Member> implements RoomDriver {
  readonly setup: Uint8Array;
  readonly hasTick = true;
  readonly toleratesLoss = true;
  private readonly room: TableRoom;
  private readonly table: Table;
  private readonly settings: OwnedSettings;
  private readonly packer: JsonPacker;
  private readonly arbiter: Arbiter;
  private readonly ticker: Ticker;
  /** By player, from their welcome until their connection ends. */
  private readonly downlinks = new Map<number, Downlink>();
  private ticks = 0;
  private toldPresences = '';
  private changes: Omit<News, 'hostMs' | 'answers'> = { players: null, removed: [], rows: [], exacts: [] };

  constructor(base: RoomBase, room: TableRoom, rules: OwnedRoomRules, setup: Setup) {
    super(base, room.players, rules);
    this.room = room;
    this.table = room.table;
    this.settings = setup.settings;
    this.setup = encodeSetup(setup);
    this.packer = new JsonPacker(setup.settings.decimals);
    this.arbiter = new Arbiter(room.table, base.schema, rules, setup.settings);
    this.ticker = new Ticker(base, 1000 / setup.settings.sendHz, () => this.tick());
  }

  protected createPlayer(session: Session): Member {
    return new Member(this.base, session, this.settings.takeoverAfterMs);
  }

  override join(session: Session): void {
    try {
      super.join(session);
    } finally {
      this.room.handover.takeOver();
    }
  }

  override drop(session: Session): void {
    const member = this.playerOf(session);
    member.heardAtMs = Number.NEGATIVE_INFINITY;
    member.isHidden = false;
    this.downlinks.delete(session.id);
    this.room.handover.takeOver();
    this.room.handover.dispossess(member);
    super.drop(session);
  }

  override leave(session: Session): void {
    this.downlinks.delete(session.id);
    super.leave(session);
    this.room.handover.takeOver();
  }

  override dispose(): void {
    this.ticker.stop();
    super.dispose();
  }

  input(session: Session, payload: Uint8Array): void {
    const frame = decodeOwnerFrame(payload);
    const downlink = this.downlinks.get(session.id);
    if (!downlink || frame.sequence <= downlink.heardSequence) return;
    const member = this.playerOf(session);
    member.heardAtMs = this.base.clock.now();
    downlink.heardSequence = frame.sequence;
    downlink.pinged(frame.sentAtMs);
    for (const entry of frame.entries) this.takeState(member, entry, this.bounded(frame.capturedAtMs));
  }

  control(session: Session, payload: Uint8Array): void {
    const { isHidden, fulls, asks } = decode(report, payload);
    const member = this.playerOf(session);
    const downlink = this.downlinks.get(session.id) as Downlink;
    if (!downlink.askRate.take(asks.length, this.table.nowMs)) {
      session.peer?.channel.close(FLOODING);
      return;
    }
    for (const ask of asks) this.arbiter.check(member, ask);
    for (const full of fulls) this.takeFull(member, full);
    member.isHidden = isHidden;
    if (asks.length > 0) member.heardAtMs = this.base.clock.now();
    this.base.guard(() => {
      for (const ask of asks) if (session.peer) downlink.answers.push(this.arbiter.decide(member, ask));
    });
  }

  snapshot(session: Session): Uint8Array | null {
    if (session.phase === 'unwelcomed') return this.welcome(session);
    const downlink = this.downlinks.get(session.id) as Downlink;
    this.queueNews(session, downlink);
    return session.isBehind ? null : downlink.takeFrame(this.settings.relayBytesPerSecond / this.settings.sendHz);
  }

  private tick(): void {
    const { handover } = this.room;
    handover.takeOver();
    if (++this.ticks % COMPARE_DISTANCES_EVERY_TICKS === 0) handover.passToNearer();
    const players = this.presences();
    const presences = JSON.stringify(players);
    this.changes = { ...this.table.takeChanges(), players: presences === this.toldPresences ? null : players };
    this.toldPresences = presences;
    this.base.flush();
  }

  private presences(): News['players'] {
    return [...this.room.players.values()].map(({ id, presence }) => ({ id, presence }));
  }

  private welcome(session: Session): Uint8Array {
    const { table } = this;
    this.downlinks.set(session.id, new Downlink(this.playerOf(session), table));
    return encode(news, {
      hostMs: table.nowMs,
      players: this.presences(),
      removed: [],
      answers: [],
      ...table.everything(),
    });
  }

  private queueNews(session: Session, downlink: Downlink): void {
    const { players, removed, rows } = this.changes;
    const exacts = [...this.changes.exacts, ...downlink.takeFreshFulls()];
    const answers = downlink.answers.splice(0);
    downlink.forget(removed);
    if (!players && [removed, rows, exacts, answers].every((items) => items.length === 0)) return;
    const payload = encode(news, { hostMs: this.table.nowMs, players, removed, rows, exacts, answers });
    session.queueAhead(MessageType.control, payload);
  }

  /**
   * Null for a state from anyone but the owner, or from an older epoch. Those are late, not hostile.
   * An epoch that is ahead is from an owner with an open ask, which may yet be refused.
   */
  private ownedEntity(member: Member, { number, epoch }: { number: number; epoch: number }): TableEntity | null {
    const entity = this.table.byNumber.get(number);
    return entity?.owner === member && epoch >= entity.epoch ? entity : null;
  }

  /** No state is from the future. */
  private bounded(capturedAtMs: number): number {
    return Math.max(0, Math.min(capturedAtMs, this.table.nowMs));
  }

  private takeState(member: Member, entry: OwnerEntry, capturedAtMs: number): void {
    const entity = this.ownedEntity(member, entry);
    if (!entity) return;
    const { maxStateBytes } = this.settings;
    const state = this.packer.unpack(entry.state, maxStateBytes);
    if (entry.input) this.packer.unpack(entry.input, maxStateBytes);
    // Copies, because the frame around them may be large.
    const input = entry.input && entity.possessor ? new Uint8Array(entry.input) : null;
    entity.latest = {
      capturedAtMs,
      receivedAtMs: this.table.nowMs,
      epoch: entity.epoch,
      state: new Uint8Array(entry.state),
      input,
    };
    entity.state = state;
    entity.place = placeIn(state) ?? entity.place;
    if (entry.isTouched) entity.touchedAtMs = this.table.nowMs;
    for (const downlink of this.downlinks.values()) downlink.noteState(entity);
  }

  private takeFull(member: Member, full: FullState): void {
    const entity = this.ownedEntity(member, full);
    if (!entity) return;
    this.packer.unpack(full.state, this.settings.maxFullStateBytes);
    entity.full = { capturedAtMs: this.bounded(full.capturedAtMs), receivedAtMs: this.table.nowMs, state: full.state };
    if (full.isForAll) this.table.snapAll(entity);
    else for (const downlink of this.downlinks.values()) downlink.noteFull(entity, full.capturedAtMs);
  }
}
