import { heightAt, SEA_LEVEL_M, type Terrain } from '@wingyard/game';
import { Group, type Material, type Mesh, Vector3 } from 'three';
import type { GroundLight } from './ground-light.ts';
import { GroundTile } from './ground-tile.ts';
import { createPatchGeometry, RECHOOSE_AFTER_M } from './terrain-geometry.ts';
import { createLevels, type TerrainLevel } from './terrain-levels.ts';
import { createTerrainMaterial } from './terrain-material.ts';
import { choosePatches, coarsestStride, type Patch } from './terrain-patches.ts';

/** The coarse kind of sea hides all ground below this. */
const MURKY_BELOW_M = SEA_LEVEL_M - 2;

/** The ground. Only the patches now in use exist, and each has melted into the next coarser before it is replaced. */
export class TerrainMesh {
  readonly root = new Group();
  private readonly terrain: Terrain;
  private readonly cells: number;
  private readonly floorM: number;
  private readonly levels: TerrainLevel[];
  private readonly material: Material;
  private readonly meshes = new Map<string, Mesh>();
  /** Its y is the height above the ground. */
  private readonly viewer = new Vector3();
  private readonly chosenAt = new Vector3(Number.POSITIVE_INFINITY, 0, 0);

  constructor(light: GroundLight, cells: number) {
    const { terrain } = light;
    this.terrain = terrain;
    this.cells = cells;
    this.floorM = light.hasShadowMap ? Number.NEGATIVE_INFINITY : MURKY_BELOW_M;
    this.levels = createLevels(terrain, coarsestStride(terrain, cells));
    this.material = createTerrainMaterial(light, this.viewer);
  }

  update({ x, y, z }: Vector3): void {
    const viewer = this.viewer.set(x, Math.max(0, y - heightAt(this.terrain, x, z)), z);
    if (viewer.distanceTo(this.chosenAt) < RECHOOSE_AFTER_M) return;
    this.chosenAt.copy(viewer);
    this.show(choosePatches(this.terrain, this.cells, x, z, viewer.y));
  }

  dispose(): void {
    this.show([]);
    this.material.dispose();
  }

  private show(patches: Patch[]): void {
    const wanted = new Map(patches.map((patch) => [`${patch.column},${patch.row},${patch.stride}`, patch]));
    for (const [key, mesh] of this.meshes) {
      if (wanted.delete(key)) continue;
      mesh.removeFromParent();
      mesh.geometry.dispose();
      this.meshes.delete(key);
    }
    for (const [key, patch] of wanted) {
      const mesh = new GroundTile(
        createPatchGeometry(this.terrain, this.levels, patch, this.cells, this.floorM),
        this.material,
      );
      this.meshes.set(key, mesh);
      this.root.add(mesh);
    }
  }
}
