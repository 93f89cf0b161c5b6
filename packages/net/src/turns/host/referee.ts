import { type Cancel, NO_TIMER, randomUint32 } from '../../clock.ts';
import type { RoomBase } from '../../lobby/room-type.ts';
import { Refusal } from '../../session/close-reason.ts';
import type { ActionOf, TurnGame } from '../game.ts';
import type { TableMessage } from '../wire.ts';
import type { Match } from './match.ts';
import type { Guest } from './parlour.ts';
import { Seating } from './seating.ts';
import type { TurnSettings } from './settings.ts';

export interface Played {
  readonly seat: number;
  readonly action: ActionOf<TurnGame>;
}

export interface RefereeHooks {
  deal(players: Guest[], round: number): Match;
  /** Everyone's table is out of date. */
  changed(): void;
  /** The match has a new state, or has been abandoned. */
  moved(match: Match, played: Played | null, players: Guest[]): void;
}

/** Runs one room's games, one after another: when each starts, who may act, and for how long. */
export class Referee {
  readonly seating: Seating;
  private match: Match | null = null;
  private round = 0;
  /** Rises with each new state. It starts anywhere, so that an action meant for another room does not fit. */
  private stamp: number;
  private deadlineMs: number | null = null;
  private cancelTimer: Cancel = NO_TIMER;
  private readonly base: RoomBase;
  private readonly turnMs: number;
  private readonly hooks: RefereeHooks;

  constructor(base: RoomBase, settings: TurnSettings, hooks: RefereeHooks) {
    this.base = base;
    this.turnMs = settings.turnMs;
    this.hooks = hooks;
    this.seating = new Seating(settings);
    this.stamp = randomUint32(base.random);
  }

  private get liveMatch(): Match | null {
    return this.match?.turn === null ? null : this.match;
  }

  private get phase(): TableMessage['phase'] {
    if (!this.match) return 'waiting';
    if (this.match.isAbandoned) return 'abandoned';
    return this.match.turn === null ? 'over' : 'playing';
  }

  /** The only way that anything of the state reaches a client. */
  tableFor({ seat }: Guest): TableMessage {
    return {
      stamp: this.stamp,
      timeLeftMs: this.deadlineMs === null ? null : this.deadlineMs - this.base.clock.now(),
      turnMs: this.turnMs || null,
      phase: this.phase,
      round: this.round,
      seats: this.seating.seats.map(({ id, badge, hasLeft, status, isReady }) => ({
        playerId: id,
        badge,
        status: hasLeft ? 'left' : status,
        isReady,
      })),
      spectators: this.seating.spectators.size,
      mySeat: seat,
      turn: this.match?.turn ?? null,
      view: this.match?.viewFor(seat) ?? null,
    };
  }

  setReady(guest: Guest, isReady: boolean): void {
    if (guest.seat === null) throw new Refusal('You are watching, and have no seat.');
    if (this.liveMatch) throw new Refusal('The game has already started.');
    if (guest.isReady === isReady) return;
    guest.isReady = isReady;
    this.base.guard(() => this.seatsChanged());
  }

  act({ seat }: Guest, stamp: number, action: ActionOf<TurnGame>): void {
    const match = this.liveMatch;
    if (seat === null) throw new Refusal('You are watching, and have no seat.');
    if (!match) throw new Refusal('No game is being played.');
    if (stamp !== this.stamp) throw new Refusal('The game had moved on before that arrived.');
    match.act(seat, action);
    this.restartTimer(match);
    this.moved(match, { seat, action });
  }

  leave(guest: Guest): void {
    const match = this.liveMatch;
    this.seating.remove(guest);
    if (!match || guest.seat === null) {
      this.seatsChanged();
      return;
    }
    const turnBefore = match.turn;
    match.forfeit(guest.seat);
    if (match.turn !== turnBefore) this.restartTimer(match);
    this.moved(match);
  }

  /** Starts a game if that was all that it waited for. */
  seatsChanged(): void {
    if (!this.seating.canStart) {
      this.hooks.changed();
      return;
    }
    this.seating.lock();
    this.match = this.hooks.deal([...this.seating.seats], ++this.round);
    this.restartTimer(this.match);
    this.moved(this.match);
  }

  stopTimer(): void {
    this.cancelTimer();
    this.deadlineMs = null;
  }

  private moved(match: Match, played: Played | null = null): void {
    this.stamp = (this.stamp + 1) >>> 0;
    if (match.turn === null) this.seating.unlock();
    this.hooks.changed();
    this.hooks.moved(match, played, this.seating.seats.slice(0, match.seats));
  }

  private restartTimer(match: Match): void {
    const { base, turnMs } = this;
    this.stopTimer();
    if (turnMs === 0 || match.turn === null) return;
    this.deadlineMs = base.clock.now() + turnMs;
    this.cancelTimer = base.clock.after(turnMs, () => base.guard(() => this.timedOut(match)));
  }

  private timedOut(match: Match): void {
    match.timeOut();
    this.restartTimer(match);
    this.moved(match);
  }
}
