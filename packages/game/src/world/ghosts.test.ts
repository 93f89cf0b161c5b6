import { expect, test } from 'vitest';
import { sampleTerrain } from '../terrain/terrain.ts';
import { at, workshopScene } from './workshop.fixture.ts';
import { distance } from './world.fixture.ts';
import { thing } from './yard.fixture.ts';

const HOUR_MS = 3_600_000;
const ghostsSeenBy = ({ view }) => [...view.ghosts.values()];

async function ghostScene(options) {
  const scene = await workshopScene(options);
  const [ada, bo] = [await scene.enter('Ada'), await scene.enter('Bo')];
  scene.place(ada, [20, 30], { yaw: 1 });
  scene.advance(0.5);
  const leave = async (player) => {
    player.view.leave();
    await scene.harness.advanceAsync(500);
  };
  return { scene, ada, bo, leave };
}

test('a player who leaves becomes a ghost, which goes when they return and start there', async () => {
  const { scene, ada, bo, leave } = await ghostScene();
  await leave(ada);
  expect(ghostsSeenBy(bo)).toMatchObject([{ name: 'Ada', avatar: 'fox', position: at(20, 30) }]);
  const { me } = (await scene.enter('Ada')).view;
  expect([distance(me.position, at(20, 30)), me.yaw]).toEqual([expect.closeTo(0, 1), expect.closeTo(1, 1)]);
  expect(ghostsSeenBy(bo)).toEqual([]);
});

test("there is one for an identity, made when its last session's hold ends", async () => {
  const { scene, ada, bo, leave } = await ghostScene();
  await leave(await scene.enter('Second tab', { secret: 'secret of Ada' }));
  ada.line.isDown = true;
  ada.line.cut();
  scene.advance(44);
  expect(ghostsSeenBy(bo)).toEqual([]);
  scene.advance(2);
  expect(ghostsSeenBy(bo)).toMatchObject([{ name: 'Ada', position: at(20, 30) }]);
});

test('its 24 hours are counted across restarts, and then its record goes too', async () => {
  const { scene, ada, bo, leave } = await ghostScene();
  await leave(ada);
  scene.skippedMs = 24 * HOUR_MS - 60_000;
  await scene.restart();
  scene.advance(40);
  expect(ghostsSeenBy(bo)).toMatchObject([{ name: 'Ada', position: at(20, 30) }]);
  scene.advance(20);
  expect(ghostsSeenBy(bo)).toEqual([]);

  await scene.restart();
  expect(await scene.store.listPlayers('main', { since: 0, limit: 9 })).toMatchObject([{ name: 'Bo' }]);
  expect(distance((await scene.enter('Ada')).view.me.position, at(0, 0))).toBeLessThan(4);
});

test('one who leaves in flight stays where they last stood', async () => {
  const { scene, ada, bo, leave } = await ghostScene({ objects: [thing('plane', [20, 36])] });
  await scene.board(ada);
  ada.controls = { forward: 1, climb: 1 };
  scene.advance(9);
  scene.exit(ada);
  await leave(ada);
  expect(ghostsSeenBy(bo)).toMatchObject([{ position: at(20, 30) }]);
});

test('the last to leave a world finds their place again at once', async () => {
  const { scene, ada, bo, leave } = await ghostScene();
  await leave(bo);
  ada.view.leave();
  const { view } = await scene.enter('Ada');
  expect(distance(view.me.position, at(20, 30))).toBeLessThan(0.05);
});

test('those who are here are stored every 30 s, in case of a crash', async () => {
  const { scene } = await ghostScene();
  await scene.harness.advanceAsync(30_000);
  const stored = await scene.store.listPlayers('main', { since: 0, limit: 9 });
  expect(stored.find(({ name }) => name === 'Ada').position).toEqual(at(20, 30));
});

test('a world keeps the latest 1,000', async () => {
  const scene = await workshopScene();
  for (let count = 0; count < 1005; count++) {
    const record = { identity: `${count}`, name: 'Old', avatar: '', position: at(9, 9), yaw: 0, seenAt: count - 2000 };
    await scene.store.savePlayers('main', [record]);
  }
  const [ada, { view }] = [await scene.enter('Ada'), await scene.enter('Bo')];
  ada.view.leave();
  scene.advance(1);
  expect([view.ghosts.size, view.ghosts.has('5'), view.ghosts.has('6')]).toEqual([1000, false, true]);
  await scene.harness.advanceAsync(120_000);
  expect(await scene.store.listPlayers('main', { since: -9999, limit: 9999 })).toHaveLength(1001);
});

test('one who closes their tab and is back before the hold ends starts there, and leaves the newer place', async () => {
  const { scene, ada, bo, leave } = await ghostScene();
  ada.line.isDown = true;
  ada.line.cut();
  const back = await scene.enter('Ada');
  expect(distance(back.view.me.position, at(20, 30))).toBeLessThan(0.05);
  scene.place(back, [-9, 9]);
  scene.advance(0.5);
  await leave(back);
  scene.advance(45);
  expect(ghostsSeenBy(bo)).toMatchObject([{ position: at(-9, 9) }]);
});

test('after a restart a driver stands beside where their car was', async () => {
  const { scene, ada } = await ghostScene({ objects: [thing('car', [20, 34])] });
  await scene.board(ada);
  ada.controls = { forward: 1 };
  scene.advance(3);
  ada.controls = {};
  const { position } = scene.room.players.get(ada.view.me.id).state.vehicle;
  expect(distance(position, at(20, 30))).toBeGreaterThan(20);
  await scene.restart();
  expect(ada.view.me).toMatchObject({ vehicle: null, animation: 'idle' });
  expect(distance(ada.view.me.position, position)).toBeLessThan(3);
});

async function flightScene(options = {}) {
  const { scene, ada } = await ghostScene({ ...options, objects: [thing('plane', [20, 36])] });
  await scene.board(ada);
  ada.controls = { forward: 1, climb: 1 };
  const planeAt = () => scene.room.players.get(ada.view.me.id).state.vehicle.position;
  return { scene, ada, planeAt };
}

test('after a restart a pilot stands on the ground below, and does not fall there', async () => {
  const { scene, ada, planeAt } = await flightScene();
  scene.advance(9);
  const [x, y, z] = planeAt();
  expect(y).toBeGreaterThan(20);
  ada.controls = {};
  await scene.restart();
  expect(ada.view.me.vehicle).toBeNull();
  expect(distance(ada.view.me.position, at(x, z))).toBeLessThan(8);
  const [stored] = (await scene.store.listPlayers('main', { since: 0, limit: 9 })).filter(({ name }) => name === 'Ada');
  expect(stored.position[1]).toBeCloseTo(at(x, z)[1], 1);
});

test('after a restart a pilot who was over the sea stands on the last land that they passed', async () => {
  const shoreZ = 150;
  const terrain = sampleTerrain(257, 8, (_, z) => (z < shoreZ ? at(0, 0)[1] : -20));
  const { scene, ada, planeAt } = await flightScene({ terrain });
  scene.advance(12);
  expect(planeAt()[2]).toBeGreaterThan(shoreZ + 100);
  ada.controls = {};
  await scene.restart();
  const [, y, z] = ada.view.me.position;
  expect([y, z < shoreZ, z > shoreZ - 70]).toEqual([expect.closeTo(at(0, 0)[1], 1), true, true]);
});
