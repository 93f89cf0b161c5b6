import { heightAt, type Terrain } from '@wingyard/game';
import { Box3, DoubleSide, Group, Mesh, MeshLambertMaterial, Vector3 } from 'three';
import { createCoverTile, reachOf } from './cover-tile.ts';
import type { Obstacles } from './obstacles.ts';

const TILES_PER_RADIUS = 2.5;

/** Shrinks each plant into the ground toward the edge of the drawn circle, and sways its top. */
const GROWTH = `
  vec3 stem = (position - root) * (1.0 - smoothstep(coverRadius * 0.6, coverRadius, distance(root, focus)));
  stem.x += max(0.0, stem.y - 0.12) * 0.22 * sin(time * 1.9 + root.x * 0.5 + root.z * 0.3);
  vec3 transformed = root + stem;`;

/** Grass, flowers and pebbles, in tiles around the player. */
export class GroundCover {
  readonly root = new Group();
  private readonly terrain: Terrain;
  private readonly radiusM: number;
  private readonly material = new MeshLambertMaterial({ vertexColors: true, side: DoubleSide });
  private readonly tiles = new Map<string, { area: Box3; mesh: Mesh }>();
  private readonly focus = { value: new Vector3() };
  private readonly time = { value: 0 };
  private readonly plantedAt = new Vector3(Number.POSITIVE_INFINITY, 0, 0);

  constructor(terrain: Terrain, radiusM: number) {
    this.terrain = terrain;
    this.radiusM = radiusM;
    this.material.onBeforeCompile = (shader) => {
      Object.assign(shader.uniforms, { focus: this.focus, time: this.time, coverRadius: { value: radiusM } });
      const declarations = 'attribute vec3 root; uniform vec3 focus; uniform float time; uniform float coverRadius;';
      shader.vertexShader = `${declarations}\n${shader.vertexShader}`.replace('#include <begin_vertex>', GROWTH);
      // Both sides of a leaf are lit alike.
      shader.fragmentShader = `#undef DOUBLE_SIDED\n${shader.fragmentShader}`;
    };
  }

  /** Nothing grows inside `obstacles`. Only the tiles where they have changed are planted again. */
  update(focus: Vector3, timeS: number, obstacles?: Obstacles): void {
    this.focus.value.copy(focus);
    this.time.value = timeS;
    // From the air, planting would only cost time.
    this.root.visible = focus.y - heightAt(this.terrain, focus.x, focus.z) < this.radiusM;
    if (!this.root.visible) return;
    const changes = obstacles?.takeChanges();
    if (!changes?.length && focus.distanceTo(this.plantedAt) < 1) return;
    this.plantedAt.copy(focus);
    this.removeTiles((area) => {
      const reach = reachOf(area);
      return changes?.some((box) => box.intersectsBox(reach)) || area.distanceToPoint(focus) > this.radiusM * 1.2;
    });
    this.addTiles(focus, obstacles);
  }

  dispose(): void {
    this.removeTiles(() => true);
    this.material.dispose();
  }

  private removeTiles(isUnwanted: (area: Box3) => boolean): void {
    for (const [key, { area, mesh }] of this.tiles) {
      if (!isUnwanted(area)) continue;
      mesh.removeFromParent();
      mesh.geometry.dispose();
      this.tiles.delete(key);
    }
  }

  private addTiles(focus: Vector3, obstacles?: Obstacles): void {
    const tileM = this.radiusM / TILES_PER_RADIUS;
    const tileOf = (metres: number) => Math.floor(metres / tileM);
    const corner = (column: number, y: number, row: number) => new Vector3(column * tileM, y, row * tileM);
    for (let row = tileOf(focus.z - this.radiusM); row <= tileOf(focus.z + this.radiusM); row++) {
      for (let column = tileOf(focus.x - this.radiusM); column <= tileOf(focus.x + this.radiusM); column++) {
        const key = `${column},${row}`;
        if (this.tiles.has(key)) continue;
        const area = new Box3(corner(column, -Infinity, row), corner(column + 1, Infinity, row + 1));
        if (area.distanceToPoint(focus) > this.radiusM) continue;
        const nearby = obstacles?.within(reachOf(area)) ?? [];
        const mesh = new Mesh(createCoverTile(this.terrain, area, nearby), this.material);
        mesh.receiveShadow = true;
        this.tiles.set(key, { area, mesh });
        this.root.add(mesh);
      }
    }
  }
}
