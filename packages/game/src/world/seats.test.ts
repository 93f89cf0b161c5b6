import { describe, expect, test } from 'vitest';
import { distance } from './world.fixture.ts';
import { GROUND, seenBy, thing, vehicleOf, vehiclesOf, yardScene } from './yard.fixture.ts';

async function pairBeside(asset, more = []) {
  const scene = await yardScene([thing(asset, [-5, 2]), ...more]);
  const [ada, bo] = [await scene.enter('Ada'), await scene.enter('Bo')];
  return { scene, ada, bo, vehicle: ada.view.boardable };
}

async function pairInFlight() {
  const { scene, ada, bo } = await pairBeside('plane');
  await scene.board(ada);
  await scene.board(bo);
  ada.controls = { forward: 1, climb: 1 };
  scene.advance(14);
  ada.controls = { forward: 1 };
  scene.advance(2);
  expect(vehicleOf(ada).position[1]).toBeGreaterThan(40);
  return { scene, ada, bo };
}

const seatsOf = (scene, ...players) => players.map((player) => scene.stateOf(player).seat);

test('of two who reach for one seat in one tick, one drives and the other rides, and a third is refused', async () => {
  const scene = await yardScene([thing('car', [-3, 4])]);
  const players = [];
  for (const name of ['Ada', 'Bo', 'Cy']) players.push(await scene.enter(name, { link: null }));
  const answers = players.map(({ view }) => view.board(view.boardable.id));
  scene.advance(0.5);

  expect((await Promise.all(answers)).sort()).toEqual(['Both seats are taken.', null, null]);
  expect(seatsOf(scene, ...players).sort()).toEqual(['driver', null, 'passenger']);
  const idIn = (seat) => players.find((player) => scene.stateOf(player).seat === seat).view.me.id;
  for (const player of players) {
    expect(vehiclesOf(player)).toMatchObject([{ driver: idIn('driver'), passenger: idIn('passenger') }]);
    expect(player.view.boardable).toBeNull();
  }
});

test("controls go to the driver's vehicle alone: the passenger rides along, and no hidden walker turns", async () => {
  const { scene, ada, bo } = await pairBeside('car');
  await scene.board(ada);
  await scene.board(bo);
  const walkers = () => [ada, bo].map((player) => scene.stateOf(player).walker);
  const before = walkers();
  ada.controls = { forward: 1, right: 0.2, look: 2, face: true };
  bo.controls = { forward: -1, right: -1, look: 2, face: true };
  scene.advance(3);

  expect(walkers()).toEqual(before);
  expect(vehicleOf(ada).speed).toBeGreaterThan(10);
  expect(vehicleOf(ada).rotation[1]).toBeLessThan(-0.1);
  expect(bo.view.me.position).toEqual(vehicleOf(bo).position);
  expect(seenBy(bo, ada)).toMatchObject({ vehicle: vehicleOf(ada).id, position: vehicleOf(bo).position });
});

describe('the authority refuses', () => {
  test.each([
    ['from 9 m away', (scene, ada) => scene.place(ada, [4, 2]), 'Come within 8 m to get in.'],
    ['the dead', (scene, ada) => scene.place(ada, [0, 0], { deadSteps: 180 }), 'You cannot get in just now.'],
  ])('%s', async (_, prepare, refusal) => {
    const { scene, ada, vehicle } = await pairBeside('car');
    prepare(scene, ada);
    expect(await scene.board(ada, vehicle)).toBe(refusal);
    expect([ada.view.boardable, ada.view.me.vehicle, scene.stateOf(ada).seat]).toEqual([null, null, null]);
  });

  test('a second vehicle, a vehicle that is gone, and the wheel while someone is at it', async () => {
    const { scene, ada, bo, vehicle } = await pairBeside('car', [thing('car', [-8, -2])]);
    await scene.board(ada);
    await scene.board(bo);
    const other = vehiclesOf(ada).find(({ id }) => id !== vehicle.id);
    expect(await scene.board(ada, other)).toBe('Get out of this vehicle first.');
    expect(await scene.board(ada, { id: 999 })).toBe('That vehicle is gone.');
    expect([bo.view.canTakeWheel, await scene.board(bo, vehicle)]).toEqual([false, 'Someone else is driving.']);
    expect(seatsOf(scene, ada, bo)).toEqual(['driver', 'passenger']);
  });
});

test('boarding ends a fall that would have killed', async () => {
  const { scene, ada, bo, vehicle } = await pairBeside('car');
  scene.place(ada, [-2, 2], { y: GROUND + 6, fallFromY: 100, airSteps: 15 });
  expect(await scene.board(ada, vehicle)).toBeNull();
  scene.advance(2);
  expect(seenBy(bo, ada).vehicle).toBe(vehicle.id);
  scene.exit(ada);
  expect(seenBy(bo, ada)).toMatchObject({ vehicle: null, inView: true, animation: 'idle' });
});

test('both get out in one step, and see each other', async () => {
  const { scene, ada, bo } = await pairBeside('car');
  await scene.board(ada);
  await scene.board(bo);
  scene.press(bo, 'exit');
  scene.exit(ada);
  scene.advance(1);
  for (const [player, other] of [
    [ada, bo],
    [bo, ada],
  ]) {
    expect(seenBy(other, player)).toMatchObject({ vehicle: null, inView: true });
    expect(distance(seenBy(other, player).position, player.view.me.position)).toBeLessThan(0.02);
    expect(player.view.me.position[1]).toBeCloseTo(GROUND, 1);
  }
  expect(vehiclesOf(ada)).toMatchObject([{ driver: null, passenger: null }]);
});

test('an empty car brakes, and its passenger may take the wheel', async () => {
  const { scene, ada, bo, vehicle } = await pairBeside('car');
  await scene.board(ada);
  await scene.board(bo);
  ada.controls = { forward: 1 };
  scene.advance(3);
  scene.exit(ada);
  scene.advance(4);
  expect(vehicleOf(bo).speed).toBeCloseTo(0);
  expect([bo.view.canTakeWheel, await scene.board(bo, vehicle)]).toEqual([true, null]);
  bo.controls = { forward: 1 };
  scene.advance(2);
  expect(vehicleOf(bo)).toMatchObject({ driver: bo.view.me.id, passenger: null });
  expect(vehicleOf(bo).speed).toBeGreaterThan(10);
});

test('every client, a late joiner too, draws a car of scale 2.2 at 2.2', async () => {
  const scene = await yardScene([thing('car', [-6, 2], [2.2, 2.2, 2.2])]);
  const [ada, bo] = [await scene.enter('Ada'), await scene.enter('Bo')];
  await scene.board(ada);
  ada.controls = { forward: 1, right: 0.5 };
  scene.advance(3);
  const late = await scene.enter('Cy');
  const { id } = vehicleOf(ada);
  expect([ada, bo, late].map(({ view }) => view.vehicles.get(id).scale)).toEqual([2.2, 2.2, 2.2]);
});

test('a walker is stopped by a parked car with no correction, and passes through a frozen one', async () => {
  const scene = await yardScene([thing('car', [0.3, 6])]);
  const ada = await scene.enter('Ada', { link: 'far' });
  const bo = await scene.enter('Bo');
  ada.controls = { forward: 1 };
  scene.advance(4);
  expect(ada.view.me.position[2]).toBeCloseTo(3.63, 1);
  expect(ada.view.stats.corrections).toBe(0);

  await scene.board(bo);
  bo.hide();
  scene.advance(4);
  expect(vehiclesOf(ada)[0].frozen).toBe(true);
  expect(ada.view.me.position[2]).toBeGreaterThan(9);
});

test('a car that froze at speed can be boarded where it is drawn, which is past where it stopped', async () => {
  const scene = await yardScene([thing('car', [-4, 2])]);
  const [ada, bo] = [await scene.enter('Ada'), await scene.enter('Bo', { link: 'far' })];
  await scene.board(ada);
  ada.controls = { forward: 1 };
  scene.carry(ada, [-4, 0], { velocity: [0, 0, 28] });
  scene.advance(0.7);
  ada.line.isDown = true;
  ada.line.cut();
  scene.advance(1);
  const [car] = vehiclesOf(bo);
  scene.place(bo, [-4, car.position[2] + 5]);
  scene.advance(0.5);
  expect(distance(bo.view.me.position, scene.stateOf(ada).vehicle.position)).toBeGreaterThan(9);
  expect(await scene.board(bo)).toBeNull();
});

describe('in flight', () => {
  test('a plane waits out 20 s without its link, and the flight resumes', async () => {
    const { scene, ada, bo } = await pairInFlight();
    const { speed } = vehicleOf(ada);
    ada.line.isDown = true;
    ada.line.cut();
    scene.advance(1);
    const waitsAt = [...vehicleOf(bo).position];
    scene.advance(19);
    expect(vehicleOf(bo).frozen).toBe(true);
    expect(distance(vehicleOf(bo).position, waitsAt)).toBeLessThan(0.02);

    ada.line.isDown = false;
    ada.view.retryNow();
    scene.advance(1.5);
    expect(seatsOf(scene, ada, bo)).toEqual(['driver', 'passenger']);
    expect(vehicleOf(ada).speed).toBeGreaterThanOrEqual(speed - 1);
    expect(distance(vehicleOf(bo).position, waitsAt)).toBeGreaterThan(40);
  });

  test('the passenger of a dropped driver can take the wheel, and the driver comes back as the passenger', async () => {
    const { scene, ada, bo } = await pairInFlight();
    ada.line.cut();
    scene.advance(0.3);
    expect([bo.view.canTakeWheel, await scene.board(bo, vehicleOf(bo))]).toEqual([true, null]);
    bo.controls = { forward: 1 };
    scene.advance(3);
    expect(seatsOf(scene, ada, bo)).toEqual(['passenger', 'driver']);
    expect(vehicleOf(ada)).toMatchObject({ driver: bo.view.me.id, passenger: ada.view.me.id, frozen: false });
    expect(vehicleOf(ada).speed).toBeGreaterThan(40);
  });

  test('a passenger can get out of a frozen plane, and the fall does not kill', async () => {
    const { scene, ada, bo } = await pairInFlight();
    ada.hide();
    scene.advance(2);
    scene.exit(bo);
    expect(bo.view.me).toMatchObject({ vehicle: null });
    expect(bo.view.me.position[1]).toBeGreaterThan(30);
    const animations = new Set();
    bo.onFrame = () => animations.add(bo.view.me.animation);
    scene.advance(8);
    expect([...animations]).toEqual(['jump', 'idle']);
  });

  test('a frozen passenger rides along', async () => {
    const { scene, ada, bo } = await pairInFlight();
    bo.hide();
    scene.advance(8);
    bo.show();
    scene.advance(0.1);
    expect(distance(bo.view.me.position, ada.view.me.position)).toBeLessThan(20);
  });

  test('a crash kills both, removes the plane, and they respawn', async () => {
    const { scene, ada, bo } = await pairInFlight();
    const { id } = vehicleOf(ada);
    ada.controls = { forward: 1, climb: -1 };
    for (let tries = 0; tries < 60 && ada.view.me.vehicle; tries++) scene.advance(0.5);
    ada.controls = {};
    scene.advance(0.5);
    for (const { view } of [ada, bo]) {
      expect(view.me).toMatchObject({ vehicle: null, animation: 'death' });
      expect(view.vehicles.has(id)).toBe(false);
    }
    scene.advance(3);
    for (const { view } of [ada, bo]) expect(view.me.position).toEqual([0, GROUND, 0]);
  });
});

test('a plane is in view from 600 m, and a car from 300', async () => {
  const scene = await yardScene(
    [599, -601].map((z) => thing('plane', [0, z])).concat([299, -301].map((x) => thing('car', [x, 0]))),
  );
  const seen = vehiclesOf(await scene.enter('Ada')).map(({ kind, position }) => [kind, position[0] + position[2]]);
  expect(seen.sort()).toEqual([
    ['car', 299],
    ['plane', 599],
  ]);
});

test('walking input that is still on its way does not drive the car', async () => {
  const scene = await yardScene([thing('car', [-3, 12])]);
  const ada = await scene.enter('Ada', { link: 'far' });
  ada.steer = () => (ada.view.me.vehicle ? {} : { forward: 1, run: true });
  scene.advance(1);
  await scene.board(ada);
  scene.advance(2);
  expect(distance(vehicleOf(ada).position, [-3, GROUND, 12])).toBeLessThan(0.02);
});

test('a request that overtakes an exit is refused, not granted in vain', async () => {
  const { scene, ada, vehicle } = await pairBeside('car');
  await scene.board(ada);
  expect(await scene.board(ada, vehicle)).toBe('You have not got out yet.');
});

test.each(['car', 'plane'])('a %s of scale 4 can be boarded from behind', async (kind) => {
  const scene = await yardScene([thing(kind, [0, kind === 'car' ? 9 : 14], [4, 4, 4])]);
  expect(await scene.board(await scene.enter('Ada'))).toBeNull();
});

test('a plane flies on evenly through the step in which its driver gets out', async () => {
  const { scene, ada } = await pairInFlight();
  const { focus } = scene.room.players.get(ada.view.me.id);
  const moves = [];
  scene.press(ada, 'exit');
  for (let sends = 0; sends < 10; sends++) {
    const from = focus.state.position;
    scene.advance(0.05);
    moves.push(distance(from, focus.state.position));
  }
  expect(scene.stateOf(ada).seat).toBeNull();
  expect(Math.max(...moves)).toBeLessThan(3.05);
});

test('a passenger who presses Exit before they can see a crash survives it', async () => {
  const { scene, ada, bo } = await pairInFlight();
  bo.line.link = 'far';
  ada.controls = { forward: 1, climb: -1 };
  for (let tries = 0; tries < 1000 && scene.stateOf(bo).seat; tries++) scene.advance(0.02);
  expect([scene.stateOf(bo).walker.deadSteps > 0, bo.view.me.vehicle !== null]).toEqual([true, true]);
  scene.exit(bo);
  expect([ada, bo].map((player) => scene.stateOf(player).walker.deadSteps > 0)).toEqual([true, false]);
});

test('a plane that catches up with another nudges it, and neither crashes', async () => {
  const scene = await yardScene([thing('plane', [-6, 0]), thing('plane', [7, 0])]);
  const [ada, bo] = [await scene.enter('Ada'), await scene.enter('Bo')];
  for (const player of [ada, bo]) await scene.board(player);
  const flying = { y: 100, airborne: true, airspeed: 56, velocity: [0, 0, 56], calmSteps: 0 };
  ada.controls = { forward: 0.92 };
  bo.controls = { forward: 1 };
  scene.carry(ada, [0, 0], flying);
  scene.carry(bo, [0, 5], flying);
  let nearestM = 100;
  for (let sends = 0; sends < 200; sends++) {
    scene.advance(0.05);
    nearestM = Math.min(nearestM, distance(...[ada, bo].map((player) => scene.stateOf(player).vehicle.position)));
  }
  expect(nearestM).toBeLessThan(8);
  expect(seatsOf(scene, ada, bo)).toEqual(['driver', 'driver']);
});
