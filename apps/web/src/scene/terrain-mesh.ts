import type { Terrain } from '@wingyard/game';
import { Group, type Material, Mesh, type Texture, Vector3 } from 'three';
import type { Quality } from './quality.ts';
import { createPatchGeometry } from './terrain-geometry.ts';
import { createTerrainMaterial } from './terrain-material.ts';
import { choosePatches, type Patch } from './terrain-patches.ts';

const RECHOOSE_AFTER_M = 10;

/** The ground. Only the patches now in use exist. */
export class TerrainMesh {
  readonly root = new Group();
  private readonly terrain: Terrain;
  private readonly cells: number;
  private readonly material: Material;
  private readonly meshes = new Map<string, Mesh>();
  private readonly chosenAt = new Vector3(Number.POSITIVE_INFINITY, 0, 0);

  constructor(terrain: Terrain, quality: Quality, noiseMap: Texture) {
    this.terrain = terrain;
    this.cells = quality.patchCells;
    this.material = createTerrainMaterial(noiseMap, quality.shadowMapPx === 0);
  }

  update(focus: Vector3): void {
    if (focus.distanceTo(this.chosenAt) < RECHOOSE_AFTER_M) return;
    this.chosenAt.copy(focus);
    this.show(choosePatches(this.terrain, this.cells, focus.x, focus.z));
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
      const mesh = new Mesh(createPatchGeometry(this.terrain, patch, this.cells), this.material);
      mesh.receiveShadow = true;
      this.meshes.set(key, mesh);
      this.root.add(mesh);
    }
  }
}
