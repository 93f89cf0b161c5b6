import { heightAt, type Terrain } from '@wingyard/game';
import { Box3, DoubleSide, Group, type Material, type Mesh, Vector3 } from 'three';
import { createCoverTile, reachOf } from './cover-tile.ts';
import { createGroundMaterial, type GroundLight } from './ground-light.ts';
import { GroundTile } from './ground-tile.ts';
import type { Obstacles } from './obstacles.ts';

const TILES_PER_RADIUS = 1.6;
/** Tiles come and go when the player has moved this far. */
const REPLANT_AFTER_M = 2;

/** Shrinks each plant into the ground toward the edge of the drawn circle, and sways its top. */
const VERTEX_SHADER = `
  attribute vec3 root;
  uniform vec3 focus;
  uniform float radius;
  varying vec4 tint;
  void main() {
    vec3 stem = (position - root) * (1.0 - smoothstep(radius * 0.55, radius, distance(root, focus)));
    stem.x += max(0.0, stem.y - 0.12) * 0.22 * sin(time * 1.9 + root.x * 0.5 + root.z * 0.3);
    placeVertex(root + stem);
    tint = vec4(color, 1.0);
    #ifdef FINE
      tint.a = readGroundMap().r;
    #endif
  }`;

/** Plants are lit like level ground, from either side, so that they never turn black. */
const FRAGMENT_SHADER = `
  varying vec4 tint;
  void main() {
    float shade = 0.0;
    #ifdef FINE
      shade = objectShade();
    #endif
    gl_FragColor = vec4(tint.rgb * lightOn(vec3(0.0, 1.0, 0.0), tint.a, shade), 1.0);
    #include <colorspace_fragment>
    #include <fog_fragment>
  }`;

/** Grass, flowers and pebbles, in tiles around the player. */
export class GroundCover {
  readonly root = new Group();
  private readonly terrain: Terrain;
  private readonly radiusM: number;
  private readonly material: Material;
  private readonly tiles = new Map<string, { area: Box3; mesh: Mesh }>();
  private readonly focus = new Vector3();
  private readonly plantedAt = new Vector3(Number.POSITIVE_INFINITY, 0, 0);

  constructor(light: GroundLight, radiusM: number) {
    this.terrain = light.terrain;
    this.radiusM = radiusM;
    this.material = createGroundMaterial(light, {
      uniforms: { focus: { value: this.focus }, radius: { value: radiusM - REPLANT_AFTER_M } },
      vertexShader: VERTEX_SHADER,
      fragmentShader: FRAGMENT_SHADER,
      vertexColors: true,
      side: DoubleSide,
    });
  }

  /** An object has come or gone in `box`, so the tiles that it touches are planted again. */
  noteChange(box: Box3): void {
    this.removeTiles((area) => reachOf(area).intersectsBox(box));
    this.plantedAt.x = Number.POSITIVE_INFINITY;
  }

  /** Nothing grows through `obstacles`. */
  update(focus: Vector3, obstacles?: Obstacles): void {
    this.focus.copy(focus);
    // From the air, planting would only cost time.
    this.root.visible = focus.y - heightAt(this.terrain, focus.x, focus.z) < this.radiusM;
    if (this.root.visible && focus.distanceTo(this.plantedAt) >= REPLANT_AFTER_M) this.replant(focus, obstacles);
  }

  dispose(): void {
    this.removeTiles(() => true);
    this.material.dispose();
  }

  private replant(focus: Vector3, obstacles?: Obstacles): void {
    this.plantedAt.copy(focus);
    this.removeTiles((area) => area.distanceToPoint(focus) > this.radiusM + 2 * REPLANT_AFTER_M);
    this.addTiles(focus, obstacles);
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
        const mesh = new GroundTile(createCoverTile(this.terrain, area, nearby), this.material);
        this.tiles.set(key, { area, mesh });
        this.root.add(mesh);
      }
    }
  }
}
