import { describe, expect, test } from 'vitest';
import { Worlds } from '../site/worlds.ts';
import { inOrderOfId, memoryStore } from '../store/memory-store.ts';
import { newWorld } from '../store/new-world.ts';
import { flatTerrain } from '../terrain/terrain.ts';
import { distance, island, worldScene } from './world.fixture.ts';

const othersOf = (player) => [...player.view.players.values()];
const namesSeenBy = (player) => othersOf(player).map(({ name }) => name);

async function pair() {
  const scene = await worldScene();
  return { scene, ada: await scene.enter('Ada'), bo: await scene.enter('Bo') };
}

test('a client gets the ground, the spawn point and every object exactly', async () => {
  const { view } = await (await worldScene({ data: island })).enter('Ada');
  expect(view.terrain.heights.every((height, index) => height === island.terrain.heights[index])).toBe(true);
  expect(view.spawn).toEqual(island.spawn);
  expect([...view.objects.values()]).toEqual(inOrderOfId(island.objects));
  expect(view.me).toMatchObject({ name: 'Ada', avatar: 'fox', position: island.spawn.position, yaw: 0 });
});

test('people who arrive together stand apart, on the ground', async () => {
  const { ada, bo } = await pair();
  expect(distance(ada.view.me.position, bo.view.me.position)).toBeGreaterThan(1);
  expect(bo.view.me.position[1]).toBeCloseTo(island.spawn.position[1]);
});

test('where the spawn point is a narrow pillar, nobody arrives beside it in the air', async () => {
  const pillar = { id: 'pillar', asset: 'block', position: [0, 2, 0], rotation: [0, 0, 0], scale: [1, 20, 1] };
  const spawn = { position: [0, 22, 0], yaw: 0 };
  const scene = await worldScene({ data: { terrain: flatTerrain(), spawn, objects: [pillar] } });
  await scene.enter('Ada');
  expect((await scene.enter('Bo')).view.me.position).toEqual(spawn.position);
});

test.each([
  [{ forward: 1 }, 'walk', 3],
  [{ forward: 1, run: true }, 'run', 7],
  [{ wave: true }, 'wave', 0],
  [{ dance: true }, 'dance', 0],
])('a player who holds %j is seen to %s', async (controls, animation, speed) => {
  const { scene, ada, bo } = await pair();
  ada.controls = controls;
  scene.advance(1);
  for (const figure of [ada.view.me, othersOf(bo)[0]]) {
    expect(figure).toMatchObject({ animation, inView: true, status: 'online' });
    expect(figure.speed).toBeCloseTo(speed, 0);
  }
});

test('players pass through each other', async () => {
  const { scene, ada, bo } = await pair();
  const [x, , z] = bo.view.me.position.map((coordinate, axis) => coordinate - ada.view.me.position[axis]);
  ada.controls = { forward: 1, look: Math.atan2(x, z) };
  const gaps = [];
  ada.onFrame = () => gaps.push(distance(ada.view.me.position, bo.view.me.position));
  scene.advance(1);
  expect(Math.min(...gaps)).toBeLessThan(0.05);
  expect(gaps.at(-1)).toBeGreaterThan(1);
});

test('values out of range give no speed', async () => {
  const { scene, ada } = await pair();
  ada.controls = { forward: 1000, right: 1000, run: 5, look: Math.PI / 4 };
  scene.advance(1);
  const from = scene.authorityOf(ada).position;
  scene.advance(2);
  expect(distance(scene.authorityOf(ada).position, from)).toBeCloseTo(14, 0);
});

test('someone out of view is still in the roster, with a coarse position', async () => {
  const { scene, ada, bo } = await pair();
  const player = scene.room.players.get(ada.view.me.id);
  const walker = { ...player.state.walker, position: [301, 200, -199], teleports: 1, deadSteps: 180 };
  player.state = { ...player.state, walker };
  scene.advance(2.2);
  const [seen] = othersOf(bo);
  expect(seen).toMatchObject({ name: 'Ada', inView: false });
  expect([seen.position[0], seen.position[2]]).toEqual([300, -200]);
  scene.advance(2);
  expect(seen.inView).toBe(true);
  expect(distance(seen.position, island.spawn.position)).toBeLessThan(0.02);
});

test('a client that does not predict sees itself as others do', async () => {
  const scene = await worldScene();
  const bot = await scene.enter('Bot', { predicts: false });
  bot.controls = { forward: 1 };
  scene.advance(2);
  bot.controls = {};
  scene.advance(1);
  expect(bot.view.me.position[2]).toBeGreaterThan(island.spawn.position[2] + 5);
  expect(distance(bot.view.me.position, scene.authorityOf(bot).position)).toBeLessThan(0.01);
});

describe('a player is in the world exactly once', () => {
  test('after a cut link, through which they are marked as dropped and stand still', async () => {
    const { scene, ada, bo } = await pair();
    ada.controls = { forward: 1, run: true };
    scene.advance(1);
    ada.line.cut();
    scene.advance(0.7);
    expect(othersOf(bo)).toMatchObject([{ name: 'Ada', status: 'dropped', animation: 'idle' }]);
    scene.advance(2);
    expect(othersOf(bo)).toMatchObject([{ name: 'Ada', status: 'online', animation: 'run' }]);
  });

  test('after a reload with the old socket half open, where they stood', async () => {
    const { scene, ada, bo } = await pair();
    ada.controls = { forward: 1 };
    scene.advance(2);
    ada.controls = {};
    scene.advance(1);
    ada.line.silence();
    ada.view.leave();
    const reloaded = await scene.enter('Ada', { token: ada.view.token });
    expect([namesSeenBy(reloaded), namesSeenBy(bo)]).toEqual([['Bo'], ['Ada']]);
    expect(distance(reloaded.view.me.position, ada.view.me.position)).toBeLessThan(0.001);
  });

  test('after a restart in which players swap ids and the world changes', async () => {
    const { scene, ada, bo } = await pair();
    const wall = { id: 'wall', asset: 'block', position: [0, 2, 5], rotation: [0, 0, 0], scale: [20, 5, 1] };
    const store = memoryStore();
    const spawn = { position: [0, 2, 0], yaw: 0 };
    await store.createWorld('main', newWorld({ terrain: flatTerrain(), spawn, objects: [wall] }));
    scene.worlds = new Worlds({ store, clock: scene.harness.clock });
    ada.line.isDown = true;
    scene.harness.restartHost();
    await scene.harness.advanceAsync(2000);
    ada.line.isDown = false;
    await scene.harness.advanceAsync(8000);
    expect([ada.view.me, bo.view.me]).toMatchObject([
      { id: 2, name: 'Ada' },
      { id: 1, name: 'Bo' },
    ]);
    expect([namesSeenBy(ada), namesSeenBy(bo)]).toEqual([['Bo'], ['Ada']]);

    ada.controls = { forward: 1 };
    scene.advance(4);
    expect([...ada.view.objects.keys()]).toEqual(['wall']);
    expect(ada.view.me.position[2]).toBeCloseTo(4.15, 1);
    expect(ada.view.stats.corrections).toBe(0);
  });

  test('after ten minutes in a hidden tab, and is current in the first frame back', async () => {
    const { scene, ada, bo } = await pair();
    ada.hide();
    scene.advance(595);
    bo.controls = { forward: 1 };
    scene.advance(4);
    bo.controls = {};
    scene.advance(1);
    expect(othersOf(bo)).toMatchObject([{ name: 'Ada', status: 'online' }]);
    ada.view.update(() => ({}));
    expect(ada.view.connection).toBe('online');
    expect(distance(othersOf(ada)[0].position, bo.view.me.position)).toBeLessThan(0.02);
  });
});

test('someone who leaves is gone at once', async () => {
  const { scene, ada, bo } = await pair();
  ada.view.leave();
  scene.advance(0.2);
  expect(othersOf(bo)).toEqual([]);
});

test('an unknown world is refused by name', async () => {
  const { view } = await (await worldScene()).enter('Ada', { world: 'atlantis' });
  expect(view.closeReason).toEqual({ code: 'refused', message: 'There is no world named "atlantis" on this server.' });
});

describe('names', () => {
  test.each([
    ['  Ada \n\t Lovelace\0 ', 'Ada Lovelace'],
    ['\u202eevil\u2066', 'evil'],
    ['<b>"x"</b>', '<b>"x"</b>'],
    ['\u200b \u3164\u2800', 'Guest'],
    ['👩‍👩‍👧'.repeat(24), '👩‍👩‍👧'.repeat(24)],
    ['می\u200cخواهم', 'می\u200cخواهم'],
  ])('%j is shown as %j', async (given, shown) => {
    expect((await (await worldScene()).enter(given, { predicts: false })).view.me.name).toBe(shown);
  });

  test('one past the limit is refused, and the limit is named', async () => {
    const { view } = await (await worldScene()).enter('x'.repeat(25));
    expect(view.closeReason.message).toBe('A name can have at most 24 characters.');
  });
});

test('a newcomer has a position even before a frame is drawn', async () => {
  const scene = await worldScene();
  const ada = await scene.enter('Ada');
  ada.hide();
  await scene.enter('Bo');
  expect(distance(othersOf(ada)[0].position, island.spawn.position)).toBeLessThan(4);
});
