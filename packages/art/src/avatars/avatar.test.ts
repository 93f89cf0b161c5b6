import { gzipSync } from 'node:zlib';
import { Box3, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { AVATAR_HEIGHT_M, AVATARS } from '../catalog.ts';
import { BONES } from '../model/rig.ts';
import { load, models } from '../models.fixture.ts';

describe.each(AVATARS)('$id', async ({ id }) => {
  const path = `avatars/${id}.glb`;
  const { meshes, animations, points } = await load(path);
  const [mesh] = meshes;

  test('stays within 1,800 triangles and 60 kB compressed', () => {
    expect(mesh.geometry.index.count / 3).toBeLessThanOrEqual(1800);
    expect(gzipSync(models.get(path)).length).toBeLessThanOrEqual(60_000);
  });

  test('stands on the origin at the stated height', () => {
    const { min, max } = new Box3().setFromPoints(points());
    expect(min.y).toBeCloseTo(0, 3);
    expect(max.y).toBeGreaterThan(AVATAR_HEIGHT_M - 0.05);
    expect(max.y).toBeLessThan(AVATAR_HEIGHT_M + 0.3);
    expect(Math.max(-min.x, max.x)).toBeLessThan(0.45);
  });

  test('has its eyes toward +Z', () => {
    const { skinIndex } = mesh.geometry.attributes;
    const eyes = points().filter((_, index) => mesh.skeleton.bones[skinIndex.getX(index)].name === 'eyes');
    expect(new Box3().setFromPoints(eyes).getCenter(new Vector3()).z).toBeGreaterThan(0.1);
  });

  test('is skinned to the shared rig', () => {
    expect(mesh.skeleton.bones.map(({ name }) => name)).toEqual(BONES);
  });

  test('has every clip, each with the same tracks, on every bone', () => {
    const emotes = ['wave', 'dance', 'cheer', 'bow'];
    expect(animations.map(({ name }) => name)).toEqual(['idle', 'walk', 'run', 'jump', ...emotes, 'death']);
    const [first, ...others] = animations.map(({ tracks }) => tracks.map(({ name }) => name));
    for (const names of others) expect(names).toEqual(first);
    expect(new Set(first.map((name) => name.split('.')[0]))).toEqual(new Set(BONES));
  });
});
