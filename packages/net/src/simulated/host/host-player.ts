import type { RoomBase } from '../../lobby/room-type.ts';
import { SessionPlayer } from '../../lobby/session-player.ts';
import type { Session } from '../../session/session.ts';
import type { BitWriter } from '../../wire/bits.ts';
import type { AnyValues } from '../../wire/field.ts';
import { hashState, type InputBatch } from '../input-batch.ts';
import { type ArrivalReport, writeHeader } from '../snapshot/header.ts';
import type { Step } from '../step.ts';
import type { Timing } from '../timing.ts';
import type { HostEntity } from './host-entity.ts';
import { InputBuffer } from './input-buffer.ts';
import type { Player, RoomRules } from './room-api.ts';
import type { Stage } from './stage.ts';
import { View } from './view.ts';

/** A player in a simulated room: their input, their exact state and their view. */
export class HostPlayer extends SessionPlayer implements Player {
  focus: HostEntity | null = null;
  frozen = true;
  private inputs: InputBuffer;
  private readonly timing: Timing;
  private readonly view: View;
  private ownState: AnyValues;
  private owesState = true;
  private owesBaseline = true;
  private isBehind = true;
  private report: ArrivalReport | null = null;

  constructor(room: RoomBase, session: Session, stage: Stage, timing: Timing) {
    super(room, session);
    this.timing = timing;
    this.view = new View(stage);
    this.inputs = new InputBuffer(room.schema, timing);
    this.ownState = room.schema.state.round({});
  }

  get state(): AnyValues {
    return this.ownState;
  }

  set state(state: AnyValues) {
    this.ownState = this.room.schema.state.round(state);
    this.owesState = true;
  }

  /** Freezes the player, and forgets all that their old connection was assumed to know. */
  disconnected(): void {
    this.inputs = new InputBuffer(this.room.schema, this.timing);
    this.frozen = true;
    this.owesState = true;
    this.owesBaseline = true;
  }

  receive(batch: InputBatch, ranStep: number, hostMs: number): void {
    this.inputs.receive(batch, ranStep, hostMs);
    // A client probes after a pause, in which much may have gone astray. This saves it a round trip.
    if (batch.inputs.length === 0) this.owesState = true;
  }

  runStep(step: Step, rules: RoomRules): void {
    const input = this.inputs.take(step.number);
    this.frozen = input === null;
    if (!input || !rules.move) return;
    const { state } = this.room.schema;
    const moved = rules.move(this.ownState, input, step, this);
    this.ownState = rules.moveRounds ? moved : state.round(moved);
    const { expectedHash } = this.inputs;
    if (expectedHash !== null && expectedHash !== hashState(state, this.ownState)) this.owesState = true;
  }

  /** Call for everyone before any snapshot is written. In a short loop, their cache misses overlap. */
  prepareSnapshot(): void {
    this.view.aim(this.focus);
    this.isBehind = this.session.isBehind;
    this.report = this.isBehind ? null : this.inputs.takeReport();
  }

  /** False, with nothing written, when the client is too far behind to be sent one. */
  writeSnapshot(out: BitWriter, step: number): boolean {
    if (this.isBehind) {
      this.owesBaseline = true;
      return false;
    }
    if (this.owesBaseline) this.view.clear();
    writeHeader(out, this.room.schema.state, {
      step,
      isBaseline: this.owesBaseline,
      ownState: this.owesState ? this.ownState : null,
      report: this.report,
    });
    this.view.write(out);
    this.owesBaseline = false;
    this.owesState = false;
    return true;
  }
}
