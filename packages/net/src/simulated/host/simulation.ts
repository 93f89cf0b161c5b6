/** Runs one simulated room: wires its players, stage and ticker to the game's rules. */
import type { RoomBase, RoomDriver } from '../../lobby/room-type.ts';
import { Refusal } from '../../session/close-reason.ts';
import type { Session } from '../../session/session.ts';
import { isThenable } from '../../thenable.ts';
import { BitWriter } from '../../wire/bits.ts';
import type { AnyValues } from '../../wire/field.ts';
import { decodeBatch } from '../input-batch.ts';
import type { Timing } from '../timing.ts';
import type { GameRoom } from './game-room.ts';
import { HostPlayer } from './host-player.ts';
import type { RoomRules } from './room-api.ts';
import { Ticker } from './ticker.ts';

export class Simulation implements RoomDriver {
  readonly setup: Uint8Array;
  private readonly base: RoomBase;
  private readonly room: GameRoom;
  private readonly rules: RoomRules;
  private readonly timing: Timing;
  private readonly ticker: Ticker;
  private readonly out = new BitWriter(1024);

  constructor(base: RoomBase, room: GameRoom, rules: RoomRules, timing: Timing) {
    this.base = base;
    this.room = room;
    this.rules = rules;
    this.timing = timing;
    this.setup = timing.encode();
    const tick = () => this.tick();
    this.ticker = new Ticker(base.clock, timing.sendMs, () => base.guard(tick));
  }

  join(session: Session): void {
    const player = new HostPlayer(this.base, session, this.room.stage, this.timing);
    this.room.players.set(player.id, player);
    try {
      const result: unknown = this.rules.join?.(player);
      this.base.watch(result);
      if (isThenable(result)) throw new TypeError('`join` cannot be async: the player would be in before it decided.');
    } catch (error) {
      this.room.players.delete(player.id);
      throw error;
    }
  }

  resume(session: Session): void {
    this.base.watch(this.rules.resume?.(this.playerOf(session)));
  }

  drop(session: Session): void {
    const player = this.playerOf(session);
    player.disconnected();
    this.base.watch(this.rules.drop?.(player));
  }

  leave(session: Session): void {
    const player = this.playerOf(session);
    this.room.players.delete(player.id);
    this.base.watch(this.rules.leave?.(player));
  }

  input(session: Session, payload: Uint8Array): void {
    const batch = decodeBatch(this.base.schema.input, payload);
    this.playerOf(session).receive(batch, this.room.step, this.ticker.elapsedMs);
  }

  chat(session: Session, text: string): void {
    this.base.watch(this.rules.chat?.(this.playerOf(session), text));
  }

  packet(session: Session, bytes: Uint8Array): void {
    this.base.watch(this.rules.packet?.(this.playerOf(session), bytes));
  }

  request(session: Session, name: string, ask: AnyValues): unknown {
    const handler = this.rules.requests?.[name];
    if (!handler) throw new Refusal(`This room does not take the request "${name}".`);
    return handler(this.playerOf(session), ask);
  }

  snapshot(session: Session): Uint8Array | null {
    return this.playerOf(session).writeSnapshot(this.out.reset(), this.room.step) ? this.out.view() : null;
  }

  dispose(): void {
    this.ticker.stop();
    this.base.watch(this.rules.dispose?.());
  }

  private playerOf(session: Session): HostPlayer {
    return this.room.players.get(session.id) as HostPlayer;
  }

  /**
   * A send interval's steps run together, just before its snapshot. Nobody could see them sooner, and so their
   * input has until the last moment to arrive.
   */
  private tick(): void {
    const { room, rules, timing } = this;
    for (let count = 0; count < timing.stepsPerSend && !this.base.isClosed; count++) {
      const step = { number: ++room.step, seconds: timing.stepSeconds, isReplay: false };
      for (const player of room.players.values()) player.runStep(step, rules);
      this.base.watch(rules.step?.());
    }
    room.stage.prepare(room.step / timing.stepsPerSend, timing.options.farEvery);
    this.base.flush();
  }
}
