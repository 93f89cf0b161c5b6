import { describe, expect, test, vi } from 'vitest';
import { cubeModel } from '../site/cube-model.fixture.ts';
import { Denial } from '../site/denial.ts';
import { at, OWNER, workshopScene } from './workshop.fixture.ts';
import { distance } from './world.fixture.ts';
import { GROUND, seenBy, thing, vehicleOf, vehiclesOf } from './yard.fixture.ts';

async function pair(options) {
  const scene = await workshopScene(options);
  const [ada, bo] = [await scene.builder('Ada'), await scene.enter('Bo')];
  scene.place(ada, [50, 50]);
  scene.place(bo, [0, 0]);
  scene.advance(0.5);
  return { scene, ada, bo };
}

/** Walks along +Z, and gives how far they got. */
function walk(scene, player, seconds = 3) {
  player.controls = { forward: 1 };
  scene.advance(seconds);
  player.controls = {};
  scene.advance(0.5);
  return player.view.me.position[2];
}

test('another player sees each edit, and collides with it without a correction', async () => {
  const { scene, ada, bo } = await pair();
  const { corrections } = bo.view.stats;
  const id = await scene.put(ada, { asset: 'block', position: at(0, 3), scale: [9, 3, 1], tint: '#FF8800' });
  expect(scene.seenBy(bo)[id]).toEqual({ ...thing('block', [0, 3], [9, 3, 1]), id, tint: '#ff8800' });
  expect(walk(scene, bo)).toBeCloseTo(2.15, 1);

  await scene.edit(ada, { update: [{ id, position: at(0, 6) }] });
  expect(walk(scene, bo)).toBeCloseTo(5.15, 1);
  await scene.edit(ada, { update: [{ id, collision: 'none', tint: null }] });
  expect(scene.seenBy(bo)[id]).toEqual({ ...thing('block', [0, 6], [9, 3, 1]), id, collision: 'none' });
  expect(walk(scene, bo)).toBeGreaterThan(12);
  expect(bo.view.stats.corrections).toBe(corrections);
});

test('an edit is neither shown nor answered until the store has it', async () => {
  const { scene, ada, bo } = await pair();
  const commitEdit = scene.store.commitEdit.bind(scene.store);
  let finish = null;
  scene.store.commitEdit = (...args) => new Promise((resolve) => (finish = () => resolve(commitEdit(...args))));
  let receipt = null;
  ada.view.edit({ place: [{ asset: 'block', position: at(0, 9) }] }).then((answer) => (receipt = answer));
  await scene.harness.advanceAsync(3000);
  expect([receipt, scene.seenBy(ada), scene.seenBy(bo)]).toEqual([null, {}, {}]);
  expect(walk(scene, bo, 1)).toBeGreaterThan(2);

  finish();
  await scene.harness.advanceAsync(300);
  expect(Object.keys(scene.seenBy(bo))).toEqual(receipt.ids);
});

describe('when a write fails', () => {
  const block = { asset: 'block', position: at(0, 9) };

  test('the builder is told, nobody sees it, and the next one works', async () => {
    const { scene, ada, bo } = await pair();
    scene.store.commitEdit = () => Promise.reject(new Denial('storage', "The server's disk is full."));
    await expect(scene.put(ada, block)).rejects.toThrow("The change was not saved. The server's disk is full.");
    expect([scene.seenBy(ada), scene.seenBy(bo), scene.errors.length]).toEqual([{}, {}, 1]);
    delete scene.store.commitEdit;
    expect(await scene.edit(ada, { place: [block] })).toMatchObject({ edit: 1 });
  });

  test('but went through, all are shown what is stored', async () => {
    const { scene, ada, bo } = await pair();
    const commitEdit = scene.store.commitEdit.bind(scene.store);
    scene.store.commitEdit = (...args) => commitEdit(...args).then(() => Promise.reject(new Error('/secret/path')));
    const id = await scene.put(ada, block);
    expect(Object.keys(scene.seenBy(bo))).toEqual([id]);

    scene.store.loadWorld = () => Promise.reject(new Error('gone'));
    await expect(scene.put(ada, block)).rejects.toThrow('cannot reach its storage');
    delete scene.store.loadWorld;
    delete scene.store.commitEdit;
    await scene.put(ada, block);
    expect(Object.keys(await scene.stored())).toHaveLength(3);
    expect(scene.seenBy(bo)).toEqual(await scene.stored());
  });

  test('and goes through late, the next edit is not mistaken for it', async () => {
    const { scene, ada, bo } = await pair();
    const commitEdit = scene.store.commitEdit.bind(scene.store);
    let landLate = async () => {};
    scene.store.commitEdit = async (...args) => {
      landLate = () => commitEdit(...args);
      throw new Error('The commit timed out.');
    };
    await expect(scene.put(ada, block)).rejects.toThrow('not saved');
    delete scene.store.commitEdit;
    await landLate();
    await expect(scene.put(ada, { ...block, asset: 'ramp' })).rejects.toThrow('not saved');
    expect(Object.values(scene.seenBy(bo))).toMatchObject([{ asset: 'block' }]);
  });
});

describe('an edit that is under way when the server goes', () => {
  test.each([
    ['was stored', (commit) => commit()],
    ['was not stored', () => {}],
  ])('and %s is answered by the next one, and applied once', async (_, beforeCrash) => {
    const { scene, ada, bo } = await pair();
    const commitEdit = scene.store.commitEdit.bind(scene.store);
    scene.store.commitEdit = async (...args) => {
      delete scene.store.commitEdit;
      await beforeCrash(() => commitEdit(...args));
      scene.harness.restartHost();
      throw new Error('The process ended.');
    };
    const { edit, ids } = await scene.edit(ada, { place: [{ asset: 'block', position: at(0, 9) }] });
    await scene.harness.advanceAsync(3000);
    expect([edit, Object.keys(await scene.stored()), Object.keys(scene.seenBy(bo))]).toEqual([1, ids, ids]);
  });
});

test("a visitor's edit is refused until everyone may build, and a revoked link stops at once", async () => {
  const { scene, ada, bo } = await pair();
  const block = { asset: 'block', position: at(0, 9) };
  await expect(scene.put(bo, block)).rejects.toThrow('Only builders may do this.');
  const told = vi.fn();
  ada.view.onLinkRevoked(told);
  await scene.site(({ permissions }) => permissions.revokeLink(OWNER, ada.link.id));
  await expect(scene.put(ada, block)).rejects.toThrow('has been revoked');
  expect([scene.seenBy(ada), scene.seenBy(bo), await scene.stored()]).toEqual([{}, {}, {}]);
  expect(await scene.settle(ada.view.askRole())).toBe('visitor');
  expect(told).toHaveBeenCalledOnce();

  await scene.site(({ permissions }) => permissions.changeSettings(OWNER, { everyoneBuilds: true }));
  await scene.put(bo, block);
  expect([ada.view.objects.size, ada.view.settings.everyoneBuilds]).toEqual([1, true]);
});

test('a builder is frozen, with their plane, and goes on following the others', async () => {
  const { scene, ada, bo } = await pair({ objects: [thing('plane', [50, 55])] });
  await scene.board(ada);
  ada.controls = { forward: 1 };
  scene.advance(7);
  ada.isBuilding = true;
  scene.advance(1.5);
  const waitingAt = [...vehicleOf(ada).position];
  walk(scene, bo, 10);
  expect(scene.stateOf(ada).vehicle.airborne).toBe(true);
  expect(distance(vehicleOf(ada).position, waitingAt)).toBeLessThan(0.05);
  expect(distance(seenBy(ada, bo).position, bo.view.me.position)).toBeLessThan(4);

  ada.isBuilding = false;
  scene.advance(2);
  expect(distance(vehicleOf(ada).position, waitingAt)).toBeGreaterThan(40);
});

describe('nobody is trapped', () => {
  test('by a block put on them, even while they are away', async () => {
    const { scene, ada, bo } = await pair();
    bo.hide();
    await scene.put(ada, { asset: 'block', position: at(0, 0), scale: [6, 6, 6] });
    bo.show();
    bo.controls = { forward: 1 };
    scene.advance(5);
    expect(distance(bo.view.me.position, at(0, 0))).toBeGreaterThan(5);
  });

  test.each(['mesh', 'hull'])('by a closed upload that collides as a %s', async (collision) => {
    const { scene, ada, bo } = await pair();
    const { id: asset } = await scene.upload(cubeModel());
    await scene.put(ada, { asset, position: at(0, 0), scale: [0.8, 0.8, 0.8], collision });
    scene.advance(1);
    const [x, , z] = bo.view.me.position;
    expect(Math.max(Math.abs(x), Math.abs(z))).toBeGreaterThan(4);
  });

  test('and nobody is thrown out of a shed with an open side, nor by a nudge', async () => {
    const { scene, ada, bo } = await pair();
    const { id: asset } = await scene.upload(cubeModel({ without: ['back', 'bottom'] }));
    const id = await scene.put(ada, { asset, position: at(0, 0), scale: [0.8, 0.8, 0.8] });
    await scene.put(ada, { asset: 'block', position: at(0, -4), scale: [9, 9, 1] });
    await scene.edit(ada, { update: [{ id, position: at(0, 0.5) }] });
    expect(walk(scene, bo)).toBeCloseTo(4.15, 1);
  });

  test('by walls: they can ask to go back to the spawn point', async () => {
    const { scene, ada } = await pair();
    expect(await scene.settle(ada.view.respawn())).toBeNull();
    scene.advance(0.3);
    expect(distance(ada.view.me.position, at(0, 0))).toBeLessThan(0.1);
  });

  test('by a spawn point high in the air', async () => {
    const { scene, ada } = await pair();
    await scene.edit(ada, { spawn: { position: [9, 90, 9], yaw: 1 } });
    const cy = await scene.enter('Cy');
    scene.advance(3);
    expect(cy.view.spawn).toEqual({ position: [9, 90, 9], yaw: 1 });
    expect(cy.view.me.animation).toBe('idle');
    expect(distance(cy.view.me.position, at(9, 9))).toBeLessThan(0.1);
  });
});

test('an upload is fitted to 2.5 m when placed, and a late joiner collides with it too', async () => {
  const { scene, ada } = await pair();
  const { id: asset } = await scene.upload(cubeModel({ size: 10_000 }));
  const id = await scene.put(ada, { asset, position: at(0, 6) });
  const cy = await scene.enter('Cy');
  scene.place(cy, [0, 0]);
  scene.advance(0.5);
  const { corrections } = cy.view.stats;
  expect(scene.seenBy(cy)[id].scale).toEqual([0.00025, 0.00025, 0.00025]);
  expect(walk(scene, cy)).toBeCloseTo(6 - 1.25 - 0.35, 1);
  expect(cy.view.stats.corrections).toBe(corrections);
});

test('a new or moved pad gets a vehicle at once, and a deleted one leaves its driver driving', async () => {
  const { scene, ada, bo } = await pair();
  const { id: asset } = await scene.upload(cubeModel(), { kind: 'car' });
  const id = await scene.put(ada, { asset, position: at(0, 30), scale: [2, 2, 2], tint: '#00ff00' });
  scene.advance(0.3);
  expect(vehiclesOf(bo)).toMatchObject([{ kind: 'car', scale: 2, model: asset, tint: '#00ff00' }]);
  await scene.edit(ada, { update: [{ id, position: at(0, 7) }] });
  scene.advance(0.5);
  expect(vehiclesOf(bo).map(({ position }) => position.map(Math.round))).toEqual([[0, GROUND, 7]]);

  await scene.board(bo);
  await scene.edit(ada, { remove: [id] });
  bo.controls = { forward: 1 };
  scene.advance(12);
  expect(vehiclesOf(bo)).toEqual([vehicleOf(bo)]);
  bo.view.leave();
  scene.advance(1);
  expect(vehiclesOf(ada)).toEqual([]);
});

test('of pads in one place only one has a vehicle, and a row that moves along keeps all of its own', async () => {
  const { scene, ada, bo } = await pair();
  const heap = await scene.edit(ada, { place: Array(50).fill({ asset: 'car', position: at(0, 30) }) });
  scene.advance(12);
  expect(vehiclesOf(bo)).toHaveLength(1);

  const row = (shift) => ({ update: heap.ids.map((id, index) => ({ id, position: at(3 * (index + shift), 30) })) });
  await scene.edit(ada, row(0));
  await scene.edit(ada, row(1));
  scene.advance(0.3);
  expect(vehiclesOf(bo)).toHaveLength(50);
});

test('a view tells which objects changed since a revision, or that it no longer knows', async () => {
  const { scene, ada } = await pair();
  const place = Array.from({ length: 200 }, (_, x) => ({ asset: 'block', position: at(x, 99) }));
  for (let round = 0; round < 41; round++) await scene.site(({ edits }) => edits.apply(OWNER, { place }));
  scene.advance(0.5);
  const revision = ada.view.objectsRevision;
  const id = await scene.put(ada, place[0]);
  expect([ada.view.objectsChangedSince(revision), ada.view.objectsChangedSince(0)]).toEqual([[id], null]);
});
