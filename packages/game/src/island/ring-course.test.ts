import { expect, test } from 'vitest';
import { difference, distanceBetween, dot } from '../math/vector.ts';
import { rideMaker } from '../movement/vehicle.fixture.ts';
import { loadPhysics } from '../physics/index.ts';
import { heightAt } from '../terrain/terrain.ts';
import { island, objectsNamed, placeOn, steerToward } from './countryside.fixture.ts';
import { COURSE, courseYaw, SEA_ARCH } from './ring-course.ts';

const ride = rideMaker(await loadPhysics());

/** Climb and dive are keys, and so are all or nothing. */
function climbToward({ position, pitch }, gate) {
  const lack = (gate[1] - position[1]) / distanceBetween(position, gate) - pitch;
  return Math.abs(lack) < 0.03 ? 0 : Math.sign(lack);
}

test('the rings and the arch stand on the course', () => {
  const middles = objectsNamed('ring').map((ring) => placeOn(ring, [0, 10, 0]));
  expect(middles).toEqual(COURSE.filter((gate) => gate !== SEA_ARCH).map((gate) => gate.map((n) => expect.closeTo(n))));
  const arch = island.objects.find(({ asset }) => asset === 'rock-arch');
  expect([arch.position[0], arch.position[2]]).toEqual([SEA_ARCH[0], SEA_ARCH[2]]);
  expect(arch.position[1]).toBeLessThan(-2);
});

test('from its pad, a plane at full throttle flies through the middle of every gate', () => {
  const pad = island.objects.find(({ id }) => id === 'plane-1');
  const plane = ride('plane', { ...island, start: pad.position, yaw: pad.rotation[1] });
  plane.holdUntil(({ position }) => position[1] > pad.position[1] + 6, { forward: 1 });
  const states = [];
  const missesM = COURSE.map((gate, index) => {
    const through = [Math.sin(courseYaw(index)), 0, Math.cos(courseYaw(index))];
    while (dot(difference(gate, plane.vehicle.position), through) > 0 && states.length < 60 * 60) {
      const { vehicle } = plane;
      states.push(plane.step({ forward: 1, right: steerToward(vehicle, gate, 3), climb: climbToward(vehicle, gate) }));
    }
    return distanceBetween(plane.vehicle.position, gate);
  });
  states.push(...plane.hold(3, { forward: 1 }));
  expect(plane.vehicle.fate).toBe('sound');
  expect(Math.max(...missesM)).toBeLessThan(3);
  const pastFirstRing = states.slice(states.findIndex(({ position }) => position[0] > COURSE[0][0]));
  const heightsM = pastFirstRing.map(({ position: [x, y, z] }) => y - Math.max(0, heightAt(island.terrain, x, z)));
  expect(Math.min(...heightsM)).toBeGreaterThan(10);
});
