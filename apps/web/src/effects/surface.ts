import { heightAt, SEA_LEVEL_M, type Terrain, type Vec3, type WorldObject, type WorldView } from '@wingyard/game';
import { BEACH_TOP_M } from '../scene/ground-map.ts';

export type Surface = 'grass' | 'sand' | 'hard' | 'water';

/** Thinner than a path, the thinnest piece to stand on. */
const ON_OBJECT_ABOVE_M = 0.025;
/** On a slope, feet are drawn above the ground under them by up to this much for each unit of gradient. */
const SLOPE_ALLOWANCE_M = 0.9;
const SLOPE_SPAN_M = 1;
/** Any more are taken for the ground under them. */
const MAX_RUNWAYS = 16;
const ON_RUNWAY_WITHIN_M = 1;

type Scenery = Pick<WorldView, 'objects' | 'objectsRevision'>;

/** What is underfoot in a world. */
export class Surfaces {
  private readonly scenery: Scenery;
  private readonly terrain: Terrain;
  /** A runway is only paint, so it lifts nobody off the ground as other pieces do. */
  private readonly runways: WorldObject[] = [];
  private revision = -1;

  constructor(scenery: Scenery, terrain: Terrain) {
    this.scenery = scenery;
    this.terrain = terrain;
  }

  /** For feet or wheels at this place. */
  at(place: Readonly<Vec3>): Surface {
    const { terrain } = this;
    const x = place[0];
    const y = place[1];
    const z = place[2];
    if (y < SEA_LEVEL_M) return 'water';
    const groundY = heightAt(terrain, x, z);
    const liftM = y - groundY - ON_OBJECT_ABOVE_M;
    const isOnObject = liftM > 0 && liftM > SLOPE_ALLOWANCE_M * gradientAt(terrain, x, z);
    if (isOnObject || this.isOnRunway(place)) return 'hard';
    return groundY < BEACH_TOP_M ? 'sand' : 'grass';
  }

  private isOnRunway(place: Readonly<Vec3>): boolean {
    if (this.revision !== this.scenery.objectsRevision) this.findRunways();
    for (let index = 0; index < this.runways.length; index++) {
      if (covers(this.runways[index] as WorldObject, place)) return true;
    }
    return false;
  }

  private findRunways(): void {
    const { runways, scenery } = this;
    runways.length = 0;
    for (const object of scenery.objects.values()) {
      if (object.asset === 'runway' && runways.length < MAX_RUNWAYS) runways.push(object);
    }
    this.revision = scenery.objectsRevision;
  }
}

function gradientAt(terrain: Terrain, x: number, z: number): number {
  const groundY = heightAt(terrain, x, z);
  const riseX = heightAt(terrain, x + SLOPE_SPAN_M, z) - groundY;
  const riseZ = heightAt(terrain, x, z + SLOPE_SPAN_M) - groundY;
  return (Math.abs(riseX) + Math.abs(riseZ)) / SLOPE_SPAN_M;
}

/** A runway is 1 m square at scale 1. */
function covers({ position, rotation, scale }: WorldObject, place: Readonly<Vec3>): boolean {
  const x = place[0] - position[0];
  const z = place[2] - position[2];
  const acrossM = x * Math.cos(rotation[1]) - z * Math.sin(rotation[1]);
  const alongM = x * Math.sin(rotation[1]) + z * Math.cos(rotation[1]);
  const isLevel = Math.abs(place[1] - position[1]) < ON_RUNWAY_WITHIN_M;
  return isLevel && Math.abs(acrossM) < scale[0] / 2 && Math.abs(alongM) < scale[2] / 2;
}
