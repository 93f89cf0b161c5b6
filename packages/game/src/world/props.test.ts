import { expect, test, vi } from 'vitest';
import { JoltProps } from '../physics/jolt-props.ts';
import { MAX_LOCAL_PROPS } from '../replica/prop-prediction.ts';
import { cubeModel } from '../site/cube-model.fixture.ts';
import { drawn, prop } from './props.fixture.ts';
import { workshopScene } from './workshop.fixture.ts';
import { distance, OWNER_KEY } from './world.fixture.ts';
import { GROUND } from './yard.fixture.ts';

const WATCHER = { predicts: false, framesPerSecond: 20 };
const BUILDER = { ...WATCHER, key: OWNER_KEY };
const poseOf = ({ view }, { id }) => [view.props.get(id).position, view.props.get(id).rotation];

function walk(scene, player, seconds, controls = {}) {
  player.controls = { forward: 1, ...controls };
  scene.advance(seconds);
  player.controls = {};
}

function bytesInASecond(scene, { view }) {
  const before = view.stats.bytesIn;
  scene.advance(1);
  return view.stats.bytesIn - before;
}

test('a prop at rest costs no bytes, and is where it lies for the far and the late, until it is reset', async () => {
  const crate = prop('crate', [0, 0, 2]);
  const scene = await workshopScene({ objects: [crate] });
  const [owner, far] = await Promise.all([scene.enter('Owner', BUILDER), scene.enter('Far', WATCHER)]);
  scene.place(owner, [0, 0]);
  scene.place(far, [900, 0]);
  scene.advance(3);
  const quiet = Math.min(bytesInASecond(scene, far), bytesInASecond(scene, far));
  expect(far.view.props.size).toBe(0);

  walk(scene, owner, 1);
  expect(bytesInASecond(scene, far)).toBeGreaterThan(quiet + 10);
  scene.advance(2);
  expect(Math.min(bytesInASecond(scene, far), bytesInASecond(scene, far))).toBeLessThanOrEqual(quiet);
  const late = await scene.enter('Late', WATCHER);
  expect(drawn(owner, crate)[2]).toBeGreaterThan(3.5);
  expect([poseOf(far, crate), poseOf(late, crate)]).toEqual([poseOf(owner, crate), poseOf(owner, crate)]);
  expect(far.view.props.get(crate.id).moved).toBe(false);
  expect((await scene.stored())[crate.id]).toEqual(crate);

  expect(await scene.settle(far.view.resetProps())).toMatch('Only builders');
  expect(far.view.props.size).toBe(1);
  expect(await scene.settle(owner.view.resetProps())).toBeNull();
  scene.advance(0.3);
  expect([owner, far, late].map(({ view }) => view.props.size)).toEqual([0, 0, 0]);
});

test('a prop hangs where it is placed, falls when its support goes, and goes home when it is edited', async () => {
  const block = prop('block', [5, 0, 5]);
  const [lower, upper, hanging] = [prop('crate', [5, 1, 5]), prop('crate', [5, 2, 5]), prop('ball', [9, 4, 9])];
  const scene = await workshopScene({ objects: [block, lower, upper, hanging] });
  const owner = await scene.enter('Owner', BUILDER);
  await scene.edit(owner, { update: [{ id: block.id, tint: '#ff0000' }] });
  scene.advance(1.5);
  expect(owner.view.props.size).toBe(0);

  await scene.edit(owner, { remove: [block.id] });
  scene.advance(2);
  expect([...owner.view.props.keys()].sort()).toEqual([lower.id, upper.id]);
  expect(drawn(owner, lower)[1]).toBeCloseTo(GROUND + 0.5, 1);
  expect(drawn(owner, upper)[1]).toBeCloseTo(GROUND + 1.5, 1);

  await scene.edit(owner, { update: [{ id: lower.id, position: [20, GROUND + 3, 5] }] });
  scene.advance(2);
  expect([...owner.view.props.keys()]).toEqual([upper.id]);
  expect(drawn(owner, upper)[1]).toBeCloseTo(GROUND + 0.5, 1);

  await scene.edit(owner, { remove: [upper.id] });
  scene.advance(0.1);
  expect([owner.view.props.size, scene.room.collections.restingProps.get(upper.id)]).toEqual([0, undefined]);
});

test('a prop lands on an upload', async () => {
  const [block, crate] = [prop('block', [20, 10.2, 20]), prop('crate', [20, 11.2, 20])];
  const scene = await workshopScene({ objects: [block, crate] });
  const owner = await scene.enter('Owner', BUILDER);
  const { id: asset } = await scene.upload(cubeModel());
  await scene.put(owner, { asset, position: [20, GROUND + 0.2, 20], scale: [1, 1, 1] });
  await scene.edit(owner, { remove: [block.id] });
  scene.advance(1.5);
  expect(drawn(owner, crate)[1]).toBeCloseTo(GROUND + 10.7, 1);
});

test('of 210 props that fall round a player only the limit run in their client, and a reset returns all', async () => {
  const slab = prop('block', [0, 2, 0], { scale: [8, 0.5, 8] });
  const crates = Array.from({ length: 210 }, (_, index) => {
    const place = [((index % 15) - 7) / 2, 2.5, (Math.floor(index / 15) - 6.5) / 2];
    return prop('crate', place, { scale: [0.25, 0.25, 0.25] });
  });
  const scene = await workshopScene({ objects: [slab, ...crates] });
  const owner = await scene.enter('Owner', { key: OWNER_KEY, framesPerSecond: 20 });
  const forecasts = vi.spyOn(JoltProps.prototype, 'forecast');
  await scene.edit(owner, { remove: [slab.id] });
  scene.advance(0.6);
  const mostLocal = Math.max(...forecasts.mock.calls.map(([starts]) => starts.size));
  forecasts.mockRestore();
  expect(mostLocal).toBe(MAX_LOCAL_PROPS);

  const { restingProps } = scene.room.collections;
  for (let tries = 0; tries < 30 && restingProps.size < crates.length; tries++) scene.advance(0.1);
  expect([restingProps.size, owner.view.props.size]).toEqual([crates.length, crates.length]);
  await scene.settle(owner.view.resetProps());
  scene.advance(0.3);
  expect([restingProps.size, owner.view.props.size]).toEqual([0, 0]);
});

test('a prop that passes the edge or sinks returns to where it was placed', async () => {
  const [ball, buried] = [prop('ball', [0, 0, 1526]), prop('crate', [9, -1.5, 1520])];
  const lid = prop('block', [9, -0.5, 1520]);
  const scene = await workshopScene({ objects: [ball, buried, lid] });
  const player = await scene.enter('Ann', { key: OWNER_KEY });
  const reached = { z: 0, y: GROUND };
  scene.place(player, [0, 1523]);
  scene.advance(0.3);
  player.onFrame = () => {
    reached.z = Math.max(reached.z, drawn(player, ball)[2]);
    reached.y = Math.min(reached.y, drawn(player, buried)[1]);
  };
  walk(scene, player, 0.5, { run: true });
  await scene.edit(player, { remove: [lid.id] });
  scene.advance(2);
  expect(reached.z).toBeGreaterThan(1535);
  expect(reached.y).toBeLessThan(0.5);
  expect(player.view.props.size).toBe(0);
});

test('a teleport flings nothing, and a frozen or dead player is not in the way', async () => {
  const [crate, ball] = [prop('crate', [0, 0, 1.5]), prop('ball', [30, 0, 2])];
  const scene = await workshopScene({ objects: [crate, ball] });
  const [ann, bob, cat] = await Promise.all(['Ann', 'Bob', 'Cat'].map((name) => scene.enter(name, WATCHER)));
  scene.place(ann, [0, 0]);
  scene.advance(0.2);
  scene.place(ann, [0, 3]);
  scene.advance(0.2);
  scene.place(ann, [30, 0]);
  scene.place(bob, [30, 4]);
  bob.isBuilding = true;
  scene.advance(1.3);
  expect(ann.view.props.size).toBe(0);

  scene.place(cat, [30, 6], { deadSteps: 170 });
  walk(scene, ann, 0.4, { run: true });
  scene.advance(1.2);
  expect(distance(drawn(ann, ball), [30, GROUND + 0.5, 12])).toBeLessThan(3);
});
