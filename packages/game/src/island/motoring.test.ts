import { describe, expect, test } from 'vitest';
import { groundSpeed, rideMaker } from '../movement/vehicle.fixture.ts';
import { loadPhysics } from '../physics/index.ts';
import { heightAt } from '../terrain/terrain.ts';
import { generateIsland } from './island.ts';

const ride = rideMaker(await loadPhysics());
const distance = (a, b) => Math.hypot(a.position[0] - b.position[0], a.position[2] - b.position[2]);

describe.each([1, 2, 77])('seed %i', (seed) => {
  const island = generateIsland(seed);
  const all = (asset) => island.objects.filter((object) => object.asset === asset);
  const rideFrom = ({ asset, position, rotation }) => ride(asset, { ...island, start: position, yaw: rotation[1] });

  test('two cars stand 10 to 20 m from the spawn point, and at least 14 m apart', () => {
    const cars = all('car');
    expect(cars.map((car) => Math.abs(distance(car, island.spawn) - 15) <= 5)).toEqual([true, true]);
    expect(distance(...cars)).toBeGreaterThan(14);
  });

  test('the throttle alone takes each car over a jump, and it lands at speed', () => {
    for (const pad of all('car')) {
      const states = rideFrom(pad).hold(4.5, { forward: 1 });
      expect(states.filter(({ airborne }) => airborne).length).toBeGreaterThan(30);
      expect(states.at(-1).airborne).toBe(false);
      expect(Math.min(...states.slice(150).map(groundSpeed))).toBeGreaterThan(24);
    }
  });

  test('the throttle alone flies the plane down the runway and out to sea', () => {
    const [[pad], [runway]] = [all('plane'), all('runway')];
    expect(distance(pad, runway)).toBeLessThan(runway.scale[2] / 2);
    expect(distance(pad, island.spawn)).toBeLessThan(80);
    expect(pad.rotation).toEqual(runway.rotation);
    const states = rideFrom(pad).hold(14, { forward: 1 });
    const heights = states.slice(300).map(({ position: [x, y, z] }) => y - heightAt(island.terrain, x, z));
    expect(states.at(-1).fate).toBe('sound');
    expect(Math.min(...heights)).toBeGreaterThan(5);
  });
});
