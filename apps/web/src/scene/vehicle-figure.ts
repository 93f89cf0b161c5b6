import { VEHICLE_BODIES, type VehicleKind, type VehicleView } from '@wingyard/game';
import { Group, MathUtils, type Object3D, Vector3 } from 'three';
import type { Model } from './model-library.ts';
import type { Performer } from './puppets/director.ts';
import { BONE_FLOATS, PAINT_TEXEL, writeBone } from './puppets/pose-sheet.ts';
import { Detail, type Troupe } from './puppets/troupe.ts';
import type { Soloist } from './solo-budget.ts';
import { createVehicleBody, type VehicleBody } from './vehicle-bodies.ts';

const WHEEL_LOCK_RAD = 0.45;
const PROPELLER_IDLE_RAD_PER_S = 16;
const PROPELLER_RAD_PER_M = 0.6;
const PROPELLER_EASE_PER_S = 1.5;
const SIZE_IN_AVATARS = 2.4;
const FULL_TURN = 2 * Math.PI;

/** One vehicle as last drawn. Its wheels and propeller turn apart from its body, which may be replaced. */
export class VehicleFigure implements Performer, Soloist {
  readonly root = new Group();
  readonly id: number;
  readonly kind: VehicleKind;
  private readonly upload: string | null;
  readonly tint: string | null;
  driver: number | null = null;
  frozen = false;
  size = SIZE_IN_AVATARS;
  troupe: Troupe | null = null;
  detail: Detail = Detail.DISTANT;
  seemsM = 0;
  wanted: Model | null = null;
  distanceM = 0;
  isSolo = false;
  private body: VehicleBody | null = null;
  private model: Model | null = null;
  private steerRad = 0;
  /** In the vehicle's own units. */
  private rolled = 0;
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

  follow(vehicle: VehicleView, dt: number): void {
    const { root } = this;
    const { rotation } = vehicle;
    this.frozen = vehicle.frozen;
    this.driver = vehicle.driver;
    this.size = SIZE_IN_AVATARS * vehicle.scale;
    this.steerRad = -vehicle.steer * WHEEL_LOCK_RAD;
    root.position.fromArray(vehicle.position);
    root.rotation.set(rotation[0], rotation[1], rotation[2], 'YXZ');
    root.scale.setScalar(vehicle.scale);
    if (!vehicle.frozen) this.spin(vehicle, dt);
  }

  /** Draws the vehicle as `model`, or as a stand-in if that is null. With a troupe, the body only poses a puppet. */
  show(model: Model | null, troupe: Troupe | null): void {
    if (!this.body || model !== this.model || this.frozen !== this.body.isFrozen) {
      const before = this.body;
      this.body = createVehicleBody(this, model);
      before?.dispose();
      this.root.clear().add(this.body.root);
    }
    this.model = model;
    this.troupe = troupe;
    this.body.root.visible = troupe === null;
    const wheelRad = (this.rolled / this.body.wheelRadiusM) % FULL_TURN;
    for (const { rotation, position } of this.body.wheels)
      rotation.set(wheelRad, position.z > 0 ? this.steerRad : 0, 0);
    for (const propeller of this.body.propellers) propeller.rotation.set(0, 0, this.propellerRad);
  }

  writePose(floats: Float32Array, at: number): void {
    const { parts, paint } = this.body as VehicleBody;
    this.root.updateMatrixWorld();
    for (let bone = 0; bone < parts.length; bone++) {
      writeBone((parts[bone] as Object3D).matrixWorld.elements, floats, at + bone * BONE_FLOATS);
    }
    paint.toArray(floats, at + 4 * PAINT_TEXEL);
  }

  dispose(): void {
    this.root.removeFromParent();
    this.body?.dispose();
  }

  private spin({ speed, scale, driver, airborne }: VehicleView, dt: number): void {
    const isFlying = airborne && this.kind === 'plane';
    if (!isFlying) this.rolled += (speed * dt) / scale;

    const goal = driver === null ? 0 : PROPELLER_IDLE_RAD_PER_S + PROPELLER_RAD_PER_M * Math.abs(speed);
    this.propellerRadPerS = MathUtils.damp(this.propellerRadPerS, goal, PROPELLER_EASE_PER_S, dt);
    this.propellerRad = (this.propellerRad + this.propellerRadPerS * dt) % FULL_TURN;
  }
}
