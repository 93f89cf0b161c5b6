/** A client of a simulated room: wires the session to the replica and the local player. */
import type { Game } from '../../game.ts';
import { Schema } from '../../schema.ts';
import type { Continuity } from '../../session/client-session.ts';
import { SessionClient } from '../../session/session-client.ts';
import type { Welcome } from '../../session/welcome.ts';
import { withDefaults } from '../../settings.ts';
import { BitReader, WireError } from '../../wire/bits.ts';
import type { AnyValues } from '../../wire/field.ts';
import { readHeader, type SnapshotHeader } from '../snapshot/header.ts';
import { kindsOf } from '../snapshot/kind.ts';
import { Timing } from '../timing.ts';
import type { JoinOptions, NetStats, RoomClient, RoomTime } from './client-api.ts';
import { DrawClock } from './draw-clock.ts';
import { Easing } from './easing.ts';
import { OwnPlayer } from './own-player.ts';
import type { Move } from './prediction.ts';
import { Replica } from './replica.ts';
import { DEFAULT_SMOOTHING, type SmoothingOptions } from './smoothing.ts';

const NO_INPUT = () => ({});

/** What each welcome begins anew. */
interface Stream {
  readonly timing: Timing;
  readonly drawClock: DrawClock;
  step: number;
  arrivedAtMs: number;
  drawnHostMs: number;
}

class SimulatedClient extends SessionClient implements RoomClient {
  readonly state: AnyValues;
  private readonly replica: Replica;
  private readonly smoothing: SmoothingOptions;
  private readonly easing: Easing;
  private readonly move: Move | undefined;
  private readonly interpolates: boolean;
  private stream: Stream | null = null;
  private own: OwnPlayer | null = null;
  private corrections = 0;

  constructor(game: Game, options: JoinOptions<Game>) {
    super(new Schema(game), options);
    this.move = options.move && this.reportingFaults(options.move);
    this.interpolates = options.interpolates ?? true;
    this.state = this.schema.state.round({});
    this.smoothing = withDefaults(DEFAULT_SMOOTHING, options);
    this.easing = new Easing(this.schema.state, this.smoothing.correctionEasePerSecond);
    this.replica = new Replica(kindsOf(this.schema), this.smoothing);
    this.session.dialer.dial();
  }

  get stalled(): boolean {
    return this.status === 'online' && this.session.silenceMs > (this.stream?.timing.options.freezeAfterMs ?? 0);
  }

  get predicted(): AnyValues {
    return this.own?.prediction.current ?? this.state;
  }

  get entities(): RoomClient['entities'] {
    return this.replica.byKind;
  }

  get stats(): NetStats {
    return {
      ...this.linkStats,
      inputBufferSteps: this.own && this.stream ? this.own.pace.marginMs / this.stream.timing.stepMs : 0,
      interpolationDelayMs: this.stream?.drawClock.delayMs ?? 0,
      corrections: this.corrections,
    };
  }

  get time(): RoomTime {
    const { stream, own } = this;
    return {
      predictedStep: own?.drawnStep ?? 0,
      interpolatedStep: stream ? stream.drawnHostMs / stream.timing.stepMs : 0,
      snapshotStep: stream?.step ?? 0,
      sinceSnapshotMs: stream ? this.session.clock.now() - stream.arrivedAtMs : 0,
    };
  }

  update(readInput: ((step: number) => AnyValues) | null = NO_INPUT): void {
    if (!this.stream || !this.own) return;
    const nowMs = this.session.clock.now();
    this.own.update(readInput, nowMs, this.session.silenceMs);
    this.stream.drawnHostMs = this.stream.drawClock.read(nowMs);
    if (this.interpolates) this.replica.draw(this.stream.drawnHostMs, nowMs);
  }

  /** A replay runs inside a message event, where nobody could catch an error. The host's state then takes over. */
  private reportingFaults(move: Move): Move {
    return (state, input, step) => {
      try {
        return move(state, input, step);
      } catch (error) {
        this.session.onError(error);
        return state;
      }
    };
  }

  protected closed(): void {
    this.replica.clear();
    this.replica.announce(this.session.happenings);
  }

  protected welcomed(welcome: Welcome, continuity: Continuity): void {
    const { schema, move, easing, state: drawn } = this;
    const timing = Timing.decode(welcome.setup);
    const drawClock = new DrawClock(timing.sendMs, this.smoothing);
    const stream = { timing, drawClock, step: 0, arrivedAtMs: 0, drawnHostMs: 0 };
    if (continuity === 'new-room') this.replica.clear();
    const { step, ownState, isBaseline } = this.readSnapshot(stream, welcome.state);
    if (!ownState || !isBaseline) throw new WireError('the welcome has no full state');
    if (continuity !== 'same-player') schema.state.shift(ownState, ownState, ownState, 0, drawn);

    const send = (payload: Uint8Array) => this.session.sendInput(payload);
    const corrected = (before: AnyValues, after: AnyValues) => {
      this.corrections++;
      this.session.happenings.emit('correction', { before, after });
    };
    const parts = { schema, timing, move, drawn, easing, send, corrected };
    this.stream = stream;
    this.own = new OwnPlayer(parts, { step, state: ownState }, this.session.clock.now());
    this.replica.announce(this.session.happenings);
  }

  protected receiveState(payload: Uint8Array): void {
    if (!this.stream) return;
    const { clock, dialer } = this.session;
    this.own?.receive(this.readSnapshot(this.stream, payload), clock.now(), dialer.connection?.bestRoundTripMs ?? 0);
    this.replica.announce(this.session.happenings);
  }

  private readSnapshot(stream: Stream, payload: Uint8Array): SnapshotHeader {
    const { timing } = stream;
    const input = new BitReader(payload);
    const header = readHeader(input, this.schema.state, stream.step + timing.stepsPerSend);
    const send = header.step / timing.stepsPerSend;
    this.replica.read(input, send, header.isBaseline, timing);
    input.end();
    stream.step = header.step;
    stream.arrivedAtMs = this.session.clock.now();
    stream.drawClock.snapshotArrived(send * timing.sendMs, stream.arrivedAtMs);
    return header;
  }
}

/** Joins a simulated room, and stays in it through lost links and host restarts until `leave` or a final refusal. */
export function joinRoom<G extends Game>(game: G, options: JoinOptions<G>): RoomClient<G> {
  return new SimulatedClient(game, options as unknown as JoinOptions<Game>) as unknown as RoomClient<G>;
}
