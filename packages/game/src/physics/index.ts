/** Collision on Jolt Physics. This folder is the only one that imports the engine. */
import type { Physics } from './collision.ts';
import { freeBytes, type LoadPhysicsOptions, loadJolt } from './jolt.ts';
import { JoltCollision } from './jolt-collision.ts';

export type { Collision, Physics } from './collision.ts';
export type { LoadPhysicsOptions } from './jolt.ts';

/** Starts a new instance of the engine, which shares nothing with any other. */
export async function loadPhysics(options: LoadPhysicsOptions = {}): Promise<Physics> {
  const jolt = await loadJolt(options);
  return {
    createCollision: (terrain) => new JoltCollision(jolt, terrain),
    freeBytes: () => freeBytes(jolt),
  };
}
