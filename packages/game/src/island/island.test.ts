import { describe, expect, test } from 'vitest';
import { loadPhysics } from '../physics/index.ts';
import { flatTerrain, halfExtentM, heightAt } from '../terrain/terrain.ts';
import { generateIsland } from './island.ts';
import { AIRSTRIP } from './landform.ts';

function grid([fromX, toX], [fromZ, toZ], spacing) {
  const points = [];
  for (let x = fromX; x <= toX; x += spacing) {
    for (let z = fromZ; z <= toZ; z += spacing) points.push([x, z]);
  }
  return points;
}

/** Marks the samples from which a walker or swimmer can get to `goal` without climbing over 45 degrees. */
function leadingTo(goal, { samples, cellM, heights }) {
  const surface = (index) => Math.max(-1.125, heights[index]);
  const seen = new Set([goal]);
  for (const to of seen) {
    for (const from of [to - 1, to + 1, to - samples, to + samples]) {
      if (from >= 0 && from < heights.length && surface(to) - surface(from) < cellM) seen.add(from);
    }
  }
  return seen;
}

describe.each([1, 2, 77])('seed %i', (seed) => {
  const { terrain, spawn } = generateIsland(seed);
  const [spawnX, spawnY, spawnZ] = spawn.position;
  const heightsOver = (points) => points.map(([x, z]) => heightAt(terrain, x, z));

  test('land is about 1.5 km across, with a mountain on it and deep sea all round', () => {
    const edge = halfExtentM(terrain);
    const points = grid([-edge, edge], [-edge, edge], 8);
    const land = points.filter(([x, z]) => heightAt(terrain, x, z) > 0);
    const diameterM = 2 * Math.sqrt((land.length * 64) / Math.PI);
    expect(Math.abs(diameterM - 1500)).toBeLessThan(100);
    expect(Math.max(...heightsOver(land))).toBeGreaterThan(180);
    const rim = points.filter(([x, z]) => Math.max(Math.abs(x), Math.abs(z)) === edge);
    expect(Math.max(...heightsOver(rim))).toBeLessThan(-10);
  });

  test('the spawn point is on a level plateau, with the sea within 150 m', () => {
    const around = grid([spawnX - 30, spawnX + 30], [spawnZ - 9, spawnZ + 62], 1);
    expect(new Set(heightsOver(around))).toEqual(new Set([spawnY]));
    expect(heightAt(terrain, spawnX, spawnZ - 150)).toBeLessThan(0);
  });

  test('the airstrip is level for 300 by 40 m, and so is its apron', () => {
    const strip = grid([AIRSTRIP.x - 150, AIRSTRIP.x + 150], [AIRSTRIP.z - 20, AIRSTRIP.z + 20], 2);
    const apron = grid([60, 150], [-590, -549], 1);
    expect(new Set(heightsOver([...strip, ...apron]))).toEqual(new Set([AIRSTRIP.heightM]));
  });

  test('no pit or pool is a trap: everywhere leads back to the spawn point', () => {
    const middle = (terrain.samples - 1) / 2;
    const goal = (middle + spawnZ / terrain.cellM) * terrain.samples + middle + spawnX / terrain.cellM;
    expect(leadingTo(goal, terrain).size).toBe(terrain.heights.length);
  });
});

test('objects leave 9 m round the spawn point free, and 2 m on each side of the 40 m ahead', async () => {
  const { spawn, objects } = generateIsland();
  const collision = (await loadPhysics()).createCollision(flatTerrain({ heightM: -100 }));
  for (const [body, object] of objects.entries()) collision.setObject(body, object);
  const [x, y, z] = spawn.position;
  expect(collision.sweepBall([x, y + 100, z], [x, y - 10, z], 9)).toBe(1);
  expect(collision.sweepBall([x, y + 2.1, z], [x, y + 2.1, z + 40], 2)).toBe(1);
  for (const aside of [-2, -1, 0, 1, 2]) {
    expect(collision.sweepBall([x + aside, y + 0.6, z], [x + aside, y + 0.6, z + 40], 0.5)).toBe(1);
  }
  expect(collision.sweepBall([x + 12, y, z], [x + 12, y, z + 40], 1)).toBeLessThan(1);
  expect(new Set(objects.map(({ id }) => id)).size).toBe(objects.length);
});

test('a seed always gives the same island, and another seed another', () => {
  const bytes = (seed) => Buffer.from(generateIsland(seed).terrain.heights.buffer);
  const first = bytes(5);
  expect(first.equals(bytes(5))).toBe(true);
  expect(first.equals(bytes(6))).toBe(false);
  expect(() => generateIsland(0.5)).toThrow(/whole number/);
});
