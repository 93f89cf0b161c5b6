import { generateIsland, joinWorld, memoryStore, NEUTRAL_CONTROLS, newWorld, Worlds, worldRoom } from '@wingyard/game';
import { loadPhysics } from '@wingyard/game/physics';
import { Harness } from '@wingyard/net/testing';
import { expect, test } from 'vitest';
import { createCommuter } from './commute.ts';
import { whereIs } from './enter-world.ts';

test('bots that do not predict find vehicles, queue for the pads, and drive and fly off', async () => {
  const [store, island, physics] = [memoryStore(), generateIsland(), await loadPhysics()];
  await store.createWorld('main', newWorld(island));
  const harness = new Harness({
    rooms: [worldRoom({ worlds: new Worlds({ store }), loadPhysics: async () => physics })],
  });
  const kinds = ['car', 'car', 'car', 'plane', 'plane'];
  const views = kinds.map((kind, seed) => {
    const view = joinWorld({ ...harness.connection('wifi'), world: 'main', profile: { name: kind } });
    const wander = () => ({ ...NEUTRAL_CONTROLS, forward: 0.3, look: harness.clock.now() / 1000 });
    const commute = createCommuter(view, { kind, seed, terrain: island.terrain, wander });
    harness.everyFrame(() => view.update(() => (whereIs(view) ? commute(whereIs(view)) : NEUTRAL_CONTROLS)));
    return view;
  });
  await harness.advanceAsync(90_000);

  const driven = views.map((view) => view.vehicles.get(view.me.vehicle));
  expect(driven).toMatchObject(kinds.map((kind, index) => ({ kind, driver: views[index].me.id })));
  expect(driven.slice(3).map(({ airborne }) => airborne)).toEqual([true, true]);
  for (const { position } of driven)
    expect(Math.hypot(position[0], position[2] - island.spawn.position[2])).toBeGreaterThan(30);
});
