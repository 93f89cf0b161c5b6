import { heightAt, type Terrain } from '@wingyard/game';
import type { Vector3 } from 'three';

const REACH_M = 0.4;

/** Sets `normal` to the direction that the ground faces at (x, z), and returns it. */
export function groundNormal(terrain: Terrain, x: number, z: number, normal: Vector3): Vector3 {
  const fallX = heightAt(terrain, x - REACH_M, z) - heightAt(terrain, x + REACH_M, z);
  const fallZ = heightAt(terrain, x, z - REACH_M) - heightAt(terrain, x, z + REACH_M);
  return normal.set(fallX, 2 * REACH_M, fallZ).normalize();
}
