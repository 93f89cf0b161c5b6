import { describe, expect, test } from 'vitest';
import { distance } from '../world/world.fixture.ts';
import { thing, vehicleOf, vehiclesOf, yardScene } from '../world/yard.fixture.ts';
import {
  DRIVING,
  jerks,
  leadOf,
  pairAtSpeed,
  rootMeanSquare,
  speedsAlong,
  trace,
  UNWATCHED,
  weave,
} from './present.fixture.ts';
import { MAX_PRESENT_VEHICLES } from './present.ts';

const snapsOf = (player) => player.view.outcomes.vehicles.snap;

describe('a passenger', () => {
  test.each([
    ['car', 'wifi'],
    ['plane', 'far'],
    ['plane', 'mobile'],
  ])(
    'in a %s on `%s` is jerked about as little as the driver, and far less than by interpolation',
    async (kind, link) => {
      const { scene, ada, bo, seen } = await pairAtSpeed(kind, link, { rides: true, driver: {} });
      scene.advance(1.5);
      weave(ada);
      const driven = trace(ada, vehicleOf(ada));
      const [ridden, interpolated] = [[], []];
      bo.onFrame = () => {
        ridden.push([...seen.position]);
        interpolated.push([...seen.interpolatedPosition]);
      };
      scene.advance(7);
      expect(leadOf(seen)).toBeGreaterThan(3);
      expect(Math.max(...jerks(ridden))).toBeLessThan(1.25 * Math.max(...jerks(driven)));
      expect(rootMeanSquare(jerks(ridden))).toBeLessThan(1.75 * rootMeanSquare(jerks(driven)));
      expect(rootMeanSquare(jerks(ridden))).toBeLessThan(rootMeanSquare(jerks(interpolated)) / 5);
    },
  );

  test('gets out at once, beside the car as drawn, and stays there', async () => {
    const { scene, bo, seen } = await pairAtSpeed('car', 'far', { rides: true });
    bo.controls = {};
    scene.press(bo, 'exit');
    scene.advance(0.04);
    const place = [...bo.view.me.position];
    expect(bo.view.me.vehicle).toBeNull();
    expect(distance(place, seen.position)).toBeLessThan(3.5);
    scene.advance(1);
    expect(distance(place, scene.stateOf(bo).walker.position)).toBeLessThan(0.3);
  });

  test('gets out beside a car whose driver has frozen', async () => {
    const { scene, ada, bo, seen } = await pairAtSpeed('car', 'far', { rides: true });
    bo.controls = {};
    ada.hide();
    scene.advance(1.5);
    expect(seen.frozen).toBe(true);
    scene.exit(bo);
    expect(bo.view.me.vehicle).toBeNull();
    expect(distance(bo.view.me.position, seen.position)).toBeLessThan(3.5);
  });
});

describe("on `far`, another player's vehicle is drawn with no jump and no reversing", () => {
  test.each([30, 144])('as it leaves the near tier and returns, at %i frames a second', async (framesPerSecond) => {
    const { scene, ada, bo, seen } = await pairAtSpeed('plane', 'far', { framesPerSecond });
    const positions = trace(bo, seen);
    const presentLeadM = leadOf(seen);
    const snaps = snapsOf(bo);
    bo.controls = { forward: 0.52 };
    scene.advance(6.5);
    const farLeadM = leadOf(seen);
    ada.controls = { forward: 0.52 };
    bo.controls = { forward: 1 };
    for (let tries = 0; tries < 100 && leadOf(seen) < 8; tries++) scene.advance(0.2);

    expect(presentLeadM).toBeGreaterThan(15);
    expect(farLeadM).toBeLessThan(0.5);
    expect(leadOf(seen)).toBeGreaterThan(8);
    const { least, most, jolt } = speedsAlong(positions, framesPerSecond);
    expect(least).toBeGreaterThan(20);
    expect(most).toBeLessThan(62);
    // Interpolation itself slows by a quarter, 15 m/s, while it takes on the far tier's delay.
    expect(jolt).toBeLessThan(18);
    expect(snapsOf(bo)).toBe(snaps);
  });

  test('while the viewer builds, through a stall, and when its driver jumps out; then it is parked', async () => {
    const { scene, ada, bo, seen } = await pairAtSpeed('car', 'far', { rides: true });
    const positions = trace(bo, seen);
    const snaps = snapsOf(bo);
    bo.isBuilding = true;
    scene.advance(1.5);
    expect(leadOf(seen)).toBeGreaterThan(7);
    bo.isBuilding = false;
    scene.advance(1);
    bo.line.choke();
    scene.advance(0.8);
    bo.line.unchoke();
    scene.advance(0.5);
    expect(bo.view.outcomes.vehicles.coast).toBeGreaterThan(10);
    expect(speedsAlong(positions).least).toBeGreaterThan(25);
    expect(seen.speed).toBeCloseTo(28, 0);

    scene.exit(ada);
    scene.advance(7);
    const counts = { ...bo.view.outcomes.vehicles };
    scene.advance(0.5);
    expect(bo.view.outcomes.vehicles).toEqual({ ...counts, snap: snaps });
    expect(leadOf(seen)).toBeLessThan(0.01);
    expect(speedsAlong(positions).least).toBeGreaterThan(-0.5);
    expect(speedsAlong(positions).jolt).toBeLessThan(2);
  });

  test('after a long stall, which ends in one eased snap, and when its driver freezes and returns', async () => {
    const { scene, ada, bo, seen } = await pairAtSpeed('car', 'far', { rides: true, driver: {} });
    const positions = trace(bo, seen);
    const snaps = snapsOf(bo);
    bo.line.choke();
    scene.advance(2);
    expect(seen.speed).toBe(0);
    bo.line.unchoke();
    scene.advance(3);
    expect(snapsOf(bo)).toBe(snaps + 1);
    expect(distance(seen.position, vehicleOf(ada).position)).toBeLessThan(2);

    ada.hide();
    scene.advance(2);
    expect(seen).toMatchObject({ frozen: true, speed: 0 });
    ada.show();
    scene.advance(2);
    expect(seen.speed).toBeGreaterThan(24);
    expect(speedsAlong(positions).least).toBeGreaterThan(-0.5);
    expect(speedsAlong(positions).most).toBeLessThan(3 * 28);
  });

  test('into a wall, and a teleport is shown at once', async () => {
    const wall = thing('block', [0, 100], [10, 4, 2]);
    const { scene, ada, bo, seen } = await pairAtSpeed('car', 'far', { rides: true, more: [wall] });
    const positions = trace(bo, seen);
    scene.advance(3);
    expect(Math.max(...positions.map((position) => position[2]))).toBeCloseTo(97, 1);
    expect(speedsAlong(positions).least).toBeGreaterThan(-0.5);

    scene.carry(ada, [300, 0]);
    expect(positions.filter(([x]) => x > 1 && x < 299)).toEqual([]);
    expect(seen.position[0]).toBeCloseTo(300, 0);
  });
});

test('following where the last snapshot has the leader causes no correction, nor does running into it', async () => {
  const { scene, ada, bo, seen } = await pairAtSpeed('car', 'far');
  const [x, , z] = scene.stateOf(ada).vehicle.position;
  scene.carry(bo, [x, z - 7], DRIVING);
  scene.advance(0.5);
  const { corrections } = bo.view.stats;
  scene.advance(2);
  expect(distance(seen.position, vehicleOf(bo).position)).toBeCloseTo(7, 0);
  expect(bo.view.stats.corrections).toBe(corrections);

  bo.controls = { forward: 1, run: true };
  scene.advance(2.5);
  expect(distance(seen.position, vehicleOf(bo).position)).toBeCloseTo(4.4, 0);
  expect(bo.view.stats.corrections).toBe(corrections);
});

test('a vehicle is in the present again after a reconnect, and forgotten when the host restarts', async () => {
  const { scene, ada, bo, seen } = await pairAtSpeed('car', 'wifi', { rides: true });
  const leadM = leadOf(seen);
  const positions = trace(bo, seen);
  bo.line.cut();
  await scene.harness.advanceAsync(3000);
  expect([bo.view.connection, bo.view.vehicles.get(seen.id)]).toEqual(['online', seen]);
  expect(leadOf(seen)).toBeGreaterThan(leadM * 0.75);
  expect(distance(seen.position, scene.stateOf(ada).vehicle.position)).toBeLessThan(leadM);
  expect(speedsAlong(positions).least).toBeGreaterThan(-0.5);

  await scene.restart();
  expect(vehiclesOf(bo).map(({ position }) => Math.round(position[2]))).toEqual([0]);
});

test('a client that does not predict interpolates', async () => {
  const { bo, seen } = await pairAtSpeed('car', 'wifi', { predicts: false });
  expect(seen.speed).toBeGreaterThan(25);
  expect(leadOf(seen)).toBeLessThan(0.01);
  expect(bo.view.outcomes.vehicles.blend).toBe(0);
});

test('only the nearest few are simulated, also after a hidden tab, and parked ones cost nothing', async () => {
  const places = Array.from({ length: MAX_PRESENT_VEHICLES + 2 }, (_, index) => [-6 - 6 * index, 0]);
  const scene = await yardScene(places.map((place) => thing('car', place)));
  const entering = places.map((_, index) => scene.enter(`Driver ${index}`, { ...UNWATCHED, framesPerSecond: 15 }));
  const [viewer, ...drivers] = await Promise.all([scene.enter('Viewer'), ...entering]);
  const cars = vehiclesOf(viewer).toSorted((first, second) => second.position[0] - first.position[0]);
  for (const [index, driver] of drivers.entries()) {
    scene.place(driver, [places[index][0], -4]);
    driver.view.board(cars[index].id);
  }
  scene.advance(0.5);
  expect(Object.values(viewer.view.outcomes.vehicles)).toEqual([0, 0, 0, 0, 0]);

  for (const driver of drivers) driver.controls = { forward: 0.32 };
  scene.advance(2.5);
  const isPresent = cars.map((car) => leadOf(car) > 0.5);
  expect(isPresent).toEqual(places.map((_, index) => index < MAX_PRESENT_VEHICLES));

  viewer.hide();
  scene.advance(2.5);
  viewer.show();
  scene.advance(0.1);
  for (const [index, car] of cars.slice(0, MAX_PRESENT_VEHICLES).entries()) {
    expect(car.position[2]).toBeGreaterThan(scene.stateOf(drivers[index]).vehicle.position[2] - 0.1);
  }
});
