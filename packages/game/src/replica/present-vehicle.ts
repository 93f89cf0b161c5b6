import { type CorrectionOutcome, MoverCorrection, type RemoteEntity } from '@wingyard/net';
import { lerp } from '../math/scalar.ts';
import { wrapAngle } from '../math/trig.ts';
import { AXES, type Vec3 } from '../math/vector.ts';
import type { Controls } from '../movement/controls.ts';
import { STEP_SECONDS } from '../movement/grids.ts';
import type { VehicleKind } from '../movement/vehicle-kinds.ts';
import type { VehicleState } from '../movement/vehicle-state.ts';
import type { Collision } from '../physics/collision.ts';
import type { SeenVehicle } from '../protocol/vehicle-fields.ts';
import { motionOf, VehicleMover } from './present-mover.ts';
import type { Trail } from './present-trail.ts';
import { PRESENT_TUNING } from './present-tuning.ts';
import { STRAND, type VehicleSource } from './vehicle-figure.ts';
import type { VehicleView } from './world-view.ts';

/** The newest that is known of a vehicle, and the steps that have been run on from there. */
export interface Forecast {
  readonly trail: Trail;
  readonly controls: Controls | null;
  /** It is then not stepped, so that it is exactly the wall that the authority has. */
  readonly isAtRest: boolean;
  readonly isFrozen: boolean;
  /** The newest snapshot that it has taken in. */
  snapshotStep: number;
}

export interface Moment {
  readonly collision: Collision;
  readonly sinceSnapshotMs: number;
}

type Drawn = { -readonly [Key in keyof VehicleSource]: VehicleSource[Key] } & { position: Vec3; velocity: Vec3 };

let lastStrand: number = STRAND.driven;

/** Someone else's vehicle, simulated here and steered toward its forecast, which jumps with each snapshot. */
export class PresentVehicle {
  readonly entity: RemoteEntity<SeenVehicle>;
  readonly kind: VehicleKind;
  forecast: Forecast;
  /** The last step that it has run. */
  step: number;
  /** Changes with each snap, so that its figure eases that. */
  strand = ++lastStrand;
  /** The authority moves drivers in the order of their ids, and then the vehicles that have none. */
  turn = Number.POSITIVE_INFINITY;
  isRidden = false;
  restedS = 0;
  private previous: VehicleState;
  private readonly mover: VehicleMover;
  private readonly correction: MoverCorrection;
  private readonly drawn: Drawn;

  constructor(entity: RemoteEntity<SeenVehicle>, forecast: Forecast, start: VehicleState, step: number) {
    this.entity = entity;
    this.kind = start.kind;
    this.forecast = forecast;
    this.step = step;
    this.previous = start;
    this.mover = new VehicleMover(start);
    this.correction = new MoverCorrection(this.mover);
    this.drawn = { ...start, position: [0, 0, 0], velocity: [0, 0, 0] };
  }

  get position(): Readonly<Vec3> {
    return this.mover.state.position;
  }

  /** True from the news that it is frozen until its forecast runs again. */
  get isWaiting(): boolean {
    return this.entity.latest.frozen || this.forecast.isFrozen;
  }

  seat({ driver, passenger }: Pick<VehicleView, 'driver' | 'passenger'>, playerId: number | null): void {
    this.turn = driver ?? Number.POSITIVE_INFINITY;
    this.isRidden = passenger === playerId;
  }

  /** Corrects it, and runs `step`. If that does not follow the last one, it is snapped. */
  run(step: number, { collision, sinceSnapshotMs }: Moment, mustSnap: boolean): CorrectionOutcome {
    const { mover, forecast } = this;
    const target = forecast.trail.at(step - 1);
    const tuning = PRESENT_TUNING[this.isRidden ? 'ridden' : 'watched'][this.kind];
    const isWronglyWrecked = mover.state.fate !== 'sound' && target.fate === 'sound';
    const snap = mustSnap || step !== this.step + 1 || target.teleports !== mover.state.teleports || isWronglyWrecked;
    // The forecast has already carried the snapshot to this step, so nothing is left of its age.
    const context = { ageMs: 0, sinceReceivedMs: sinceSnapshotMs, dt: STEP_SECONDS * 1000, snap, tuning };
    const outcome = this.correction.applyNetworkState(motionOf(target), context);
    if (outcome === 'snap') {
      mover.state = target;
      this.strand = ++lastStrand;
    }
    this.previous = mover.state;
    mover.step(outcome === 'coast' ? null : target, forecast.controls, collision, tuning);
    this.step = step;
    return outcome;
  }

  /** Lets time pass with no motion. A frozen vehicle waits where it is drawn, which is about where it will resume. */
  waitUntil(step: number): void {
    this.previous = this.mover.state;
    this.step = step;
  }

  /** Its state at a moment within its last step. The same object is filled in each time. */
  sample(moment: number, isStopped: boolean): VehicleSource {
    const { previous: from, drawn } = this;
    const to = this.mover.state;
    const share = moment - (this.step - 1);
    drawn.frozen = this.entity.latest.frozen;
    for (const axis of AXES) {
      drawn.position[axis] = lerp(from.position[axis], to.position[axis], share);
      drawn.velocity[axis] = isStopped || drawn.frozen ? 0 : lerp(from.velocity[axis], to.velocity[axis], share);
    }
    drawn.pitch = lerp(from.pitch, to.pitch, share);
    drawn.yaw = from.yaw + wrapAngle(to.yaw - from.yaw) * share;
    drawn.roll = from.roll + wrapAngle(to.roll - from.roll) * share;
    drawn.steer = lerp(from.steer, to.steer, share);
    drawn.airborne = to.airborne;
    drawn.teleports = to.teleports;
    return drawn;
  }
}
