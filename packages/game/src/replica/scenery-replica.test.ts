import { expect, test } from 'vitest';
import { loadPhysics } from '../physics/index.ts';
import { ONLY } from '../protocol/sandbox.ts';
import { cubeModel } from '../site/cube-model.fixture.ts';
import { flatTerrain } from '../terrain/terrain.ts';
import { encodeTerrain } from '../terrain/terrain-codec.ts';
import { SceneryReplica } from './scenery-replica.ts';

const physics = await loadPhysics();
const { facts, collisionMesh } = cubeModel();
const TRUE = {
  terrain: { encoded: encodeTerrain(flatTerrain({ samples: 8 })) },
  spawn: { position: [0, 2, 0], yaw: 0 },
  assets: { ...facts, kind: 'scenery', fit: { offset: [0, 0, 0], yaw: 0, scale: 1 }, collisionMesh },
  objects: { asset: ONLY, body: 0, position: [0, 2, 0], rotation: [0, 0, 0], scale: [1, 1, 1], collision: 'mesh' },
};

/** Welcomes a replica with one entry in each collection, and says which it has kept. */
function welcomed(changes) {
  const entryOf = (name) => new Map([[ONLY, { ...TRUE[name], ...changes[name] }]]);
  const collections = Object.fromEntries(Object.keys(TRUE).map((name) => [name, entryOf(name)]));
  const errors = [];
  const listeners = [];
  const client = { collections, on: (_, listener) => listeners.push(listener) };
  const scenery = new SceneryReplica(client, physics, (error) => errors.push(error.message));
  for (const collection of Object.keys(TRUE)) listeners[0]({ collection, key: ONLY });
  const { terrain, spawn, assets, objects } = scenery;
  scenery.dispose();
  const kept = Object.entries({ terrain, spawn, assets: assets.size, objects: objects.size });
  return { lacks: kept.filter(([, has]) => !has).map(([name]) => name), errors };
}

test('true scenery is kept', () => {
  expect(welcomed({})).toEqual({ lacks: [], errors: [] });
});

test.each([
  ['ground that does not decode', { terrain: { encoded: new Uint8Array(20) } }, ['terrain'], 'has format 0'],
  ['a spawn point of two numbers', { spawn: { position: [0, 2] } }, ['spawn'], 'It is at [0,2]'],
  ['a vast scale', { objects: { scale: [1, 1, 8e121] } }, ['objects'], '[1,1,8e+121]'],
  ['a position of one number', { objects: { position: [1] } }, ['objects'], 'are [1], [0,0,0]'],
  ['a box of no numbers', { assets: { size: [] } }, ['assets', 'objects'], 'Its box lacks a number'],
  ['a damaged mesh', { assets: { collisionMesh: new Uint8Array(8) } }, ['assets', 'objects'], 'its version is 0'],
])('%s is reported and left out', (_, changes, lacks, why) => {
  const outcome = welcomed(changes);
  expect(outcome.lacks).toEqual(lacks);
  expect(outcome.errors[0]).toContain(why);
});
