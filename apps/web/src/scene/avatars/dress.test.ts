import { AnimationClip, Box3, Vector3, VectorKeyframeTrack } from 'three';
import { expect, test, vi } from 'vitest';
import { assetOf, boxAt, modelOf, settled } from '../uploads.fixture.ts';
import { AvatarShelf } from './avatar-shelf.ts';
import { castClips } from './cast-clips.ts';
import { dress, nameEveryNode } from './dress.ts';
import { posed } from './posing.fixture.ts';

/** A nameless box, in centimetres. Each clip takes 1 s to move it through the given offsets. */
function avatarWith(clips = {}) {
  const box = boxAt([60, 170, 40], [0, 85, 0]);
  const source = modelOf(box);
  const asset = assetOf('file', source, 'avatar');
  const found = Object.entries(clips).map(([name, offsets]) => {
    const places = offsets.flatMap(([x, y, z]) => [x, 85 + y, z]);
    return new AnimationClip(name, 1, [new VectorKeyframeTrack(`${box.uuid}.position`, [0, 0.5, 1], places)]);
  });
  nameEveryNode(source.scene);
  return { asset, model: dress(source.scene, castClips(found), asset) };
}

const boxOf = (model, animation, seconds) => new Box3().setFromObject(posed(model, animation, seconds));
const HERE = [0, 0, 0];

test('a walk keeps its bob and loses its travel, and serves as a faster run', () => {
  const { model } = avatarWith({ Walk: [HERE, [0, 10, 300], [0, 0, 600]] });
  for (const box of [boxOf(model, 'walk', 0.5), boxOf(model, 'run', 0.5 / 1.7)]) {
    expect(box.min.y).toBeCloseTo(0.1);
    expect(box.getCenter(new Vector3()).z).toBeCloseTo(0);
  }
  expect(boxOf(model, 'idle', 0.5).min.y).toBeCloseTo(0);
});

test('a clip that wanders off and back stays near, and a jump adds no height and stops at its top', () => {
  const { model } = avatarWith({ Dance: [HERE, [500, 0, 0], HERE], Jump: [HERE, [0, 100, 0], HERE] });
  expect(boxOf(model, 'dance', 0.5).getCenter(new Vector3()).x).toBeCloseTo(0.4);
  expect(AnimationClip.findByName(model.animations, 'jump').duration).toBe(0.5);
  expect(boxOf(model, 'jump', 3).min.y).toBeCloseTo(0);
});

test('a lone clip with a meaningless name is the walk', () => {
  const { model } = avatarWith({ 'Take 001': [HERE, [0, 10, 0], HERE] });
  expect(boxOf(model, 'walk', 0.5).min.y).toBeCloseTo(0.1);
});

test('a model with no clips stands, hops and topples', () => {
  const { model } = avatarWith();
  expect(boxOf(model, 'idle', 0).max.y).toBeCloseTo(1.7);
  expect(boxOf(model, 'cheer', 1 / 3).min.y).toBeGreaterThan(0.3);
  expect(boxOf(model, 'death', 3).max.y).toBeLessThan(0.5);
});

test('an avatar is kept while it is asked for, and freed 30 s after', async () => {
  const { asset, model } = avatarWith();
  const onFreed = vi.fn();
  model.scene.getObjectByProperty('isMesh', true).geometry.addEventListener('dispose', onFreed);
  const shelf = new AvatarShelf(async () => model);
  shelf.get(asset);
  await settled();
  shelf.age(29);
  expect(shelf.get(asset).scene).toBe(model.scene);
  shelf.age(29);
  expect(onFreed).not.toHaveBeenCalled();
  shelf.age(2);
  expect(onFreed).toHaveBeenCalledOnce();
  expect(shelf.get(asset)).toBeNull();
});
