import { Box3, Matrix4 } from 'three';
import { expect, test, vi } from 'vitest';
import { Crowd } from './crowd.ts';
import { drawablesOf } from './drawable.ts';
import { loadModel } from './models.fixture.ts';
import { puppetPoints } from './puppets/puppets.fixture.ts';
import { QUALITIES } from './quality.ts';
import { byId } from './uploads.fixture.ts';

const fox = await loadModel('avatars/fox.glb');
const upload = { ...fox, costume: { fit: new Matrix4(), widthM: 0.6, depthM: 0.5, mimed: new Set() } };

function player(id, changes = {}) {
  const standing = { position: [0, 0, 0], yaw: 0, animation: 'idle', speed: 0, vehicle: null };
  return { id, name: `P${id}`, avatar: 'fox', status: 'online', inView: true, ...standing, ...changes };
}

function scene() {
  const loaded = new Map();
  const crowd = new Crowd({ avatar: (id) => loaded.get(id) ?? null });
  const ghosts = new Map();
  const me = player(1);
  const frame = (dt, ...others) => crowd.update(me, { players: byId(...others), ghosts }, dt);
  return { crowd, me, ghosts, frame, finishLoading: (model = fox) => loaded.set('fox', model), loaded };
}

function heightOf(figure) {
  if (figure.troupe) return new Box3().setFromPoints(puppetPoints(figure)).max.y;
  figure.root.updateMatrixWorld(true);
  return new Box3().setFromObject(figure.root, true).max.y;
}

test('a model that arrives after its player died is lying down in its first frame', () => {
  const { crowd, frame, finishLoading } = scene();
  frame(0.016, player(2));
  frame(2.5, player(2, { animation: 'death' }));
  const { figure } = crowd.actors.get(2);
  expect(figure.isStandIn).toBe(true);

  finishLoading();
  frame(0.016, player(2, { animation: 'death' }));
  expect(figure.isStandIn).toBe(false);
  expect(figure.root.children).toHaveLength(0);
  expect(heightOf(figure)).toBeLessThan(1.1);
  expect(heightOf(crowd.me.figure)).toBeGreaterThan(1.6);
});

test('a model that arrives after its player left or went out of view draws nothing', () => {
  const { crowd, frame, finishLoading } = scene();
  frame(0.016, player(2), player(3));
  finishLoading();
  frame(0.016, player(3, { inView: false }));
  expect([...crowd.actors.keys()]).toEqual([1, 3]);
  expect(crowd.root.children.map((root) => [root.visible, root.children.length])).toEqual([
    [true, 1],
    [false, 0],
  ]);
});

test('an avatar that never loads keeps its stand-in', () => {
  const { crowd, frame, finishLoading } = scene();
  finishLoading();
  frame(0.016, player(2, { avatar: 'dragon' }));
  expect([...crowd.actors.values()].map(({ figure }) => figure.isStandIn)).toEqual([false, true]);
});

const ghostAt = (z) => ({ name: `G${z}`, avatar: 'fox', position: [0, 0, z], yaw: 0, seenAt: 1000 + z });
const ghostsIn = (crowd) => [...crowd.actors.values()].filter(({ status }) => status === 'ghost');

test('a ghost of a built-in avatar is faint and stands still, and the living in that avatar stay opaque', () => {
  const { crowd, ghosts, frame, finishLoading } = scene();
  finishLoading();
  ghosts.set('ada', ghostAt(2));
  frame(0.016, player(2));
  const [{ figure }] = ghostsIn(crowd);
  const before = puppetPoints(figure);
  frame(0.7, player(2));
  expect([figure.opacity, crowd.actors.get(2).figure.opacity, crowd.me.figure.opacity]).toEqual([0.1, 1, 1]);
  expect(puppetPoints(figure)).toEqual(before);
  expect(heightOf(figure)).toBeCloseTo(heightOf(crowd.me.figure), 1);
});

test('of many uploaded avatars the nearest are drawn within the budget, and the rest as the default avatar', () => {
  const { crowd, frame, finishLoading, loaded } = scene();
  finishLoading(upload);
  loaded.set('pilot', fox);
  crowd.quality = { ...QUALITIES.medium, uploadCalls: 8 };
  const line = (...metres) => metres.map((z, index) => player(2 + index, { position: [0, 0, z] }));
  const solos = () => [...crowd.actors.values()].filter(({ figure }) => !figure.troupe).map(({ id }) => id);
  frame(0.016, ...line(50, 40, 30, 20, 10));
  expect(solos()).toEqual([1, 4, 5, 6]);
  expect([...crowd.actors.values()].every(({ figure }) => figure.root.visible && figure.opacity === 1)).toBe(true);
  frame(0.016, ...line(50, 28, 30, 20, 10));
  expect(solos()).toEqual([1, 4, 5, 6]);
  frame(0.016, ...line(50, 15, 30, 20, 10));
  expect(solos()).toEqual([1, 3, 5, 6]);

  crowd.quality = { ...QUALITIES.medium, uploadTriangles: 10 };
  frame(0.016, ...line(50, 25, 30, 20, 10));
  expect(solos()).toEqual([1, 6]);
});

test('a ghost of an upload is a faint still copy of it, and the living stay opaque', () => {
  const { crowd, ghosts, frame, finishLoading } = scene();
  ghosts.set('ada', ghostAt(2));
  frame(0.016);
  const [ghost] = ghostsIn(crowd);
  expect(ghost).toMatchObject({ id: -1, name: 'G2', seenAt: 1002, figure: { isStandIn: true, opacity: 0.1 } });
  expect(crowd.me.figure.opacity).toBe(1);

  finishLoading(upload);
  frame(0.016);
  expect([ghost.figure.isStandIn, ghost.figure.opacity, crowd.me.figure.opacity]).toEqual([false, 0.1, 1]);
  expect(heightOf(ghost.figure)).toBeCloseTo(heightOf(crowd.me.figure), 1);
  const [part] = drawablesOf(ghost.figure.root);
  expect([part.type, part.castShadow]).toEqual(['Mesh', false]);

  const onFreed = vi.fn();
  part.geometry.addEventListener('dispose', onFreed);
  ghosts.set('bo', ghostAt(3));
  frame(0.016);
  ghosts.delete('ada');
  frame(0.016);
  expect(onFreed).not.toHaveBeenCalled();
  ghosts.clear();
  frame(0.016);
  expect([ghostsIn(crowd), onFreed.mock.calls.length]).toEqual([[], 1]);
});

test('of 1,000 ghosts the nearest 50 are drawn, and are not chosen again every frame', () => {
  const { crowd, me, ghosts, frame } = scene();
  const places = () => new Set(ghostsIn(crowd).map(({ figure }) => figure.root.position.z));
  const fiftyFrom = (first) => new Set(Array.from({ length: 50 }, (_, index) => first + index));
  for (let z = 999; z >= 0; z--) ghosts.set(`identity-${z}`, ghostAt(z));
  frame(0.016);
  expect(places()).toEqual(fiftyFrom(0));

  me.position = [0, 0, 500.5];
  frame(0.016);
  expect(places()).toEqual(fiftyFrom(0));
  frame(0.5);
  expect(places()).toEqual(fiftyFrom(476));
});
