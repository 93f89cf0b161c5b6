import { heightAt, VEHICLE_BODIES } from '@wingyard/game';
import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { sampleTerrain } from '../../../../packages/game/src/terrain/terrain.ts';
import { worldScene } from '../../../../packages/game/src/world/world.fixture.ts';
import { thing, yardScene } from '../../../../packages/game/src/world/yard.fixture.ts';
import { hash } from '../scene/noise.ts';
import { changes, largest, openPage } from './page.fixture.ts';

const eyeOf = (page) => page.rig.camera.position.clone();
const gapOf = (page) => eyeOf(page).distanceTo(new Vector3(...page.vehicle().position));

async function seated(kind, { scale = 1, others = [], ...options } = {}) {
  const scene = await yardScene([thing(kind, [3, 5], [scale, scale, scale]), ...others]);
  const page = await openPage(scene, 'Ada', options);
  await page.press('KeyE');
  scene.advance(2);
  return { scene, page };
}

test.each([0.5, 1, 4])('on rough ground at scale %f, the camera does not shake', async (scale) => {
  const bumps = (x, z) => 5 + (z > 20 ? 0.5 * hash(x, z, 1) : 0);
  const terrain = sampleTerrain(257, 4, bumps);
  const pad = { ...thing('car', [0, 7.5], [scale, scale, scale]), position: [0, 5, 7.5] };
  const scene = await worldScene({ data: { terrain, spawn: { position: [0, 5, 1], yaw: 0 }, objects: [pad] } });
  const page = await openPage(scene, 'Ada');
  await page.press('KeyE');
  page.input.keyDown('KeyW', false);
  scene.advance(4);
  const frames = page.record(8, () => ({ eye: eyeOf(page), pitch: page.rig.camera.rotation.x, car: page.vehicle() }));

  const jolt = (read) => largest(changes(changes(frames.map(read))));
  expect(frames.at(-1).car.position[2]).toBeGreaterThan(200);
  expect(jolt(({ car }) => heightAt(terrain, car.position[0], car.position[2]))).toBeGreaterThan(0.03);
  expect(jolt(({ eye }) => eye.y)).toBeLessThan(0.01 * Math.max(1, scale));
  expect(jolt(({ pitch }) => pitch)).toBeLessThan(0.001);
});

test('getting in and out glides', async () => {
  const scene = await yardScene([{ ...thing('plane', [5, 5]), rotation: [0, 2, 0] }]);
  const page = await openPage(scene, 'Ada');
  for (const role of ['plane', 'walker']) {
    const frames = [];
    page.onFrame = () => frames.push({ eye: eyeOf(page), turn: page.rig.camera.quaternion.clone() });
    await page.press('KeyE');
    scene.advance(2);
    const steps = frames.slice(1).map((frame, index) => [frame, frames[index]]);
    expect(page.input.role.value).toBe(role);
    expect(frames[0].eye.distanceTo(frames.at(-1).eye)).toBeGreaterThan(5);
    expect(largest(steps.map(([now, before]) => now.eye.distanceTo(before.eye)))).toBeLessThan(0.8);
    expect(largest(steps.map(([now, before]) => now.turn.angleTo(before.turn)))).toBeLessThan(0.12);
  }
});

test('a respawn cuts', async () => {
  const scene = await yardScene([]);
  const page = await openPage(scene, 'Ada');
  const atSpawn = eyeOf(page);
  scene.place(page.player, [20, 0], { y: 30, fallFromY: 30 });
  scene.advance(3);
  const distances = page.record(4, () => eyeOf(page).distanceTo(atSpawn));
  expect(distances[0]).toBeGreaterThan(15);
  expect(distances.filter((metres) => metres > 3 && metres < 15)).toEqual([]);
  expect(distances.at(-1)).toBeLessThan(3);
});

test.each([
  ['car', 0.5],
  ['car', 4],
  ['plane', 0.5],
  ['plane', 1],
  ['plane', 4],
])('the whole %s of scale %f fits an upright phone, and fills a third of its width', async (kind, scale) => {
  const { page } = await seated(kind, { scale });
  const { root } = page.fleet.figures.get(page.view.me.vehicle);
  const corners = VEHICLE_BODIES[kind].boxes.flatMap(({ centre, halfSize }) =>
    [-1, 1].map((side) => new Vector3(side, -1, -1).multiply(new Vector3(...halfSize)).add(new Vector3(...centre))),
  );
  const points = corners.map((corner) => page.rig.screenOf(root.localToWorld(corner)));
  expect(points).not.toContain(null);
  expect(largest(changes(points.map(([x]) => x)))).toBeGreaterThan(390 / 3);
});

test.each([15, 144])(
  'at top speed and %i frames a second, it keeps up and widens its view',
  async (framesPerSecond) => {
    const { scene, page } = await seated('plane', { framesPerSecond });
    const [parkedM, parkedDeg] = [gapOf(page), page.rig.camera.fov];
    page.input.keyDown('KeyW', false);
    scene.advance(18);
    expect(page.ride.speedKmh.value).toBeGreaterThan(200);
    expect(gapOf(page) - parkedM).toBeGreaterThan(1.5);
    expect(gapOf(page) - parkedM).toBeLessThan(3);
    expect(page.rig.camera.fov - parkedDeg).toBeGreaterThan(9);
  },
);

test('reversing up to a wall, it stays on this side of it', async () => {
  const { page } = await seated('car', { others: [thing('block', [0, -12], [60, 20, 0.2])] });
  page.input.keyDown('KeyS', false);
  const depths = page.record(6, () => eyeOf(page).z);
  expect(page.vehicle().position[2]).toBeLessThan(-9);
  expect(Math.min(...depths)).toBeGreaterThan(-11.9 + 0.25);
  expect(page.vehicle().screen).not.toBeNull();
});

test('the look swings back behind a driver, and stays where a passenger put it', async () => {
  const { scene, page: driver } = await seated('car');
  const passenger = await openPage(scene, 'Bo');
  await passenger.press('KeyE');
  const looks = () => [driver, passenger].map(({ input }) => input.look.yaw);
  for (const { input } of [driver, passenger]) input.look.turn(1);
  scene.advance(1);
  expect(looks()).toEqual([expect.closeTo(-1), expect.closeTo(-1)]);
  scene.advance(2.5);
  expect(looks()).toEqual([expect.closeTo(0), expect.closeTo(-1)]);
});
