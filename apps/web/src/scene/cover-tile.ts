/** Plants one square of ground. Where each plant stands depends only on its place in the world. */
import { halfExtentM, heightAt, SEA_LEVEL_M, type Terrain } from '@wingyard/game';
import { type Box3, BufferGeometry, Color, Float32BufferAttribute, Object3D, Vector3 } from 'three';
import { Clearing, PLANT_RADIUS_M } from './cover-clearing.ts';
import { COVER_KINDS, type CoverKind } from './cover-kinds.ts';
import { ALPINE_FROM_M, BEACH_TOP_M, grassColor, ROCK_BELOW_UPNESS, warmthAt } from './ground-map.ts';
import { groundNormal } from './ground-normal.ts';
import { hash } from './noise.ts';
import type { Obstacle } from './obstacles.ts';

/** Plants keep this far inside the lines at which the ground turns to sand or rock, since those waver. */
const SOIL = { fromM: BEACH_TOP_M + 0.25, toM: ALPINE_FROM_M + 30, upness: ROCK_BELOW_UPNESS.lowland + 0.06 };
const STRAY_M = Math.max(...COVER_KINDS.map(({ spacingM }) => spacingM));

const plant = new Object3D();
const vector = new Vector3();
const color = new Color();
const grass = new Color();

/** `root` is where each vertex's plant meets the ground. */
type Vertices = Record<'position' | 'color' | 'root', number[]>;

/** Where an obstacle could touch a plant of this area: each strays from its spot, toward +X and +Z. */
export function reachOf(area: Box3): Box3 {
  const reach = area.clone().expandByScalar(PLANT_RADIUS_M);
  reach.max.add(vector.set(STRAY_M, 0, STRAY_M));
  return reach;
}

/** Every plant in `area` as one geometry, which a software renderer draws several times faster than instances. */
export function createCoverTile(terrain: Terrain, area: Box3, nearby: readonly Obstacle[]): BufferGeometry {
  const vertices: Vertices = { position: [], color: [], root: [] };
  const clearing = new Clearing(terrain, reachOf(area), nearby);
  for (const [index, kind] of COVER_KINDS.entries()) {
    const salt = index * 10;
    const spotOf = (metres: number) => Math.ceil(metres / kind.spacingM);
    for (let row = spotOf(area.min.z); row < spotOf(area.max.z); row++) {
      for (let column = spotOf(area.min.x); column < spotOf(area.max.x); column++) {
        if (!placePlant(terrain, kind, column, row, salt) || clearing.holds(plant.position)) continue;
        addPlant(vertices, terrain, kind, hash(column, row, salt + 6));
      }
    }
  }
  const geometry = new BufferGeometry();
  for (const [name, values] of Object.entries(vertices))
    geometry.setAttribute(name, new Float32BufferAttribute(values, 3));
  geometry.computeBoundingBox();
  geometry.boundingBox?.expandByScalar(PLANT_RADIUS_M);
  return geometry;
}

/** Poses `plant` in the given spot, or returns false if nothing grows there. */
function placePlant(terrain: Terrain, kind: CoverKind, column: number, row: number, salt: number): boolean {
  const x = (column + hash(column, row, salt)) * kind.spacingM;
  const z = (row + hash(column, row, salt + 1)) * kind.spacingM;
  if (hash(column, row, salt + 3) >= kind.chanceAt(x, z)) return false;
  if (Math.max(Math.abs(x), Math.abs(z)) > halfExtentM(terrain)) return false;
  const y = heightAt(terrain, x, z);
  if (y < SEA_LEVEL_M || groundNormal(terrain, x, z, vector).y < SOIL.upness) return false;
  if (kind.needsSoil && (y < SOIL.fromM || y > SOIL.toM)) return false;

  plant.position.set(x, y, z);
  plant.rotation.y = hash(column, row, salt + 4) * 2 * Math.PI;
  plant.scale.setScalar(0.7 + 0.6 * hash(column, row, salt + 5));
  plant.updateMatrix();
  return true;
}

function addPlant(vertices: Vertices, terrain: Terrain, { shape, tintAt }: CoverKind, choice: number): void {
  const { x, z } = plant.position;
  const sampleOf = (metres: number) => Math.round((metres + halfExtentM(terrain)) / terrain.cellM);
  grassColor(warmthAt(terrain, sampleOf(x), sampleOf(z)), grass);
  const tint = tintAt(x, z, choice);
  const append = (values: number[], triple: Vector3 | Color) => triple.toArray(values, values.length);
  for (const corner of shape) {
    append(vertices.position, vector.copy(corner.place).applyMatrix4(plant.matrix));
    append(vertices.color, color.copy(corner.color).multiply(corner.isGreen ? grass : tint));
    append(vertices.root, plant.position);
  }
}
