import type { Game } from '../game.ts';
import { Refusal } from '../session/close-reason.ts';
import type { Session } from '../session/session.ts';
import { isThenable } from '../thenable.ts';
import type { AnyValues } from '../wire/field.ts';
import type { BaseRules } from './base-api.ts';
import type { RoomBase } from './room-type.ts';

/** The part of a room's driver that passes what sessions do on to the game's rules. */
export abstract class RulesDriver<P> {
  protected readonly base: RoomBase;
  private readonly players: Map<number, P>;
  private readonly baseRules: BaseRules<Game, P>;

  constructor(base: RoomBase, players: Map<number, P>, rules: BaseRules<Game, P>) {
    this.base = base;
    this.players = players;
    this.baseRules = rules;
  }

  protected abstract createPlayer(session: Session): P;

  /** Undoes `createPlayer`, for a player whom the game's `join` did not let in. */
  protected turnedAway(_player: P): void {}

  join(session: Session): void {
    const player = this.createPlayer(session);
    this.players.set(session.id, player);
    session.player = player;
    try {
      const result: unknown = this.baseRules.join?.(player);
      this.base.watch(result);
      if (isThenable(result)) throw new TypeError('`join` cannot be async: the player would be in before it decided.');
    } catch (error) {
      this.players.delete(session.id);
      this.turnedAway(player);
      throw error;
    }
  }

  resume(session: Session): void {
    this.base.watch(this.baseRules.resume?.(this.playerOf(session)));
  }

  drop(session: Session): void {
    this.base.watch(this.baseRules.drop?.(this.playerOf(session)));
  }

  leave(session: Session): void {
    const player = this.playerOf(session);
    this.players.delete(session.id);
    this.base.watch(this.baseRules.leave?.(player));
  }

  chat(session: Session, text: string): void {
    this.base.watch(this.baseRules.chat?.(this.playerOf(session), text));
  }

  packet(session: Session, bytes: Uint8Array): void {
    this.base.watch(this.baseRules.packet?.(this.playerOf(session), bytes));
  }

  request(session: Session, name: string, ask: AnyValues): unknown {
    const handler = this.baseRules.requests?.[name];
    if (!handler) throw new Refusal(`This room does not take the request "${name}".`);
    return handler(this.playerOf(session), ask);
  }

  dispose(): void {
    this.base.watch(this.baseRules.dispose?.());
  }

  protected playerOf(session: Session): P {
    return session.player as P;
  }
}
