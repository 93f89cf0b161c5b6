import { length2 } from '../math/scalar.ts';
import type { Vec3 } from '../math/vector.ts';
import type { Collision, Physics } from '../physics/collision.ts';
import type { Spawn, WorldObject } from '../protocol/world-object.ts';
import { flatTerrain, type Terrain } from '../terrain/terrain.ts';
import { type Controls, NEUTRAL_CONTROLS } from './controls.ts';
import { STEP_HZ, spawnWalker, stepWalker, type WalkerState } from './walker.ts';

export { seededRandom } from '../math/random.ts';

/** The height of a scene's ground, unless it brings its own terrain. */
export const GROUND = 2;

export function piece(asset: string, position: Vec3, scale: Vec3, rotation: Vec3 = [0, 0, 0]): WorldObject {
  return { id: asset, asset, position, rotation, scale };
}

export interface SceneOptions {
  terrain?: Terrain;
  objects?: WorldObject[];
  start?: Vec3;
  spawn?: Spawn;
}

/** One walker in a small world, stepped by hand. */
export class Scene {
  readonly collision: Collision;
  readonly spawn: Spawn;
  walker: WalkerState;

  constructor(physics: Physics, { terrain = flatTerrain(), objects = [], start, spawn }: SceneOptions) {
    this.collision = physics.createCollision(terrain);
    for (const [body, object] of objects.entries()) this.collision.setObject(body, object);
    this.spawn = spawn ?? { position: [0, GROUND, 0], yaw: 0 };
    this.walker = spawnWalker(start ? { position: start, yaw: 0 } : this.spawn);
  }

  step(controls: Partial<Controls> = {}): WalkerState {
    this.walker = stepWalker(this.walker, { ...NEUTRAL_CONTROLS, ...controls }, this);
    return this.walker;
  }

  /** Returns the state after each step. */
  hold(seconds: number, controls: Partial<Controls> = {}): WalkerState[] {
    return Array.from({ length: Math.round(seconds * STEP_HZ) }, () => this.step(controls));
  }

  holdUntil(done: (walker: WalkerState) => boolean, controls: Partial<Controls> = {}): WalkerState[] {
    const states = [this.step(controls)];
    while (!done(this.walker)) {
      if (states.length > 60 * STEP_HZ) throw new Error(`Still waiting after a minute: ${JSON.stringify(this.walker)}`);
      states.push(this.step(controls));
    }
    return states;
  }
}

/** Opens scenes one at a time, as a heap holds few. */
export function sceneMaker(physics: Physics): (options?: SceneOptions) => Scene {
  let last: Scene | undefined;
  return (options = {}) => {
    last?.collision.dispose();
    last = new Scene(physics, options);
    return last;
  };
}

/** The speed over the ground during each step after the first. */
export function speeds(states: WalkerState[]): number[] {
  return states.slice(1).map(({ position }, index) => {
    const before = (states[index] as WalkerState).position;
    return length2(position[0] - before[0], position[2] - before[2]) * STEP_HZ;
  });
}
