/** The world that the first release wrote. These values are a promise to its users: they never change. */
import { createHash } from 'node:crypto';
import { decodeCollisionMesh, decodeTerrain, Worlds } from '@wingyard/game';
import { expect } from 'vitest';

/** The hash of its one upload. */
export const BOX = '9672b50d0352ec8a77b5f351b4cfc072724860711307410cb804010cc71041f8';

const plain = { rotation: [0, 0, 0], scale: [1, 1, 1] };
const pad = { id: 'pad', asset: 'car', position: [-20, 2, 0], ...plain };
const spare = { id: 'spare', asset: 'block', position: [12, 2, -12], ...plain };
const oldWall = { id: 'wall', asset: 'block', position: [10, 2, 10], ...plain };
const wall = {
  ...oldWall,
  rotation: [0, 1.0471975511965976, 0],
  scale: [4, 2, 0.3],
  tint: '#ff8800',
  collision: 'none',
};
const box = {
  id: '0123456789',
  asset: BOX,
  position: [0.1, 2, 20],
  rotation: [0, 0, 0],
  scale: [0.625, 0.625, 0.625],
  collision: 'hull',
};
const spawn = { position: [1, 2, -3], yaw: 0.5 };
const byOwner = { author: { id: 'owner', name: 'Owner', via: 'owner' }, action: 'edit', objects: [], spawn: null };

const HISTORY = [
  { ...byOwner, id: 1, at: 1_780_000_001_000, objects: [{ id: '0123456789', before: null, after: box }] },
  {
    id: 2,
    at: 1_780_000_002_000,
    author: { id: 'link:friends', name: 'Friends', via: 'Friends' },
    action: 'edit',
    objects: [
      { id: 'wall', before: oldWall, after: wall },
      { id: 'spare', before: spare, after: null },
    ],
    spawn: null,
  },
  { ...byOwner, id: 3, at: 1_780_000_003_000, spawn: { before: { position: [0, 2, 0], yaw: 0 }, after: spawn } },
];

const UPLOAD = {
  id: BOX,
  file: BOX,
  name: 'Kiste 箱',
  kind: 'scenery',
  facing: '+z',
  format: 'glb',
  bytes: 856,
  triangles: 12,
  min: [-1, 0, -2],
  size: [2, 1, 4],
  animations: [],
  fit: { offset: [0, 0, 0], yaw: 0, scale: 1 },
};

export function expectFormat1(world) {
  expect(world).toMatchObject({ spawn, settings: { everyoneBuilds: false }, assets: [UPLOAD] });
  expect(world.objects).toEqual([box, pad, wall]);
  expect(world.history).toEqual(HISTORY);
  expect(decodeTerrain(world.terrain)).toEqual({ samples: 17, cellM: 8, heights: new Float32Array(289).fill(2) });
  expect(createHash('sha256').update(world.files.get(BOX)).digest('hex')).toBe(BOX);
  const { vertices, triangles } = decodeCollisionMesh(world.assets[0].collisionMesh);
  expect([vertices.length, triangles.length]).toEqual([8 * 3, 12 * 3]);
  expect([...new Set(vertices)].sort((first, second) => first - second)).toEqual([-0.5, -0.25, 0, 0.25, 0.5]);
}

/** What a store holds beside an export's content. It changes the world, so it comes last. */
export async function expectFormat1Store(store) {
  expect(await store.listLinks('main')).toEqual([{ id: 'friends', label: 'Friends', createdAt: 1_780_000_000_000 }]);
  const player = { identity: '0123456789abcdef01234567', name: 'Pilot ✈', avatar: 'fox', position: [3, 2, 4] };
  expect(await store.listPlayers('main', { since: 0, limit: 9 })).toMatchObject([
    { ...player, yaw: 1.25, seenAt: 1_780_000_009_000 },
  ]);

  const worlds = new Worlds({ store });
  await worlds.use('main', async ({ permissions, edits }) => {
    expect(await permissions.roleOf({ key: 'format-1-builder' })).toBe('builder');
    await edits.restore({ key: 'format-1-owner' }, 0);
  });
  await worlds.close();
  expect((await store.loadWorld('main')).objects).toEqual([pad, spare, oldWall]);
}
