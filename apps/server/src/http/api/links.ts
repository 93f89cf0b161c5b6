import type { AppParts } from '../app-parts.ts';
import { readFields } from '../body.ts';
import { type App, inWorld, param, resource, WORLD_PATH } from '../resource.ts';

export function addLinkRoutes(app: App, { worlds, log }: AppParts): void {
  resource(app, `${WORLD_PATH}/links`, {
    GET: inWorld(worlds, async (c, { permissions }, caller) => c.json(await permissions.listLinks(caller))),
    POST: inWorld(worlds, async (c, { permissions, layout }, caller) => {
      await permissions.require('owner', caller);
      const { label } = await readFields(c, ['label']);
      const link = await permissions.addLink(caller, label);
      log.info({ world: layout.name, link: link.id }, 'A builder link was made');
      return c.json(link, 201);
    }),
  });

  resource(app, `${WORLD_PATH}/links/:id`, {
    DELETE: inWorld(worlds, async (c, { permissions, layout }, caller) => {
      await permissions.revokeLink(caller, param(c, 'id'));
      log.info({ world: layout.name, link: param(c, 'id') }, 'A builder link was revoked');
      return c.body(null, 204);
    }),
  });
}
