import { expect, test } from 'vitest';
import { encodeCollisionMesh } from '../kit/collision-mesh.ts';
import { cubeModel } from '../site/cube-model.fixture.ts';
import { flatTerrain } from '../terrain/terrain.ts';
import { loadPhysics } from './index.ts';

const physics = await loadPhysics();
const { facts, collisionMesh } = cubeModel({ size: 2, without: ['top'] });
const tub = { ...facts, kind: 'scenery', collisionMesh };
const object = (asset, collision) => ({
  id: '1',
  asset,
  position: [0, 10, 0],
  rotation: [0, 0, 0],
  scale: [1, 2, 1],
  collision,
});
const landsAt = (collision) => 20 - 20 * collision.sweepBall([0, 20, 0], [0, 0, 0], 0.001);

test.each([
  [undefined, 10],
  ['hull', 14],
  ['none', 2],
])('a ball dropped into a tub with collision %s lands at %i m', (mode, heightM) => {
  const collision = physics.createCollision(flatTerrain());
  collision.setObject(0, object('tub', mode), tub);
  expect(landsAt(collision)).toBeCloseTo(heightM, 1);
  collision.dispose();
});

test.each([
  { vertices: [], triangles: [], hull: [] },
  { vertices: [0, 0, 0, 0, 1, 0], triangles: [0, 1, 1], hull: [0, 0, 0, 0, 1, 0] },
])('a model with no surface stops nothing: %#', (mesh) => {
  const collision = physics.createCollision(flatTerrain());
  const upload = { ...tub, collisionMesh: encodeCollisionMesh(mesh) };
  collision.setObject(0, object('lines'), upload);
  collision.setObject(1, object('lines', 'hull'), upload);
  expect(landsAt(collision)).toBeCloseTo(2, 1);
  collision.dispose();
});

test("an upload's shape is freed with its last object", () => {
  const collision = physics.createCollision(flatTerrain());
  const churn = (from) => {
    for (let asset = from; asset < from + 600; asset++) {
      collision.setObject(0, object(`${asset}`), tub);
      collision.setObject(1, object(`${asset}`, 'hull'), tub);
    }
    return physics.freeBytes();
  };
  expect(churn(0) - churn(600)).toBeLessThan(2000);
  collision.dispose();
});

test('a mover meets only the nearest 256 of a heap, and a large floor counts as near', () => {
  const collision = physics.createCollision(flatTerrain());
  for (let body = 0; body < 1000; body++) collision.setObject(body, object('block'));
  collision.setObject(1000, { ...object('block'), position: [40, 5, 0], scale: [100, 1, 100] });
  const obstacles = collision.obstaclesNear([0, 9, 0], 5);
  expect(obstacles.overlaps({ centre: [0, 11, 0], halfSize: [1, 1, 1], rotation: [0, 0, 0, 1] })).toHaveLength(255);
  expect(obstacles.castRay([0, 9, 0], [0, -4, 0]).fraction).toBeCloseTo(0.75);
  collision.dispose();
});

test('a full world can be moved twice over with no query between, and is all still there', () => {
  const collision = physics.createCollision(flatTerrain());
  const spot = (body, y) => [(body % 200) * 2, y, Math.floor(body / 200) * 2];
  for (const y of [10, 20, 30]) {
    for (let body = 0; body < 32_000; body++)
      collision.setObject(body, { ...object('block'), position: spot(body, y) });
  }
  for (const body of [0, 12_345, 31_999]) {
    expect(collision.sweepBall(spot(body, 42), spot(body, 22), 0.001)).toBeCloseTo(0.5, 2);
  }
  collision.dispose();
});
