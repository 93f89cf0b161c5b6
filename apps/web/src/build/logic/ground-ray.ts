import { halfExtentM, heightAt, SEA_LEVEL_M, type Terrain } from '@wingyard/game';
import { type Ray, Vector3 } from 'three';

const REACH_M = 3000;
const SHORTEST_STRIDE_M = 0.5;
/** Of the height over the ground. No slope under about 60 degrees can be stepped over. */
const STRIDE_SHARE = 0.5;
const REFINEMENTS = 16;

/** Things are put on the sea's surface, not on its bed. */
export function groundAt(terrain: Terrain, x: number, z: number): number {
  return Math.max(SEA_LEVEL_M, heightAt(terrain, x, z));
}

/** How far along the ray the ground or the sea is. Null if it meets neither inside the world. */
export function distanceToGround(terrain: Terrain, ray: Ray): number | null {
  const point = new Vector3();
  const clearance = (distanceM: number) => ray.at(distanceM, point).y - groundAt(terrain, point.x, point.z);
  let near = 0;
  let far = 0;
  for (let aboveM = clearance(0); aboveM > 0; aboveM = clearance(far)) {
    if (far > REACH_M) return null;
    near = far;
    far += Math.max(SHORTEST_STRIDE_M, aboveM * STRIDE_SHARE);
  }
  for (let count = 0; count < REFINEMENTS; count++) {
    const middle = (near + far) / 2;
    if (clearance(middle) > 0) near = middle;
    else far = middle;
  }
  return Math.max(Math.abs(point.x), Math.abs(point.z)) < halfExtentM(terrain) ? far : null;
}
