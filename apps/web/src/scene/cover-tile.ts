/** Plants one square of ground. Where each plant stands depends only on its place in the world. */
import { heightAt, SEA_LEVEL_M, type Terrain } from '@wingyard/game';
import { type Box3, BufferGeometry, Color, Float32BufferAttribute, Object3D, Vector3 } from 'three';
import { COVER_KINDS, type CoverKind } from './cover-kinds.ts';
import { groundNormal } from './ground-normal.ts';
import { hash, smoothNoise } from './noise.ts';
import { BEACH_TOP_M, ROCK_BELOW_UPNESS, SNOW_LINE_M } from './terrain-material.ts';

const DRIFT_WIDTH_M = 9;
const OBSTACLE_MARGIN_M = 0.2;

const plant = new Object3D();
const vector = new Vector3();
const color = new Color();

/** `root` is where each vertex's plant meets the ground. */
type Vertices = Record<'position' | 'normal' | 'color' | 'root', number[]>;

/** Where an obstacle could touch a plant of this area: each strays from its spot, toward +X and +Z. */
export function reachOf(area: Box3): Box3 {
  const strayM = Math.max(...COVER_KINDS.map(({ spacingM }) => spacingM));
  const reach = area.clone().expandByScalar(OBSTACLE_MARGIN_M);
  reach.max.add(vector.set(strayM, 0, strayM));
  return reach;
}

/** Every plant in `area` as one geometry, which a software renderer draws several times faster than instances. */
export function createCoverTile(terrain: Terrain, area: Box3, nearby: readonly Box3[]): BufferGeometry {
  const vertices: Vertices = { position: [], normal: [], color: [], root: [] };
  for (const [index, kind] of COVER_KINDS.entries()) {
    const salt = index * 10;
    const spotOf = (metres: number) => Math.ceil(metres / kind.spacingM);
    for (let row = spotOf(area.min.z); row < spotOf(area.max.z); row++) {
      for (let column = spotOf(area.min.x); column < spotOf(area.max.x); column++) {
        if (!placePlant(terrain, kind, column, row, salt)) continue;
        if (nearby.some((box) => box.distanceToPoint(plant.position) < OBSTACLE_MARGIN_M)) continue;
        addPlant(vertices, kind, hash(column, row, salt + 6));
      }
    }
  }
  const geometry = new BufferGeometry();
  for (const [name, values] of Object.entries(vertices))
    geometry.setAttribute(name, new Float32BufferAttribute(values, 3));
  return geometry;
}

/** Poses `plant` in the given spot, or returns false if nothing grows there. */
function placePlant(terrain: Terrain, kind: CoverKind, column: number, row: number, salt: number): boolean {
  const x = (column + hash(column, row, salt)) * kind.spacingM;
  const z = (row + hash(column, row, salt + 1)) * kind.spacingM;
  const drift = smoothNoise(x / DRIFT_WIDTH_M, z / DRIFT_WIDTH_M, salt + 2);
  if (0.65 * drift + 0.35 * hash(column, row, salt + 3) < kind.sparseness) return false;
  const y = heightAt(terrain, x, z);
  if (y < SEA_LEVEL_M || (kind.needsSoil && !hasSoil(terrain, x, y, z))) return false;

  plant.position.set(x, y, z);
  plant.rotation.y = hash(column, row, salt + 4) * 2 * Math.PI;
  plant.scale.setScalar(0.7 + 0.6 * hash(column, row, salt + 5));
  plant.updateMatrix();
  return true;
}

function hasSoil(terrain: Terrain, x: number, y: number, z: number): boolean {
  if (y < BEACH_TOP_M + 0.3 || y > SNOW_LINE_M - 20) return false;
  return groundNormal(terrain, x, z, vector).y > ROCK_BELOW_UPNESS + 0.03;
}

function addPlant(vertices: Vertices, { shape, tints }: CoverKind, tintChoice: number): void {
  const tint = tints[Math.floor(tintChoice * tints.length)] as Color;
  const positions = shape.getAttribute('position');
  const append = (values: number[], triple: Vector3 | Color) => triple.toArray(values, values.length);
  for (let index = 0; index < positions.count; index++) {
    append(vertices.position, vector.fromBufferAttribute(positions, index).applyMatrix4(plant.matrix));
    append(
      vertices.normal,
      vector.fromBufferAttribute(shape.getAttribute('normal'), index).applyQuaternion(plant.quaternion),
    );
    append(vertices.color, color.fromBufferAttribute(shape.getAttribute('color'), index).multiply(tint));
    append(vertices.root, plant.position);
  }
}
