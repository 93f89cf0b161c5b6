import { describe, expect, test } from 'vitest';
import { fractalNoise } from '../island/noise.ts';
import { loadPhysics } from '../physics/index.ts';
import { flatTerrain, heightAt, sampleTerrain } from '../terrain/terrain.ts';
import { MAX_STEER } from './controls.ts';
import { leftwardSpeed } from './rolling.ts';
import { GROUND, piece } from './scene.fixture.ts';
import { changes, groundSpeed, largest, rideMaker } from './vehicle.fixture.ts';
import { forwardSpeed } from './vehicle-state.ts';

const ride = rideMaker(await loadPhysics());
const SCALES = [0.5, 1, 4];
const BOOST = { forward: 1, run: true };
const moving = (speed, yaw = 0) => ({ yaw, state: { velocity: [speed * Math.sin(yaw), 0, speed * Math.cos(yaw)] } });
const slope = (alongX, alongZ) => sampleTerrain(65, 4, (x, z) => 200 + alongX * x + alongZ * z);

describe('pedals', () => {
  test('it passes 20 m/s within 2 s, and tops out at 28 m/s, or 35 with boost', () => {
    const car = ride('car');
    expect(groundSpeed(car.hold(2, { forward: 1 }).at(-1))).toBeGreaterThan(20);
    expect(largest(car.hold(4, { forward: 1 }).map(groundSpeed))).toBe(28);
    expect(largest(car.hold(4, BOOST).map(groundSpeed))).toBe(35);
    expect(groundSpeed(car.hold(2, { forward: 1 }).at(-1))).toBe(28);
  });

  test('the brake stops it from top speed within 25 m, and then reverses', () => {
    const states = ride('car', moving(35)).hold(4, { forward: -1 });
    expect(Math.max(...states.map(({ position }) => position[2]))).toBeLessThan(25);
    expect(forwardSpeed(states.at(-1))).toBe(-10);
  });

  test('an empty car brakes, and a driver who lets go coasts much further', () => {
    const stopsAt = (controls) => ride('car', moving(28)).hold(6, controls).at(-1);
    expect(stopsAt(null).position[2]).toBeLessThan(15);
    expect(stopsAt({}).position[2]).toBeGreaterThan(50);
    expect(groundSpeed(stopsAt({}))).toBe(0);
  });
});

describe('steering', () => {
  test('right lowers the yaw, and in reverse raises it', () => {
    expect(ride('car').hold(1, { forward: 1, right: 1 }).at(-1).yaw).toBeLessThan(-0.5);
    expect(ride('car').hold(1, { forward: -1, right: 1 }).at(-1).yaw).toBeGreaterThan(0.3);
    expect(ride('car').hold(1, { right: 1 }).at(-1)).toMatchObject({ yaw: 0, steer: 1 });
  });

  test('a full turn under throttle keeps its speed, and is wider when fast', () => {
    const radius = (controls) => {
      const last = ride('car').hold(8, controls).at(-1);
      return groundSpeed(last) / -last.yawRate;
    };
    expect(radius({ forward: 0.15, right: 1 })).toBeCloseTo(5, 0);
    expect(radius({ forward: 1, right: 1 })).toBeGreaterThan(20);
    const turning = ride('car', moving(28)).hold(5, { forward: 1, right: MAX_STEER });
    expect(Math.min(...turning.map(groundSpeed))).toBeGreaterThan(27.5);
  });

  test('a tenth of a second on a key at top speed is a small correction, and the turn ends with it', () => {
    const car = ride('car', moving(35));
    car.hold(0.1, { ...BOOST, right: 1 });
    const after = car.hold(1, BOOST);
    expect(-after.at(-1).yaw).toBeGreaterThan(0.03);
    expect(-after.at(-1).yaw).toBeLessThan(0.1);
    expect(after[24].yaw).toBeCloseTo(after.at(-1).yaw, 2);
  });

  test('the handbrake drifts: the tail slides out, and grips again on release', () => {
    const slip = (car) => Math.abs(Math.atan2(leftwardSpeed(car), forwardSpeed(car)));
    expect(slip(ride('car', moving(28)).hold(1, { forward: 1, right: 1 }).at(-1))).toBeLessThan(0.15);
    const car = ride('car', moving(28));
    expect(slip(car.hold(1, { forward: 1, right: 1, handbrake: true }).at(-1))).toBeGreaterThan(0.5);
    const after = car.hold(0.8, { forward: 1 }).at(-1);
    expect(slip(after)).toBeLessThan(0.02);
    expect(groundSpeed(after)).toBeGreaterThan(18);
  });
});

describe.each(SCALES)('at scale %d', (scale) => {
  test('it lies in the plane of a slope, nose up uphill and left side up for positive roll', () => {
    const { pitch, roll, position } = ride('car', { scale, terrain: slope(0.2, 0.3) })
      .hold(2)
      .at(-1);
    expect(pitch).toBeCloseTo(Math.atan(0.3), 2);
    expect(roll).toBeCloseTo(Math.atan(0.2 * Math.cos(pitch)), 2);
    expect(position[1]).toBeCloseTo(200 + 0.2 * position[0] + 0.3 * position[2], 1);
  });

  test('on rough ground no step loses ground, and nothing shakes', () => {
    const noise = fractalNoise(3, 3);
    const terrain = sampleTerrain(257, 4, (x, z) => 20 + 2.5 * noise(x / 30, z / 30));
    const car = ride('car', { scale, terrain, yaw: 0.3, start: [0, heightAt(terrain, 0, -450) + 0.5, -450] });
    car.hold(4, { forward: 1 });
    const states = car.hold(20, { forward: 1 });
    const along = (axis) => changes(states.map(({ position }) => position[axis]));
    const [across, ahead] = [along(0), along(2)];
    const strides = ahead.map((z, index) => Math.hypot(z, across[index]));
    const sway = (value) => changes(changes(states.map(value)));
    expect(largest(states.map(({ pitch }) => pitch))).toBeGreaterThan(0.1);
    expect(Math.min(...strides) * 60).toBeGreaterThan(27.9);
    expect(largest(changes(strides))).toBeLessThan(0.001);
    expect(largest(sway(({ position }) => position[1]))).toBeLessThan(0.02);
    expect(largest(sway(({ pitch }) => pitch))).toBeLessThan(0.02);
    expect(largest(sway(({ roll }) => roll))).toBeLessThan(0.02);
    expect(largest(changes(states.map(({ yaw }) => yaw)))).toBe(0);
  });

  test('it leaves a ramp in an arc, and lands on its wheels at speed', () => {
    const objects = [piece('ramp', [0, GROUND, 40], [20, 4, 16])];
    const states = ride('car', { scale, objects, ...moving(28) }).hold(4, { forward: 1 });
    const flight = states.filter(({ airborne }) => airborne);
    expect(flight.length).toBeGreaterThan(35);
    expect(largest(flight.map(({ position }) => position[1] - GROUND))).toBeGreaterThan(4.3);
    for (const change of changes(flight.map(({ velocity }) => velocity[1]))) expect(change).toBeCloseTo(-22 / 60, 3);
    expect(Math.min(...states.map(groundSpeed))).toBeGreaterThan(26.5);
    expect(states.at(-1).position[1]).toBeCloseTo(GROUND, 2);
    expect(states.at(-1).pitch).toBeCloseTo(0, 2);
  });

  test.each([3, 35])('it climbs a kerb at %i m/s without slowing', (speed) => {
    const objects = [piece('block', [0, GROUND, 160], [40, 0.3 * scale, 300])];
    const states = ride('car', { scale, objects, ...moving(speed) }).hold(7, { forward: speed / 35, run: true });
    expect(Math.min(...states.map(groundSpeed))).toBeGreaterThan(0.98 * speed);
    expect(states.at(-1).position[1]).toBeCloseTo(GROUND + 0.3 * scale, 2);
  });

  test.each([0.15, 0.5])('it slides along a wall of many blocks that it meets at %d rad', (yaw) => {
    const objects = Array.from({ length: 60 }, (_, index) => piece('block', [12, GROUND, index * 4], [1, 8, 4]));
    const states = ride('car', { scale, objects, ...moving(28, yaw) }).hold(5, { forward: 1 });
    expect(largest(states.map(({ position }) => position[0]))).toBeLessThan(11.5 - 0.9 * scale);
    expect(Math.min(...states.map(groundSpeed))).toBeGreaterThan(0.8 * 28);
    expect(Math.abs(states.at(-1).yaw)).toBeLessThan(0.1);
    expect(groundSpeed(states.at(-1))).toBeGreaterThan(27.5);
  });

  test.each([0, 0.6])('it climbs a hill of 35 degrees but no cliff, heading %d', (yaw) => {
    const highest = (gradient) => {
      const terrain = sampleTerrain(129, 4, (_, z) => GROUND + Math.min(40, Math.max(0, z - 20) * gradient));
      const states = ride('car', { scale, terrain, ...moving(35, yaw) }).hold(6, BOOST);
      expect(states.at(-1).fate).toBe('sound');
      return largest(states.map(({ position }) => position[1] - GROUND));
    };
    expect(highest(0.7)).toBeGreaterThan(39);
    expect(highest(1.5)).toBeLessThan(scale);
    expect(highest(6)).toBeLessThan(scale);
  });

  test.each([
    ['side', 1.5, Math.PI / 2],
    ['roof', 2.9, Math.PI],
  ])('a bad landing leaves it on its %s, where only `upright` helps', (_, roll, restingRoll) => {
    const car = ride('car', { scale, start: [0, GROUND + 3 * scale, 0], state: { roll, airborne: true } });
    const fallen = car.hold(3).at(-1);
    expect(Math.abs(fallen.roll)).toBeCloseTo(restingRoll, 1);
    expect(car.step()).toBe(fallen);
    expect(groundSpeed(car.hold(1, { forward: 1 }).at(-1))).toBe(0);
    car.step({ upright: true });
    const after = car.hold(2).at(-1);
    expect(largest([after.roll, after.pitch, after.position[1] - GROUND])).toBeLessThan(0.01);
    expect(groundSpeed(car.hold(1, { forward: 1 }).at(-1))).toBeGreaterThan(10);
  });
});

test('two wheels up a ramp at top speed roll it over', () => {
  const objects = [piece('ramp', [2.1, GROUND, 20], [4, 2.4, 10])];
  const states = ride('car', { objects, ...moving(35) }).hold(3, BOOST);
  expect(largest(states.map(({ roll }) => roll))).toBeGreaterThan(1.2);
});

test('`upright` does nothing on the wheels, and cannot be used to fly', () => {
  const parked = ride('car').hold(1, { upright: true });
  expect(largest(parked.map(({ position }) => position[1]))).toBe(GROUND);
  const falling = ride('car', { start: [0, 30, 0], state: { roll: 3, airborne: true } });
  falling.step();
  expect(falling.hold(1, { upright: true }).at(-1).position[1]).toBeLessThan(20);
});

test('nose to a wall, the throttle and the steering alone get it away', () => {
  const car = ride('car', { objects: [piece('block', [0, GROUND, 10], [200, 3, 1])] });
  const pressed = car.hold(3, { forward: 1 }).slice(-30);
  expect(largest(changes(pressed.map(({ position }) => position[2])))).toBeLessThan(0.001);
  expect(groundSpeed(car.hold(2.5, { forward: 1, right: 1 }).at(-1))).toBeGreaterThan(8);
});

test('it fords shallows, and sinks in deep water or off the edge, but never crashes', () => {
  const driveOn = (options) => ride('car', options).hold(8, BOOST).at(-1);
  expect(driveOn({ terrain: flatTerrain({ heightM: -0.5, cellM: 16 }) }).fate).toBe('sound');
  expect(driveOn({ terrain: sampleTerrain(65, 16, (_, z) => GROUND - z / 10) }).fate).toBe('sunk');
  expect(driveOn({ terrain: flatTerrain() }).fate).toBe('sunk');
  expect(driveOn({ start: [0, 200, 0] })).toMatchObject({ fate: 'sound', airborne: false });
});
