/** A dynamic Rapier body, as `RigidBodyCorrection` wants it. */
import type { RigidBody, Rotation, Vector } from '@dimforge/rapier3d-compat';
import type { CorrectableBody, Pose } from '@wingyard/net';

export const toVector = ([x, y, z]: Pose['position']): Vector => ({ x, y, z });
export const fromVector = ({ x, y, z }: Vector): Pose['position'] => [x, y, z];
const fromRotation = ({ x, y, z, w }: Rotation): Pose['rotation'] => [x, y, z, w];

export function correctableBody(body: RigidBody): CorrectableBody {
  return {
    motion: 'dynamic',
    read: () => ({
      position: fromVector(body.translation()),
      rotation: fromRotation(body.rotation()),
      velocity: fromVector(body.linvel()),
      angularVelocity: fromVector(body.angvel()),
      sleeping: body.isSleeping(),
    }),
    setPosition: (position) => body.setTranslation(toVector(position), false),
    setRotation: ([x, y, z, w]) => body.setRotation({ x, y, z, w }, false),
    setVelocity(velocity, angularVelocity) {
      body.setLinvel(toVector(velocity), false);
      body.setAngvel(toVector(angularVelocity), false);
    },
    setSleeping: (sleeping) => (sleeping ? body.sleep() : body.wakeUp()),
  };
}
