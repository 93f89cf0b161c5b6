import { COLLISION_MESH_LIMITS, decodeCollisionMesh } from '@wingyard/game';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../../../packages/game/src/movement/scene.fixture.ts';
import { check } from '../in-process.fixture.ts';
import { box, TestModel } from '../model.fixture.ts';
import { centres, placed, solidNear } from './solid.fixture.ts';

/** A sheet of `cells` by `cells` squares, which `pointAt(u, v)` bends into shape. */
function sheet(cells, pointAt, hasCell = () => true) {
  const positions = [];
  const indices = [];
  for (let row = 0; row <= cells; row++) {
    for (let column = 0; column <= cells; column++) {
      const at = positions.length / 3;
      positions.push(...pointAt(column / cells, row / cells));
      if (row === cells || column === cells || !hasCell((column + 0.5) / cells, (row + 0.5) / cells)) continue;
      indices.push(at, at + 1, at + cells + 2, at, at + cells + 2, at + cells + 1);
    }
  }
  return { positions, indices };
}

/** Also checks what holds for every mesh: that it has triangles, and that each has an area. */
function meshOf({ collisionMesh }) {
  const mesh = decodeCollisionMesh(collisionMesh);
  const point = (at) => mesh.vertices.slice(mesh.triangles[at] * 3, mesh.triangles[at] * 3 + 3);
  const flat = [];
  for (let at = 0; at < mesh.triangles.length; at += 3) {
    const [a, b] = [1, 2].map((corner) => point(at + corner).map((value, axis) => value - point(at)[axis]));
    if (a[0] * b[1] === a[1] * b[0] && a[1] * b[2] === a[2] * b[1] && a[0] * b[2] === a[2] * b[0]) flat.push(at);
  }
  expect(flat).toEqual([]);
  expect(mesh.triangles.length).toBeGreaterThan(0);
  return mesh;
}

test('a box keeps its eight corners, measured from the centre of its base in longest sides', async () => {
  const mesh = meshOf(await check(new TestModel(box([2, 1, 4], [7, -3, 9])).glb()));
  const corners = (run) => Array.from({ length: run.length / 3 }, (_, at) => run.slice(at * 3, at * 3 + 3)).sort();
  expect(mesh.triangles).toHaveLength(36);
  expect(corners(mesh.vertices)).toEqual(corners(box([0.5, 0.25, 1]).positions));
  expect(corners(mesh.hull)).toEqual(corners(mesh.vertices));
});

test('a flat floor of many triangles, drawn from both sides, becomes two', async () => {
  const floor = sheet(40, (u, v) => [u, 0, v]);
  const model = new TestModel(floor, { ...floor, indices: floor.indices.toReversed() });
  expect(meshOf(await check(model.glb())).triangles).toHaveLength(6);
});

test('lines are not solid', async () => {
  const model = new TestModel(box());
  model.json.meshes[0].primitives[0].mode = 1;
  const { facts, collisionMesh } = await check(model.glb());
  expect(facts.triangles).toBe(0);
  expect(decodeCollisionMesh(collisionMesh)).toEqual({ vertices: [], triangles: [], hull: [] });
});

test('a rough house of 37,000 triangles keeps its doorway, walls and floors, unless it is a hull', async () => {
  const random = seededRandom(1);
  const rough = () => random() * 0.04;
  const outsideDoor = (u, v) => Math.abs(u - 0.5) > 0.05 || v > 0.4;
  const walls = [0, 10].flatMap((side) => [
    sheet(52, (u, v) => [side + rough(), v * 6, u * 10]),
    sheet(52, (u, v) => [u * 10, v * 6, side + rough()], side === 0 ? outsideDoor : undefined),
  ]);
  const floors = [0, 3, 6].map((height) => sheet(52, (u, v) => [u * 10, height + rough(), v * 10]));
  const house = await check(new TestModel(...walls, ...floors).glb());
  expect(house.facts.triangles).toBeGreaterThan(37_000);
  meshOf(house);

  const sweep = placed(house);
  for (const height of [0.5, 1.2, 1.9]) expect(sweep([5, height, -2], [5, height, 8], 0.35)).toBe(1);
  expect(sweep([3, 1, -2], [3, 1, 8], 0.35) * 10).toBeCloseTo(1.67, 1);
  for (const floor of [0, 3]) expect(sweep([4, floor + 2, 6], [4, floor - 1, 6], 0.35) * 3).toBeCloseTo(1.63, 1);
  expect(placed(house, 'hull')([5, 1, -2], [5, 1, 8], 0.35) * 10).toBeCloseTo(1.65, 1);
});

test('hills of 500,000 triangles keep their heights', async () => {
  const height = (x, z) => Math.sin(x * 1.5) * Math.cos(z) * 0.5;
  const hills = await check(new TestModel(sheet(500, (u, v) => [u * 10, height(u * 10, v * 10), v * 10])).glb());
  expect(hills.facts.triangles).toBe(500_000);
  expect(meshOf(hills).triangles.length).toBeLessThanOrEqual(COLLISION_MESH_LIMITS.triangles * 3);
  const sweep = placed(hills);
  const random = seededRandom(2);
  for (let probe = 0; probe < 100; probe++) {
    const [x, z] = [random() * 10, random() * 10];
    expect(2 - 4 * sweep([x, 2, z], [x, -2, z], 0.001)).toBeCloseTo(height(x, z), 1);
  }
});

test('a tube of 20,000 separate triangles is solid where they are, and open along its middle', async () => {
  const random = seededRandom(3);
  const positions = Array.from({ length: 20_000 }, () => {
    const angle = random() * 2 * Math.PI;
    const centre = [Math.cos(angle) * 3, Math.sin(angle) * 3, random() * 10];
    return [...centre, ...centre, ...centre].map((value) => value + (random() - 0.5) * 0.2);
  }).flat();
  const tube = await check(new TestModel({ positions }).glb());
  meshOf(tube);
  const sweep = placed(tube);
  expect(centres(positions, 200).filter((point) => !solidNear(sweep, point, 0.2))).toEqual([]);
  expect(sweep([0, 0, -3], [0, 0, 13], 2)).toBe(1);
});

test('two walls of 4,000 instanced bricks are solid, and the lane between them is not', async () => {
  const model = new TestModel(box([0.18, 0.08, 0.2]));
  const places = Array.from({ length: 4000 }, (_, at) => [
    (at % 50) / 5,
    (Math.floor(at / 50) % 40) / 10,
    at < 2000 ? 0 : 3,
  ]);
  const TRANSLATION = model.addAccessor(Float32Array.from(places.flat()), 'VEC3');
  model.json.nodes[0].extensions = { EXT_mesh_gpu_instancing: { attributes: { TRANSLATION } } };
  const walls = await check(model.glb());
  expect(walls.facts.triangles).toBe(48_000);
  meshOf(walls);
  const sweep = placed(walls);
  const bricks = places.filter((_, at) => at % 23 === 0);
  expect(bricks.filter(([x, y, z]) => sweep([x, y + 0.04, z - 1], [x, y + 0.04, z + 1], 0.1) === 1)).toEqual([]);
  expect(sweep([-2, 2, 1.5], [12, 2, 1.5], 1)).toBe(1);
});
