import { expect, test } from 'vitest';
import { distance } from './world.fixture.ts';
import { GROUND, thing, vehicleOf, vehiclesOf, yardScene } from './yard.fixture.ts';

const PAD = [0, 7];
/** Nothing here looks at how smoothly things are drawn. */
const PLAYER = { framesPerSecond: 20 };
const WATCHER = { ...PLAYER, predicts: false };

async function padScene(more = []) {
  const scene = await yardScene([thing('car', PAD), ...more]);
  const driver = await scene.enter('Ada', PLAYER);
  const bystander = await scene.enter('Bo', WATCHER);
  await scene.board(driver);
  const onPad = () => vehiclesOf(bystander).filter(({ position }) => distance(position, [0, GROUND, 7]) < 1);
  return { scene, driver, bystander, onPad };
}

test('a pad makes another once its vehicle has been over 25 m away for 5 s without a break', async () => {
  const { scene, driver, onPad } = await padScene();
  scene.carry(driver, [0, 31]);
  scene.advance(20);
  scene.carry(driver, [0, 33]);
  scene.advance(4);
  scene.carry(driver, [0, 31]);
  scene.carry(driver, [0, 33]);
  scene.advance(4.5);
  expect(onPad()).toHaveLength(0);
  scene.advance(0.5);
  expect(onPad()).toHaveLength(1);
  expect(vehiclesOf(driver)).toHaveLength(2);
});

test('a pad waits while someone stands on it, and tries every 2 s', async () => {
  const { scene, driver, bystander, onPad } = await padScene();
  scene.carry(driver, [0, 40]);
  scene.place(bystander, [4.9, 7]);
  scene.advance(11);
  expect(onPad()).toHaveLength(0);
  scene.place(bystander, [5.1, 7]);
  scene.advance(1);
  expect(onPad()).toHaveLength(0);
  scene.advance(1);
  expect(onPad()).toHaveLength(1);
});

test('a pad waits for a vehicle within 12 m, unless that one stands on its own pad', async () => {
  const { scene, driver, bystander, onPad } = await padScene([thing('car', [6, 7])]);
  scene.carry(driver, [0, 40]);
  scene.place(bystander, [9, 7]);
  await scene.board(
    bystander,
    vehiclesOf(bystander).find(({ driver }) => driver === null),
  );
  scene.carry(bystander, [11, 7]);
  scene.advance(10);
  expect(onPad()).toHaveLength(0);
  scene.carry(bystander, [6, 7]);
  scene.advance(2);
  expect(onPad()).toHaveLength(1);
});

test('taking a car, leaving it and taking the next, 50 times, never makes more than pads plus players', async () => {
  const scene = await yardScene([thing('car', PAD)]);
  const ada = await scene.enter('Ada', PLAYER);
  const taken = new Set();
  let most = 0;
  ada.onFrame = () => {
    most = Math.max(most, ada.view.vehicles.size);
  };
  for (let round = 0; round < 50; round++) {
    expect(await scene.board(ada)).toBeNull();
    taken.add(ada.view.me.vehicle);
    scene.carry(ada, [round * 4 - 100, 60]);
    scene.exit(ada);
    scene.place(ada, [0, 0]);
    scene.advance(5);
  }
  expect([taken.size, most]).toEqual([50, 2]);
});

test('a vehicle stays while either of its holders does, and goes with the last', async () => {
  const { scene, driver, bystander } = await padScene();
  const watcher = await scene.enter('Cy', WATCHER);
  await scene.board(bystander);
  const { id } = vehicleOf(driver);
  scene.carry(driver, [0, 60]);
  scene.exit(bystander);
  driver.view.leave();
  scene.advance(60);
  expect(watcher.view.vehicles.get(id)).toMatchObject({ driver: null, passenger: null });

  bystander.line.isDown = true;
  bystander.line.cut();
  scene.advance(44);
  expect(watcher.view.vehicles.has(id)).toBe(true);
  scene.advance(2);
  expect(watcher.view.vehicles.has(id)).toBe(false);
});

test('a vehicle that goes off the world is removed, and its pad makes another', async () => {
  const { scene, driver, onPad } = await padScene();
  const { id } = vehicleOf(driver);
  scene.carry(driver, [0, 1530]);
  driver.controls = { forward: 1 };
  for (let tries = 0; tries < 40 && driver.view.me.vehicle; tries++) scene.advance(0.25);
  driver.controls = {};
  scene.advance(0.5);
  expect([driver.view.me.vehicle, driver.view.vehicles.has(id)]).toEqual([null, false]);
  scene.advance(5);
  expect(onPad()).toHaveLength(1);
});

test.each([1, 2, 3])('whatever four players do, seats agree and vehicles stay bounded (seed %i)', async (seed) => {
  const objects = [thing('car', PAD), thing('car', [-6, 0]), thing('plane', [10, -8])];
  const scene = await yardScene(objects, { seed });
  const { random } = scene.harness;
  const pick = (items) => items[Math.floor(random() * items.length)];
  const players = [];
  for (const link of ['lan', 'wifi', 'far', 'mobile']) {
    players.push(await scene.enter(link, { ...(link === 'lan' ? WATCHER : PLAYER), link }));
  }
  let boardings = 0;
  const deeds = [
    (player) => player.view.board(pick(vehiclesOf(player))?.id ?? 0),
    (player) => player.view.board(player.view.me.vehicle ?? player.view.boardable?.id ?? 0),
    (player) => scene.press(player, 'exit'),
    (player) => Object.assign(player, { controls: { forward: pick([1, 0, -1]), right: pick([1, 1, -1]) } }),
    (player) => scene.stateOf(player).seat ?? scene.place(player, [2, -2]),
    (player) => random() < 0.2 && player.line.cut(),
  ];
  for (let round = 0; round < 400; round++) {
    pick(deeds)(pick(players));
    scene.advance(random() * 0.3);
    const seated = [...scene.room.collections.roster].filter(([, { seat }]) => seat);
    expect(new Set(seated.map(([, { seat, body }]) => `${seat} ${body}`)).size).toBe(seated.length);
    expect(players[0].view.vehicles.size).toBeLessThanOrEqual(objects.length + players.length);
    boardings += seated.length;
  }
  for (const player of players) player.controls = {};
  scene.advance(5);

  expect(boardings).toBeGreaterThan(100);
  for (const player of players) {
    const { seat } = scene.stateOf(player);
    expect(player.view.me.vehicle !== null).toBe(seat !== null);
    if (seat) expect(vehicleOf(player)[seat]).toBe(player.view.me.id);
    for (const other of players.filter((candidate) => candidate !== player)) {
      expect(other.view.players.get(player.view.me.id).vehicle).toBe(player.view.me.vehicle);
    }
  }
});
