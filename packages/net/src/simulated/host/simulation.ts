/** Runs one simulated room: wires its players, stage and ticker to the game's rules. */
import type { RoomBase, RoomDriver } from '../../lobby/room-type.ts';
import { RulesDriver } from '../../lobby/rules-driver.ts';
import { Ticker } from '../../lobby/ticker.ts';
import type { Session } from '../../session/session.ts';
import { BitWriter } from '../../wire/bits.ts';
import { decodeBatch } from '../input-batch.ts';
import type { Timing } from '../timing.ts';
import type { GameRoom } from './game-room.ts';
import { HostPlayer } from './host-player.ts';
import type { RoomRules } from './room-api.ts';

export class Simulation extends RulesDriver<HostPlayer> implements RoomDriver {
  readonly setup: Uint8Array;
  readonly hasTick = true;
  private readonly room: GameRoom;
  private readonly rules: RoomRules;
  private readonly timing: Timing;
  private readonly ticker: Ticker;
  private readonly out = new BitWriter(1024);

  constructor(base: RoomBase, room: GameRoom, rules: RoomRules, timing: Timing) {
    super(base, room.players, rules);
    this.room = room;
    this.rules = rules;
    this.timing = timing;
    this.setup = timing.encode();
    this.ticker = new Ticker(base, timing.sendMs, () => this.tick());
  }

  protected createPlayer(session: Session): HostPlayer {
    return new HostPlayer(this.base, session, this.room.stage, this.timing);
  }

  override drop(session: Session): void {
    this.playerOf(session).disconnected();
    super.drop(session);
  }

  input(session: Session, payload: Uint8Array): void {
    const batch = decodeBatch(this.base.schema.input, payload);
    this.playerOf(session).receive(batch, this.room.step, this.ticker.elapsedMs);
  }

  snapshot(session: Session): Uint8Array | null {
    return this.playerOf(session).writeSnapshot(this.out.reset(), this.room.step) ? this.out.reusedView() : null;
  }

  override dispose(): void {
    this.ticker.stop();
    super.dispose();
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
    for (const player of room.players.values()) player.prepareSnapshot();
    this.base.flush();
  }
}
