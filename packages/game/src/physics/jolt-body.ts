import type { BodyState, CorrectableBody } from '@wingyard/net';
import type Jolt from 'jolt-physics/wasm';
import type { Quaternion } from '../math/quaternion.ts';
import type { Vec3 } from '../math/vector.ts';
import { type Arena, type JoltModule, vectorOf } from './jolt.ts';

/** What all the bodies of one system share, so that no call allocates in the engine's heap. */
export interface BodyTools {
  readonly jolt: JoltModule;
  readonly bodies: Jolt.BodyInterface;
  readonly point: Jolt.RVec3;
  readonly vector: Jolt.Vec3;
  readonly rotation: Jolt.Quat;
}

export function createBodyTools(arena: Arena, bodies: Jolt.BodyInterface): BodyTools {
  const { jolt } = arena;
  return { jolt, bodies, point: arena.point(), vector: arena.vector(), rotation: arena.own(new jolt.Quat(0, 0, 0, 1)) };
}

/** A Jolt body, as correction sees it. */
export class JoltBody implements CorrectableBody {
  readonly body: Jolt.Body;
  protected readonly tools: BodyTools;

  constructor(tools: BodyTools, body: Jolt.Body) {
    this.tools = tools;
    this.body = body;
  }

  get motion(): CorrectableBody['motion'] {
    if (this.body.IsStatic()) return 'static';
    return this.body.IsKinematic() ? 'kinematic' : 'dynamic';
  }

  read(): BodyState {
    const { body } = this;
    const position = vectorOf(body.GetPosition());
    const turn = body.GetRotation();
    return {
      position,
      rotation: [turn.GetX(), turn.GetY(), turn.GetZ(), turn.GetW()],
      velocity: vectorOf(body.GetLinearVelocity()),
      angularVelocity: vectorOf(body.GetAngularVelocity()),
      sleeping: !body.IsActive(),
    };
  }

  setPosition(position: Readonly<Vec3>): void {
    const { jolt, bodies, point } = this.tools;
    point.Set(...position);
    bodies.SetPosition(this.body.GetID(), point, jolt.EActivation_DontActivate);
  }

  setRotation([x, y, z, w]: Readonly<Quaternion>): void {
    const { jolt, bodies, rotation } = this.tools;
    const length = Math.sqrt(x * x + y * y + z * z + w * w);
    rotation.Set(x / length, y / length, z / length, w / length);
    bodies.SetRotation(this.body.GetID(), rotation, jolt.EActivation_DontActivate);
  }

  setVelocity(velocity: Readonly<Vec3>, angularVelocity: Readonly<Vec3>): void {
    const { vector } = this.tools;
    vector.Set(...velocity);
    this.body.SetLinearVelocityClamped(vector);
    vector.Set(...angularVelocity);
    this.body.SetAngularVelocityClamped(vector);
  }

  setSleeping(sleeping: boolean): void {
    if (sleeping) this.tools.bodies.DeactivateBody(this.body.GetID());
    else this.tools.bodies.ActivateBody(this.body.GetID());
  }
}
