import { Box3, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { thing, yardScene } from '../../../../packages/game/src/world/yard.fixture.ts';
import { newLibrary } from '../scene/models.fixture.ts';
import { changes, openPage } from './page.fixture.ts';

const SKY = [195, 100];

/** A player at the origin, who faces a vehicle. */
async function facing(kind, { metres = 7, others = [], scale = 1 } = {}) {
  const scene = await yardScene([thing(kind, [0, metres], [scale, scale, scale]), ...others]);
  const page = await openPage(scene, 'Ada');
  return { scene, page, onVehicle: page.state().vehicles[0].screen };
}

describe('a tap', () => {
  test.each([1, 2])('%i times on a vehicle in reach boards it, and it stays where it is', async (times) => {
    const { scene, page, onVehicle } = await facing('car');
    expect(page.ride.offered.value).toBe('car');
    await page.tap(onVehicle, times);
    scene.advance(1);
    expect(page.vehicle()).toMatchObject({ driver: page.view.me.id });
    expect([page.ride.speedKmh.value, page.ride.offered.value]).toEqual([0, null]);
  });

  describe.each([
    ['open ground beside a vehicle', {}, [20, 700]],
    ['a vehicle 9 m away', { metres: 9 }],
    ['a vehicle behind a wall', { others: [thing('block', [0, 4.5], [12, 4, 0.2])] }],
  ])('on %s', (_, layout, point) => {
    test.each([
      [1, 'walk'],
      [2, 'run'],
    ])('%i times gives a %s, and never boards', async (times, animation) => {
      const { page, onVehicle } = await facing('car', layout);
      const seen = new Set();
      page.onFrame = () => seen.add(page.state().me.animation);
      await page.tap(point ?? onVehicle, times);
      expect(seen).toContain(animation);
      expect(page.state().me.vehicle).toBeNull();
      expect(page.ride.refusal.value).toBeNull();
    });
  });

  test('on a full vehicle says why not, for 3 s', async () => {
    const { scene, page, onVehicle } = await facing('car', { metres: 5 });
    for (const name of ['Bo', 'Cy']) await scene.board(await scene.enter(name));
    await page.tap(onVehicle);
    expect(page.ride.refusal.value).toMatch(/\w+ \w+/);
    expect(page.state().me).toMatchObject({ vehicle: null, animation: 'idle' });
    scene.advance(3);
    expect(page.ride.refusal.value).toBeNull();
  });
});

async function underWay(kind) {
  const { scene, page, onVehicle } = await facing(kind);
  await page.tap(onVehicle);
  await page.tap(SKY);
  scene.advance(14);
  return { scene, page };
}

test.each(['car', 'plane'])('a drag steers a %s at its speed, and does not turn the hidden walker', async (kind) => {
  const { scene, page } = await underWay(kind);
  const walkerYaw = scene.stateOf(page.player).walker.yaw;
  const speedKmh = page.ride.speedKmh.value;
  expect(speedKmh).toBeGreaterThan(80);

  page.touch('down', SKY);
  page.touch('move', [SKY[0] + 45, SKY[1]]);
  const speeds = page.record(2, () => page.ride.speedKmh.value);
  expect(page.vehicle().rotation[1]).toBeLessThan(-0.3);
  expect(Math.min(...speeds)).toBeGreaterThan(speedKmh * 0.95);
  expect(scene.stateOf(page.player).walker.yaw).toBe(walkerYaw);
});

test('a held climb drag raises the nose smoothly, and it stays up', async () => {
  const { page } = await underWay('plane');
  const altitudeM = page.ride.altitudeM.value;
  page.touch('down', SKY);
  page.touch('move', [SKY[0], SKY[1] + 60]);
  const pitches = page.record(6, () => -page.vehicle().rotation[0]);
  expect(Math.min(...changes(pitches.slice(20)))).toBeGreaterThan(-1e-6);
  expect(Math.max(...changes(pitches))).toBeLessThan(0.02);
  expect(pitches.at(-1)).toBeCloseTo(0.28, 2);
  expect(page.ride.altitudeM.value).toBeGreaterThan(altitudeM + 50);
});

test('a car of scale 2.2 is drawn at 2.2 for its driver, a bystander and a late joiner', async () => {
  const { scene, page, onVehicle } = await facing('car', { scale: 2.2 });
  const bystander = await openPage(scene, 'Bo');
  await page.tap(onVehicle);
  await page.tap(SKY);
  const lateJoiner = await openPage(scene, 'Cy');
  const modelLengthM = new Box3().setFromObject(newLibrary().vehicle('car').scene).getSize(new Vector3()).z;

  const { id, position } = page.vehicle();
  expect(position[2]).toBeGreaterThan(15);
  for (const viewer of [page, bystander, lateJoiner]) {
    expect(viewer.state().vehicles.find((vehicle) => vehicle.id === id).scale).toBeCloseTo(2.2, 6);
    const size = new Box3().setFromObject(viewer.fleet.figures.get(id).root).getSize(new Vector3());
    expect(size.z / modelLengthM).toBeCloseTo(2.2, 1);
  }
});

test('two players who board and leave while the model takes 3 s see each other afterwards', async () => {
  const library = newLibrary({ isLoading: true });
  const scene = await yardScene([thing('car', [0, 6])]);
  const pages = [await openPage(scene, 'Ada', { library }), await openPage(scene, 'Bo', { library })];
  const expectEachSees = (other) => {
    for (const page of pages) expect(page.state().players).toMatchObject([other]);
  };

  for (const page of pages) await page.press('KeyE');
  const car = pages[0].vehicle();
  expectEachSees({ visible: false, vehicle: car.id, position: car.position.map((part) => expect.closeTo(part, 1)) });
  expect(pages.map(({ input }) => input.role.value)).toEqual(['car', 'passenger']);
  for (const page of pages) await page.press('KeyE');
  scene.advance(0.6);
  expectEachSees({ visible: true, vehicle: null });

  library.isLoading = false;
  scene.advance(0.1);
  expectEachSees({ visible: true, vehicle: null });
  expect(pages.map(({ fleet }) => fleet.figures.get(car.id).isStandIn)).toEqual([false, false]);
});

test('a passenger takes the wheel with F once the driver has left', async () => {
  const { scene, page: driver } = await facing('car');
  const passenger = await openPage(scene, 'Bo');
  for (const page of [driver, passenger]) await page.press('KeyE');
  await passenger.press('KeyF');
  expect([passenger.input.role.value, passenger.ride.canTakeWheel.value]).toEqual(['passenger', false]);
  await driver.press('KeyE');
  expect(passenger.ride.canTakeWheel.value).toBe(true);
  await passenger.press('KeyF');
  expect(passenger.input.role.value).toBe('car');
});
