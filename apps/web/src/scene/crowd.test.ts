import { Box3 } from 'three';
import { expect, test } from 'vitest';
import { Crowd } from './crowd.ts';
import { loadModel } from './models.fixture.ts';

const fox = await loadModel('avatars/fox.glb');

function player(id, changes = {}) {
  const standing = { position: [0, 0, 0], yaw: 0, animation: 'idle', speed: 0, vehicle: null };
  return { id, name: `P${id}`, avatar: 'fox', status: 'online', inView: true, ...standing, ...changes };
}

function scene() {
  const loaded = new Map();
  const crowd = new Crowd({ avatar: (id) => loaded.get(id) ?? null });
  const frame = (dt, ...others) => crowd.update(player(1), new Map(others.map((other) => [other.id, other])), dt);
  return { crowd, frame, finishLoading: () => loaded.set('fox', fox) };
}

function heightOf(figure) {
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
  expect(figure.root.children).toHaveLength(1);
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

test('an unknown avatar keeps its stand-in', () => {
  const { crowd, frame, finishLoading } = scene();
  finishLoading();
  frame(0.016, player(2, { avatar: 'dragon' }));
  expect([...crowd.actors.values()].map(({ figure }) => figure.isStandIn)).toEqual([false, true]);
});
