import { Denial, quote } from '@wingyard/game';
import { MAIN_WORLD } from '../../routes.ts';
import { isWorldStart, WORLD_STARTS } from '../../world-starts.ts';
import type { AppParts } from '../app-parts.ts';
import { readFields, readJson } from '../body.ts';
import { type App, callerOf, inWorld, param, resource, WORLD_PATH } from '../resource.ts';

export function addWorldRoutes(app: App, { worlds, limits, log, playersIn }: AppParts): void {
  const listed = (name: string) => ({ name, players: playersIn(name) });
  const { maxObjects, maxUploadBytes, maxImportBytes, maxNameLength, maxChatLength } = limits;
  const publicLimits = { maxObjects, maxUploadBytes, maxImportBytes, maxNameLength, maxChatLength };

  resource(app, '/api/worlds', {
    GET: async (c) => c.json((await worlds.list()).map(listed)),
    async POST(c) {
      await worlds.requireOwner(callerOf(c));
      const { name, start = 'island' } = await readFields(c, ['name', 'start']);
      if (!isWorldStart(start)) {
        throw new Denial('invalid', `A world's start must be one of ${Object.keys(WORLD_STARTS).join(', ')}.`);
      }
      const world = await worlds.create(callerOf(c), name, WORLD_STARTS[start]);
      log.info({ world, start }, 'A world was made');
      return c.json(listed(world), 201);
    },
  });

  resource(app, WORLD_PATH, {
    GET: inWorld(worlds, async (c, { layout, permissions }, caller) => {
      const { name, spawn, settings } = layout;
      const role = await permissions.roleOf(caller);
      const keyRole = await permissions.roleOfKey(caller.key);
      const locked = layout.guard.lock !== null;
      c.set('keyMayBeWrong', keyRole === 'visitor');
      return c.json({ ...listed(name), spawn, settings, locked, role, keyRole, limits: publicLimits });
    }),
    PATCH: inWorld(worlds, async (c, { layout, permissions }, caller) => {
      await permissions.require('owner', caller);
      const settings = await permissions.changeSettings(caller, await readJson(c));
      log.info({ world: layout.name, settings }, "A world's settings were changed");
      return c.json(settings);
    }),
    async DELETE(c) {
      const world = param(c, 'world');
      await worlds.requireOwner(callerOf(c));
      if (world === MAIN_WORLD) throw new Denial('conflict', `The world ${quote(world)} cannot be deleted.`);
      await worlds.delete(callerOf(c), world);
      log.info({ world }, 'A world was deleted');
      return c.body(null, 204);
    },
  });
}
