import { VEHICLE_BODIES, type VehicleKind, type VehicleView } from '@wingyard/game';
import { Group, MathUtils, Vector3 } from 'three';
import type { Model } from './model-library.ts';
import { createVehicleBody, type VehicleBody } from './vehicle-bodies.ts';

const WHEEL_LOCK_RAD = 0.45;
const PROPELLER_IDLE_RAD_PER_S = 16;
const PROPELLER_RAD_PER_M = 0.6;
const PROPELLER_EASE_PER_S = 1.5;
const FULL_TURN = 2 * Math.PI;

/** One vehicle as last drawn. Its wheels and propeller turn apart from its body, which may be replaced. */
export class VehicleFigure {
  readonly root = new Group();
  readonly id: number;
  readonly kind: VehicleKind;
  private readonly upload: string | null;
  private readonly tint: string | null;
  driver: number | null = null;
  frozen = false;
  private body: VehicleBody | null = null;
  private model: Model | null = null;
  private wheelRad = 0;
  private propellerRad = 0;
  private propellerRadPerS = 0;

  constructor({ id, kind, model, tint }: VehicleView) {
    this.id = id;
    this.kind = kind;
    this.upload = model;
    this.tint = tint;
  }

  /** False for another vehicle that has been given the same id. */
  isOf(vehicle: VehicleView | undefined): boolean {
    return vehicle?.kind === this.kind && vehicle.model === this.upload && vehicle.tint === this.tint;
  }

  get isStandIn(): boolean {
    return this.model === null;
  }

  /** The middle of its main box, where a tap is sure to hit it. */
  centre(): Vector3 {
    const centre = VEHICLE_BODIES[this.kind].boxes[0]?.centre ?? [0, 0, 0];
    return this.root.localToWorld(new Vector3(...centre));
  }

  /** Draws the vehicle as `model`, or as a stand-in if that is null. */
  show(vehicle: VehicleView, model: Model | null, dt: number): void {
    const { root } = this;
    if (!this.body || model !== this.model || vehicle.frozen !== this.frozen) {
      const before = this.body;
      this.body = createVehicleBody(vehicle, model);
      before?.dispose();
      root.clear().add(this.body.root);
    }
    this.model = model;
    this.frozen = vehicle.frozen;
    this.driver = vehicle.driver;
    root.position.set(...vehicle.position);
    root.rotation.set(...vehicle.rotation, 'YXZ');
    root.scale.setScalar(vehicle.scale);
    if (!vehicle.frozen) this.spin(vehicle, this.body, dt);

    const steerRad = -vehicle.steer * WHEEL_LOCK_RAD;
    for (const wheel of this.body.wheels) wheel.rotation.set(this.wheelRad, wheel.position.z > 0 ? steerRad : 0, 0);
    for (const propeller of this.body.propellers) propeller.rotation.set(0, 0, this.propellerRad);
  }

  dispose(): void {
    this.root.removeFromParent();
    this.body?.dispose();
  }

  private spin({ speed, scale, driver, airborne }: VehicleView, body: VehicleBody, dt: number): void {
    const isFlying = airborne && this.kind === 'plane';
    const radiusM = body.wheelRadiusM * scale;
    if (!isFlying) this.wheelRad = (this.wheelRad + (speed * dt) / radiusM) % FULL_TURN;

    const goal = driver === null ? 0 : PROPELLER_IDLE_RAD_PER_S + PROPELLER_RAD_PER_M * Math.abs(speed);
    this.propellerRadPerS = MathUtils.damp(this.propellerRadPerS, goal, PROPELLER_EASE_PER_S, dt);
    this.propellerRad = (this.propellerRad + this.propellerRadPerS * dt) % FULL_TURN;
  }
}
