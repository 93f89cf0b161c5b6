import { expect, test } from 'vitest';
import { PIECES } from '../kit/pieces.ts';
import { loadPhysics } from '../physics/index.ts';
import { checkObject } from '../site/object-rules.ts';
import { flatTerrain, heightAt } from '../terrain/terrain.ts';
import { island, objectsNamed, placeOn } from './countryside.fixture.ts';
import { generateEmptyIsland } from './island.ts';
import { AIRSTRIP, APRON, outsideFlat, PLATEAU } from './landform.ts';
import { roadRoute } from './route.ts';

const physics = await loadPhysics();
const standing = objectsNamed('verge', 'ring', 'sight', 'farm', 'beach', 'camp', 'grove', 'tree', 'palm', 'rock');
const all = [...standing, ...objectsNamed('loop', 'leap')];
const overGround = ([x, y, z]) => y - heightAt(island.terrain, x, z);
const idsOf = (objects) => objects.map(({ id }) => id);

/** Whether a ball can go along a line without meeting anything that stands in the countryside. */
function withBall(radiusM, check) {
  const collision = physics.createCollision(flatTerrain({ heightM: -100 }));
  for (const [body, object] of standing.entries()) collision.setObject(body, object);
  check((from, to) => collision.sweepBall(from, to, radiusM) === 1);
  collision.dispose();
}

test('it has at most 1,500 objects, all of which a builder could have placed, and none in the village', () => {
  expect(all.length).toBeGreaterThan(1200);
  expect(all.length).toBeLessThanOrEqual(1500);
  for (const object of all) checkObject(object, new Map());
  const isInside = ({ position: [x, , z] }) => [PLATEAU, AIRSTRIP, APRON].some((flat) => outsideFlat(flat, x, z) === 0);
  expect(idsOf(all.filter(isInside))).toEqual([]);
});

test('nothing floats, and nothing is buried by more than half', () => {
  const pier = standing.filter(({ asset }) => asset === 'pier');
  const isOnPier = ({ asset, position }) =>
    asset !== 'pier' &&
    pier.some((piece) => Math.hypot(...placeOn(piece, [0, 2, 0]).map((n, axis) => n - position[axis])) < 4);
  const grounded = standing.filter(
    (object) => !['ring', 'balloon', 'boat'].includes(object.asset) && !isOnPier(object),
  );
  const misplaced = grounded.filter((object) => {
    const parts = PIECES[object.asset].hulls.map((hull) => hull.map((point) => overGround(placeOn(object, point))));
    // Each trunk of a grove has to reach the ground.
    const bodies = object.asset.startsWith('grove') ? parts : [parts.flat()];
    const depthAllowed = (heights) => (object.asset === 'pier' ? 0.1 - Math.min(...heights) : 0);
    const isBuried = (heights) => Math.max(...heights) + depthAllowed(heights) < -Math.min(...heights);
    return bodies.some((heights) => Math.min(...heights) > 0.05 || isBuried(heights));
  });
  expect(idsOf(misplaced)).toEqual([]);
});

test('boats are afloat, and trees are dry', () => {
  const boats = standing.filter(({ asset }) => asset === 'boat');
  expect(idsOf(boats.filter(({ position }) => position[1] >= 0 || overGround(position) < 0.1))).toEqual([]);
  expect(idsOf(objectsNamed('grove', 'tree', 'palm').filter(({ position }) => position[1] < 0.5))).toEqual([]);
});

test('nothing stands on the road, or within a metre of it', () => {
  const route = roadRoute();
  withBall(5, (isFree) => {
    expect(route.slice(1).filter((to, leg) => !isFree(route[leg], to))).toEqual([]);
    expect(isFree(route[0], objectsNamed('verge')[0].position)).toBe(false);
  });
});

test("nothing stands in the runway's path, on the ground or in the air", () => {
  withBall(16, (isFree) => {
    const heights = [12, 25, 40, 60, 80, 100];
    expect(heights.filter((y) => !isFree([50, y, AIRSTRIP.z], [880, y, AIRSTRIP.z]))).toEqual([]);
  });
  for (let x = AIRSTRIP.x; x < 880; x += 4) expect(heightAt(island.terrain, x, AIRSTRIP.z)).toBeLessThan(13);
});

test('the empty island is the same land with no objects, and no bed for the road', () => {
  const { terrain, spawn, objects } = generateEmptyIsland();
  expect([spawn, objects]).toEqual([island.spawn, []]);
  expect(heightAt(terrain, spawn.position[0], spawn.position[2])).toBe(spawn.position[1]);
  const differing = terrain.heights.filter((height, index) => height !== island.terrain.heights[index]);
  expect(differing.length / terrain.heights.length).toBeGreaterThan(0.02);
  expect(differing.length / terrain.heights.length).toBeLessThan(0.05);
});
