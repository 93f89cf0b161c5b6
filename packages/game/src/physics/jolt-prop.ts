import type { BodyState, Pose } from '@wingyard/net';
import type Jolt from 'jolt-physics/wasm';
import { length3, scaled, type Vec3 } from '../math/vector.ts';
import {
  homeOf,
  MATERIALS,
  MAX_PROP_SPEED_M_S,
  MAX_PROP_SPIN_RAD_S,
  type Material,
  type PropObject,
} from '../props/prop-rules.ts';
import type { Cover } from './cover.ts';
import { type Arena, vectorOf } from './jolt.ts';
import { type BodyTools, JoltBody } from './jolt-body.ts';
import type { PropBody } from './prop-simulation.ts';
import { reachOf } from './shapes.ts';
import { LAYER } from './space.ts';

const AIR_DRAG_PER_S = 0.2;

/** What is kept of all props together. Each keeps its own part current. */
export interface Roll {
  readonly awake: Set<JoltProp>;
  /** Dynamic in the engine: those awake, and the sleepers that they could wake. All others are static. */
  readonly loose: Set<JoltProp>;
  readonly cover: Cover;
}

/** A prop's body. To correction it is always dynamic, though it is static while nothing near it moves. */
export class JoltProp extends JoltBody implements PropBody {
  readonly id: string;
  readonly home: Readonly<Pose>;
  readonly radiusM: number;
  readonly innerRadiusM: number;
  readonly material: Material;
  centre: Readonly<Vec3>;
  /** It has been found not to be in a heap, since it was last fixed. */
  isChecked = false;
  neighbours: JoltProp[] = [];
  isPushable = true;
  /** The simulation's count of steps when it was last put at home, and until which it is too crowded to wake. */
  placedInStep = 0;
  jammedUntilStep = 0;
  readonly #roll: Roll;
  readonly #rollingDragRadS2: number;

  constructor(tools: BodyTools, body: Jolt.Body, object: PropObject, roll: Roll) {
    super(tools, body);
    this.id = object.id;
    this.home = homeOf(object);
    this.radiusM = reachOf(body.GetShape(), [1, 1, 1]);
    this.innerRadiusM = body.GetShape().GetInnerRadius();
    this.centre = this.home.position;
    roll.cover.add(this.centre, this.radiusM);
    this.material = MATERIALS[object.asset];
    this.#roll = roll;
    this.#rollingDragRadS2 = this.material.rollingDrag / (object.scale[0] / 2);
  }

  override get motion(): 'dynamic' {
    return 'dynamic';
  }

  override setPosition(position: Readonly<Vec3>): void {
    super.setPosition(position);
    this.#noteCentre([...position]);
  }

  override setVelocity(velocity: Readonly<Vec3>, angularVelocity: Readonly<Vec3>): void {
    this.loosen();
    super.setVelocity(velocity, angularVelocity);
  }

  override setSleeping(sleeping: boolean): void {
    if (sleeping) {
      this.#roll.awake.delete(this);
    } else {
      this.loosen();
      this.#roll.awake.add(this);
    }
    super.setSleeping(sleeping);
  }

  write({ position, rotation, velocity, angularVelocity, sleeping }: BodyState): void {
    this.setPosition(position);
    this.setRotation(rotation);
    this.setSleeping(sleeping);
    if (!sleeping) this.setVelocity(velocity, angularVelocity);
  }

  loosen(): void {
    if (this.#roll.loose.has(this)) return;
    this.#roll.loose.add(this);
    this.#setMotionType(this.tools.jolt.EMotionType_Dynamic);
  }

  /** Stops it where it is. */
  fix(): void {
    this.isChecked = false;
    this.#roll.awake.delete(this);
    if (this.#roll.loose.delete(this)) this.#setMotionType(this.tools.jolt.EMotionType_Static);
  }

  /** The engine has no rolling resistance, and damping alone would let a ball creep on for ever. */
  slowRolling(seconds: number): void {
    if (this.#rollingDragRadS2 === 0) return;
    const spin = vectorOf(this.body.GetAngularVelocity());
    const kept = Math.max(0, 1 - (this.#rollingDragRadS2 * seconds) / length3(spin));
    this.tools.vector.Set(...scaled(spin, kept));
    this.body.SetAngularVelocity(this.tools.vector);
  }

  /** Call after each step of the engine in which it was loose. */
  noteStep(): void {
    this.#noteCentre(vectorOf(this.body.GetPosition()));
    if (this.body.IsActive()) this.#roll.awake.add(this);
    else this.#roll.awake.delete(this);
  }

  #noteCentre(centre: Vec3): void {
    this.#roll.cover.remove(this.centre, this.radiusM);
    this.#roll.cover.add(centre, this.radiusM);
    this.centre = centre;
  }

  #setMotionType(type: Jolt.EMotionType): void {
    this.tools.bodies.SetMotionType(this.body.GetID(), type, this.tools.jolt.EActivation_DontActivate);
  }
}

export function propSettings(scratch: Arena, object: PropObject, shape: Jolt.Shape): Jolt.BodyCreationSettings {
  const { jolt } = scratch;
  const { massKg, friction, restitution } = MATERIALS[object.asset];
  const home = homeOf(object);
  const position = scratch.point(...home.position);
  const rotation = scratch.own(new jolt.Quat(...home.rotation));
  const settings = new jolt.BodyCreationSettings(shape, position, rotation, jolt.EMotionType_Static, LAYER.props);
  settings.mAllowDynamicOrKinematic = true;
  settings.mMotionQuality = jolt.EMotionQuality_LinearCast;
  settings.mFriction = friction;
  settings.mRestitution = restitution;
  settings.mLinearDamping = AIR_DRAG_PER_S;
  settings.mAngularDamping = AIR_DRAG_PER_S;
  settings.mMaxLinearVelocity = MAX_PROP_SPEED_M_S;
  settings.mMaxAngularVelocity = MAX_PROP_SPIN_RAD_S;
  settings.mOverrideMassProperties = jolt.EOverrideMassProperties_CalculateInertia;
  settings.mMassPropertiesOverride.mMass = (massKg * (object.scale[0] + object.scale[1] + object.scale[2])) / 3;
  return scratch.own(settings);
}
