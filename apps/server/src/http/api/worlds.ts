import { changeSettings, Denial, describeWorld, isWorldStart, quote, WORLD_STARTS } from '@wingyard/game';
import { MAIN_WORLD } from '../../routes.ts';
import type { AppParts } from '../app-parts.ts';
import { readFields } from '../body.ts';
import { buildOf } from '../page-files.ts';
import { type App, callerOf, inWorld, param, resource, WORLD_PATH } from '../resource.ts';
import { overHttp } from './managing.ts';

export function addWorldRoutes(app: App, parts: AppParts): void {
  const { worlds, limits, log, playersIn, browserHosting } = parts;
  const build = buildOf(parts.page);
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
    GET: inWorld(worlds, async (c, site, caller) => {
      const world = await describeWorld(site, caller);
      c.set('keyMayBeWrong', world.keyRole === 'visitor');
      return c.json({ ...listed(world.name), ...world, limits: publicLimits, browserHosting, build });
    }),
    PATCH: overHttp(changeSettings, parts),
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
