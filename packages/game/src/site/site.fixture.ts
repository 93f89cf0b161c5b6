/** Stored worlds with no room and no players. */
import { seededRandom, VirtualClock } from '@wingyard/net/testing';
import { memoryStore } from '../store/memory-store.ts';
import { newWorld } from '../store/new-world.ts';
import { flatTerrain } from '../terrain/terrain.ts';
import { Worlds } from './worlds.ts';

export const OWNER = { key: 'the owner' };
export const flatWorld = () =>
  newWorld({ terrain: flatTerrain(), spawn: { position: [0, 2, 0], yaw: 0 }, objects: [] });

export async function siteScene(limits = {}) {
  const [store, clock] = [memoryStore(), new VirtualClock()];
  const worlds = new Worlds({ store, limits, ownerToken: OWNER.key, clock, random: seededRandom(1), now: () => 1234 });
  await worlds.create(OWNER, 'main', flatWorld);
  const { site, release } = await worlds.hold('main');
  const { key } = await site.permissions.addLink(OWNER, 'Class 5');
  const [ada, bo] = ['Ada', 'Bo'].map((name) => ({ key, player: { identity: name.toLowerCase(), name } }));

  async function put(caller, more = {}) {
    const { edit, objects } = await site.edits.apply(caller, {
      place: [{ asset: 'block', position: [0, 0, 0], ...more }],
    });
    return { edit, id: objects[0].id };
  }

  const move = async (caller, id, x) =>
    (await site.edits.apply(caller, { update: [{ id, position: [x, 0, 0] }] })).edit;
  const xOf = (id) => site.layout.objects.get(id)?.position[0];
  return { ...site, store, clock, worlds, release, ada, bo, put, move, xOf };
}
