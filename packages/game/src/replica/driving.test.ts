import { describe, expect, test } from 'vitest';
import { createDriver, createPilot } from '../movement/autopilot.ts';
import { distance, island, worldScene } from '../world/world.fixture.ts';
import { GROUND, thing, vehicleOf, vehiclesOf, yardScene } from '../world/yard.fixture.ts';

test.each([
  ['car', createDriver, 2000],
  ['plane', createPilot, 10_000],
])('five minutes alone in a %s on `far` need no correction', async (kind, createAutopilot, leastM) => {
  const pad = island.objects.find(({ asset }) => asset === kind);
  const spawn = { position: [pad.position[0] + 5, pad.position[1], pad.position[2] - 3], yaw: 0 };
  const scene = await worldScene({ data: { ...island, spawn } });
  const ada = await scene.enter('Ada', { link: 'far' });
  ada.view.board(ada.view.boardable.id);
  scene.advance(1);
  const vehicle = vehicleOf(ada);
  const autopilot = createAutopilot(1, island.terrain, island.objects);
  const before = ada.view.stats.corrections;
  let travelledM = 0;
  ada.steer = () => {
    travelledM += Math.abs(vehicle.speed) / 60;
    return autopilot({ ...vehicle, yaw: vehicle.rotation[1] });
  };
  scene.advance(300);

  expect([vehicle.kind, ada.view.me.vehicle]).toEqual([kind, vehicle.id]);
  expect(travelledM).toBeGreaterThan(leastM);
  expect(ada.view.stats.corrections).toBe(before);
});

describe.each(['wifi', 'far'])('on `%s`, prediction is handed over with no jump', (link) => {
  /** The vehicle's drawn speed along z in each frame from now on. */
  function watch(player, vehicle) {
    const speeds = [];
    let lastZ = vehicle.position[2];
    player.onFrame = () => {
      speeds.push((vehicle.position[2] - lastZ) * 60);
      lastZ = vehicle.position[2];
    };
    return speeds;
  }

  test('on boarding with the throttle held', async () => {
    const scene = await yardScene([thing('car', [-4, 2])]);
    const ada = await scene.enter('Ada', { link });
    const speeds = watch(ada, ada.view.boardable);
    ada.controls = { forward: 1 };
    await scene.board(ada);
    scene.advance(2);
    const changes = speeds.slice(1).map((speed, index) => Math.abs(speed - speeds[index]));
    expect(speeds.at(-1)).toBeGreaterThan(10);
    expect(Math.max(...changes)).toBeLessThan(6);
  });

  test('on leaving at speed, which happens at once and beside the car as drawn', async () => {
    const scene = await yardScene([thing('car', [-4, 2])]);
    const ada = await scene.enter('Ada', { link });
    await scene.board(ada);
    ada.controls = { forward: 1 };
    scene.advance(6);
    const car = vehicleOf(ada);
    const topSpeed = car.speed;
    const speeds = watch(ada, car);
    ada.controls = {};
    scene.press(ada, 'exit');
    scene.advance(0.04);
    expect(ada.view.me.vehicle).toBeNull();
    expect(distance(ada.view.me.position, car.position)).toBeLessThan(3.5);
    scene.advance(6);
    expect(Math.max(...speeds)).toBeLessThan(topSpeed * 1.1);
    expect(Math.min(...speeds)).toBeGreaterThan(-0.5);
    expect(speeds.at(-1)).toBeCloseTo(0, 1);
  });

  test('on taking the wheel of a gliding plane', async () => {
    const scene = await yardScene([thing('plane', [-5, 2])]);
    const [ada, bo] = [await scene.enter('Ada'), await scene.enter('Bo', { link })];
    await scene.board(ada);
    await scene.board(bo);
    ada.controls = { forward: 1, climb: 1 };
    scene.advance(14);
    scene.exit(ada);
    const { speed } = vehicleOf(bo);
    const speeds = watch(bo, vehicleOf(bo));
    bo.controls = { forward: 1 };
    await scene.board(bo, vehicleOf(bo));
    scene.advance(2);
    expect(vehicleOf(bo).driver).toBe(bo.view.me.id);
    expect(Math.min(...speeds)).toBeGreaterThan(speed * 0.7);
    expect(Math.max(...speeds)).toBeLessThan(speed * 1.6);
  });
});

test('a car that climbs a ramp is drawn on it, not in it', async () => {
  const scene = await yardScene([thing('car', [-4, 2]), thing('ramp', [-4, 140], [20, 30, 120])]);
  const ada = await scene.enter('Ada');
  await scene.board(ada);
  ada.controls = { forward: 1 };
  const car = vehicleOf(ada);
  for (let tries = 0; tries < 200 && car.position[2] < 150; tries++) scene.advance(0.1);
  expect(car.speed).toBeGreaterThan(15);
  expect(Math.abs(car.position[1] - GROUND - (car.position[2] - 80) / 4)).toBeLessThan(0.1);
});

describe('a ray from the camera', () => {
  const EYE = [0, GROUND + 3, -4];
  const toward = ([x, y, z]) => [x - EYE[0], y - EYE[1], z - EYE[2]];

  test.each([
    ['a car within 8 m', [thing('car', [0, 7.9])], [0, GROUND + 1, 7], true],
    ["a plane's wing tip", [thing('plane', [0, 6])], [3.9, GROUND + 2, 6.7], true],
    ['the edge of a large car', [thing('car', [0, 7.9], [2, 2, 2])], [1.8, GROUND + 2, 4], true],
    ['open ground beside a car', [thing('car', [0, 7])], [2, GROUND, 7], false],
    ['ground, with a car behind the camera', [thing('car', [0, -7])], [0, GROUND + 5, -1], false],
    ['a car 9 m away', [thing('car', [0, 9])], [0, GROUND + 1, 9], false],
    ['a car behind a wall', [thing('car', [0, 7]), thing('block', [0, 3], [6, 3, 0.1])], [0, GROUND + 1, 7], false],
  ])('at %s', async (_, objects, target, boards) => {
    const ada = await (await yardScene(objects)).enter('Ada');
    expect(vehiclesOf(ada)).toHaveLength(1);
    expect(ada.view.vehicleOnRay(EYE, toward(target))).toBe(boards ? vehiclesOf(ada)[0] : null);
  });
});
