import { expect, test } from 'vitest';
import { seededRandom } from '../math/random.ts';
import { GROUND, piece } from '../movement/scene.fixture.ts';
import { Ride } from '../movement/vehicle.fixture.ts';
import { radiusOf } from '../movement/vehicle-boxes.ts';
import { flatTerrain } from '../terrain/terrain.ts';
import { Fleet } from './fleet.ts';
import { loadPhysics } from './index.ts';

const pose = (position, more = {}) => ({ kind: 'car', scale: 1, position, pitch: 0, yaw: 0, roll: 0, ...more });

test('the grid finds just what a search of every vehicle would, as they move and go', () => {
  const random = seededRandom(1);
  const anywhere = () => [random() * 300 - 150, random() * 20, random() * 300 - 150];
  const fleet = new Fleet();
  const poses = new Map();
  for (let change = 0; change < 1500; change++) {
    const id = Math.floor(random() * 200) - 100;
    poses.set(id, pose(anywhere(), { kind: 'plane', scale: 4 }));
    fleet.set(id, poses.get(id));
    if (change % 5 === 0 && poses.delete(id)) fleet.remove(id);
    const centre = anywhere();
    const reaches = (each) =>
      Math.hypot(...each.position.map((value, axis) => value - centre[axis])) <= 5 + radiusOf(each);
    const expected = [...poses.keys()].filter((key) => reaches(poses.get(key))).sort((a, b) => a - b);
    expect(fleet.near(centre, 5).map((vehicle) => vehicle.id)).toEqual(expected);
  }
});

test('a hit names its vehicle, a pose is copied, and a ball passes through', async () => {
  const collision = (await loadPhysics()).createCollision(flatTerrain());
  collision.setObject(0, piece('stairs', [0, GROUND, 0], [2, 1, 2]));
  for (const id of [9, -3, 2 ** 40]) {
    const given = pose([10 + (id % 7), GROUND, 3 * Math.sign(id)], { kind: id === 9 ? 'plane' : 'car' });
    collision.setVehicle(id, given);
    given.position[1] = 99;
  }
  const under = (x, z, except) => collision.obstaclesNear([0, 0, 0], 50, except).castRay([x, 9, z], [0, -9, 0]);
  expect(under(0, 0).vehicle).toBeNull();
  expect(under(7, -3).vehicle.id).toBe(-3);
  expect(under(15, 3.7).vehicle.id).toBe(9);
  expect(under(7, -3, -3)).toBeNull();
  expect(collision.characterFits([7, GROUND + 0.1, -3])).toBe(false);
  expect(collision.sweepBall([7, GROUND + 1, -9], [7, GROUND + 1, 9], 0.3)).toBe(1);
});

test('moving vehicles and driving among them leaks nothing, and disposing gives the heap back', async () => {
  const physics = await loadPhysics();
  const play = (scene) => {
    for (let step = 0; step < 400; step++) {
      const [x, , z] = scene.vehicle.position;
      scene.collision.setVehicle(
        10 + (step % 8),
        pose([x + (step % 3), GROUND, z + 3], { scale: 0.5 + (step % 10) / 10 }),
      );
      scene.step({ forward: 1 });
      scene.collision.characterFits([x, GROUND, z]);
    }
    for (let id = 10; id < 18; id++) scene.collision.removeVehicle(id);
    scene.step();
    return physics.freeBytes();
  };
  const visit = () => {
    const scene = new Ride(physics, 'car', {});
    const [, second, third] = [play(scene), play(scene), play(scene)];
    scene.collision.dispose();
    return { duringPlay: second - third, after: physics.freeBytes() };
  };
  const [first, , last] = [visit(), visit(), visit()];
  expect(last.duringPlay).toBeLessThan(256);
  expect(first.after - last.after).toBeLessThan(64);
});
