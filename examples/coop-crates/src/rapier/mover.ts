/** Rapier's character controller, as `MoverCorrection` wants it. */
import type { CharacterCollision, Collider, KinematicCharacterController, Vector } from '@dimforge/rapier3d-compat';
import type { CorrectableMover, MotionState, Pose } from '@wingyard/net';
import { fromVector, toVector } from './body.ts';

export class RapierMover implements CorrectableMover {
  isGrounded = false;
  private readonly collider: Collider;
  private readonly controller: KinematicCharacterController;
  private rotation: Pose['rotation'] = [0, 0, 0, 1];
  private velocity: Pose['position'] = [0, 0, 0];
  private offset: Pose['position'] = [0, 0, 0];

  /** The collider is upright and round, and belongs to no body. */
  constructor(collider: Collider, controller: KinematicCharacterController) {
    this.collider = collider;
    this.controller = controller;
  }

  read(): MotionState {
    const position = fromVector(this.collider.translation());
    return { position, rotation: [...this.rotation], velocity: [...this.velocity], angularVelocity: [0, 0, 0] };
  }

  place({ position, rotation, velocity }: MotionState): void {
    this.collider.setTranslation(toVector(position));
    this.rotation = rotation;
    this.velocity = velocity;
    this.offset = [0, 0, 0];
    this.isGrounded = false;
  }

  nudge(offset: Pose['position']): void {
    this.offset = offset;
  }

  setRotation(rotation: Pose['rotation']): void {
    this.rotation = rotation;
  }

  /** Goes as far as it can, and tells what it met. It reports the velocity that it reached, as replicas extrapolate that. */
  move({ x, y, z }: Vector, seconds: number): CharacterCollision[] {
    const { collider, controller } = this;
    const [dx, dy, dz] = this.offset;
    this.offset = [0, 0, 0];
    controller.computeColliderMovement(collider, { x: x * seconds + dx, y: y * seconds + dy, z: z * seconds + dz });

    const from = collider.translation();
    const moved = controller.computedMovement();
    collider.setTranslation({ x: from.x + moved.x, y: from.y + moved.y, z: from.z + moved.z });
    this.isGrounded = controller.computedGrounded();
    this.velocity = [moved.x / seconds, this.isGrounded ? 0 : y, moved.z / seconds];
    const collisions = Array.from({ length: controller.numComputedCollisions() }, (_, index) => index);
    return collisions.flatMap((index) => controller.computedCollision(index) ?? []);
  }
}
