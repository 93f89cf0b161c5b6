/** Wires a room's sessions to its referee, and sends each client its own table. */
import type { Random } from '../../clock.ts';
import type { RoomBase, RoomDriver, Vacancy } from '../../lobby/room-type.ts';
import { RulesDriver } from '../../lobby/rules-driver.ts';
import { NO_PAYLOAD, unexpected } from '../../session/channel.ts';
import type { Session } from '../../session/session.ts';
import { isThenable } from '../../thenable.ts';
import { encode, nestedRecord } from '../../wire/compound-fields.ts';
import type { AnyValues } from '../../wire/field.ts';
import { MessageType } from '../../wire/message-type.ts';
import type { TurnGame } from '../game.ts';
import { ACTION_PREFIX, type ActionAsk, READY_REQUEST } from '../wire.ts';
import { Idlers } from './idlers.ts';
import { type AnyRules, Match } from './match.ts';
import { Guest, type Parlour } from './parlour.ts';
import { type Played, Referee } from './referee.ts';
import type { Start, TurnRoomRules } from './room-api.ts';
import type { TurnSettings } from './settings.ts';

/** What all of one game's rooms share. */
export interface House {
  readonly game: TurnGame;
  readonly rules: AnyRules;
  readonly settings: TurnSettings;
  readonly random: Random | undefined;
  badge(profile: AnyValues): AnyValues;
}

export class TurnDriver extends RulesDriver<Guest> implements RoomDriver {
  readonly setup = NO_PAYLOAD;
  private readonly house: House;
  private readonly parlour: Parlour;
  private readonly referee: Referee;
  private readonly idlers: Idlers;
  private readonly roomRules: TurnRoomRules;

  constructor(base: RoomBase, parlour: Parlour, roomRules: TurnRoomRules, house: House) {
    super(base, parlour.players, roomRules);
    this.house = house;
    this.parlour = parlour;
    this.roomRules = roomRules;
    this.idlers = new Idlers(base, house.settings.readyWithinMs);
    this.referee = new Referee(base, house.settings, {
      deal: (players, round) => this.deal(players, round),
      changed: () => this.publish(),
      moved: (match, played, players) => base.guard(() => this.report(match, played, players)),
    });
  }

  vacancyFor({ spectate }: AnyValues): Vacancy {
    return this.referee.seating.vacancy(!spectate);
  }

  protected createPlayer(session: Session): Guest {
    const guest = new Guest(this.base, session, this.parlour);
    guest.badge = nestedRecord(this.house.game.badge).round(this.house.badge(guest.profile));
    this.referee.seating.add(guest);
    return guest;
  }

  protected override turnedAway(guest: Guest): void {
    this.referee.seating.remove(guest);
  }

  override join(session: Session): void {
    super.join(session);
    this.publish();
  }

  override resume(session: Session): void {
    super.resume(session);
    this.referee.seatsChanged();
  }

  override drop(session: Session): void {
    super.drop(session);
    this.publish();
  }

  override leave(session: Session): void {
    const guest = this.playerOf(session);
    super.leave(session);
    // Or the last to be shown out would win the game.
    if (!this.base.isShuttingDown && !this.base.isClosed) this.referee.leave(guest);
  }

  input(): void {
    throw unexpected(MessageType.input);
  }

  override request(session: Session, name: string, ask: AnyValues): unknown {
    const guest = this.playerOf(session);
    if (name === READY_REQUEST) return this.referee.setReady(guest, ask.isReady === true);
    if (name.startsWith(ACTION_PREFIX)) {
      const { stamp, fields } = ask as ActionAsk;
      return this.referee.act(guest, stamp, { ...fields, type: name.slice(ACTION_PREFIX.length) });
    }
    const reply = super.request(session, name, ask);
    return isThenable(reply) ? Promise.resolve(reply).finally(() => this.requested()) : reply;
  }

  requested(): void {
    this.parlour.flushSoon();
  }

  /** Only a welcome needs one. Later tables are queued in order with replies, so an action's result precedes its reply. */
  snapshot(session: Session): Uint8Array | null {
    return session.phase === 'unwelcomed' ? this.encodeTable(this.playerOf(session)) : null;
  }

  override dispose(): void {
    this.referee.stopTimer();
    this.idlers.watch([]);
    this.parlour.stopFlushing();
    super.dispose();
  }

  private deal(players: Guest[], round: number): Match {
    const { roomRules } = this;
    const { game, rules, random = this.base.random } = this.house;
    const setup = (start: Start) => (roomRules.setup ? roomRules.setup(start, players) : rules.setup(start));
    return new Match(game, rules, { seats: players.length, round, random, setup });
  }

  private report(match: Match, played: Played | null, players: Guest[]): void {
    const { base, roomRules } = this;
    if (match.isAbandoned) {
      base.watch(roomRules.abandoned?.(match.copyState(), players));
      return;
    }
    base.watch(roomRules.changed?.(match.copyState(), played));
    if (match.turn === null) base.watch(roomRules.finished?.(match.copyState(), players));
  }

  private publish(): void {
    this.idlers.watch(this.referee.seating.awaited);
    for (const guest of this.parlour.players.values()) {
      const { session } = guest;
      if (session.peer && session.phase !== 'unwelcomed') session.queue(MessageType.control, this.encodeTable(guest));
    }
    this.parlour.flushSoon();
  }

  private encodeTable(guest: Guest): Uint8Array {
    return encode(this.base.schema.state, this.referee.tableFor(guest));
  }
}
