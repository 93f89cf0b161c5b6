import { heightAt, type Terrain } from '@wingyard/game';
import { Box3, type Triangle, Vector3 } from 'three';
import { forEachTriangle } from './ground-obstacle.ts';
import type { Obstacle } from './obstacles.ts';

/** A plant needs a ball of free space of this radius, with its middle this far above the ground. */
export const PLANT_RADIUS_M = 0.35;
const PLANT_MIDDLE_M = 0.12;
const HEIGHT_PROBE_M = 2;

const middle = new Vector3();
const nearest = new Vector3();

/**
 * Where objects leave no room for plants in one area. It goes by their triangles, so grass grows under a tree's crown
 * and inside a road's bend, and not through anything flat, however that is turned and whether or not it collides.
 */
export class Clearing {
  private readonly faces: { bounds: Box3; triangle: Triangle }[] = [];

  constructor(terrain: Terrain, area: Box3, obstacles: readonly Obstacle[]) {
    const turf = turfOf(terrain, area);
    const bounds = new Box3();
    const keep = (triangle: Triangle) => {
      bounds.makeEmpty().expandByPoint(triangle.a).expandByPoint(triangle.b).expandByPoint(triangle.c);
      if (!bounds.expandByScalar(PLANT_RADIUS_M).intersectsBox(turf)) return;
      this.faces.push({ bounds: bounds.clone(), triangle: triangle.clone() });
    };
    for (const obstacle of obstacles) forEachTriangle(obstacle, keep);
  }

  /** Whether a plant may not stand at this point on the ground. */
  holds(root: Vector3): boolean {
    middle.copy(root).y += PLANT_MIDDLE_M;
    for (const { bounds, triangle } of this.faces) {
      if (!bounds.containsPoint(middle)) continue;
      if (triangle.closestPointToPoint(middle, nearest).distanceTo(middle) < PLANT_RADIUS_M) return true;
    }
    return false;
  }
}

/** The area, cut down to the heights at which its plants can be. */
function turfOf(terrain: Terrain, { min, max }: Box3): Box3 {
  const turf = new Box3();
  for (let z = min.z; z < max.z + HEIGHT_PROBE_M; z += HEIGHT_PROBE_M) {
    for (let x = min.x; x < max.x + HEIGHT_PROBE_M; x += HEIGHT_PROBE_M)
      turf.expandByPoint(middle.set(x, heightAt(terrain, x, z), z));
  }
  return turf.expandByScalar(HEIGHT_PROBE_M / 2);
}
