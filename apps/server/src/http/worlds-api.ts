import type { WorldStore } from '@wingyard/game';
import { Hono } from 'hono';
import { refuseMethod, unknownWorld } from './errors.ts';

/** The routes under /api/worlds. */
export function worldsApi(store: WorldStore, playersIn: (world: string) => number): Hono {
  const api = new Hono();

  api.get('/', async (c) => {
    const names = await store.listWorlds();
    return c.json(names.map((name) => ({ name, players: playersIn(name) })));
  });
  api.all('/', refuseMethod);

  api.get('/:world/objects', async (c) => {
    const name = c.req.param('world');
    const world = await store.loadWorld(name);
    if (!world) throw unknownWorld(name);
    return c.json(world.objects);
  });
  api.all('/:world/objects', refuseMethod);

  return api;
}
