import { type Caller, Denial, inOrderOfId, quote, type Site, type WorldObject } from '@wingyard/game';
import type { AppParts } from '../app-parts.ts';
import { readFields, readJson } from '../body.ts';
import { type App, type Exchange, inWorld, param, resource, WORLD_PATH } from '../resource.ts';

export function addObjectRoutes(app: App, { worlds }: AppParts): void {
  resource(app, `${WORLD_PATH}/objects`, {
    GET: inWorld(worlds, (c, { layout }) => c.json(inOrderOfId([...layout.objects.values()]))),
    POST: inWorld(worlds, async (c, { permissions, edits }, caller) => {
      await permissions.require('builder', caller);
      const body = await readJson(c);
      const isList = Array.isArray(body);
      const placing = edits.apply(caller, { place: isList ? body : [body] });
      const { objects } = await placing.catch(isList ? sayOfList : sayOfObject);
      return c.json(isList ? objects : objects[0], 201);
    }),
  });

  resource(app, `${WORLD_PATH}/objects/:id`, {
    GET: inWorld(worlds, (c, site) => c.json(objectAt(c, site))),
    PATCH: inWorld(worlds, async (c, site, caller) => {
      await site.permissions.require('builder', caller);
      const id = idToChange(c, site, caller);
      const patch = { ...(await readFields(c)), id };
      const { objects } = await site.edits.apply(caller, { update: [patch] }).catch(sayOfObject);
      return c.json(objects[0]);
    }),
    DELETE: inWorld(worlds, async (c, site, caller) => {
      await site.permissions.require('builder', caller);
      await site.edits.apply(caller, { remove: [idToChange(c, site, caller)] });
      return c.body(null, 204);
    }),
  });

  resource(app, `${WORLD_PATH}/edits`, {
    POST: inWorld(worlds, async (c, { permissions, edits }, caller) => {
      await permissions.require('builder', caller);
      return c.json(await edits.apply(caller, await readJson(c)));
    }),
  });

  resource(app, `${WORLD_PATH}/props/reset`, {
    POST: inWorld(worlds, async (c, { edits }, caller) => {
      await edits.resetProps(caller);
      return c.body(null, 204);
    }),
  });
}

/** A request that is sent again may have been applied, and its object deleted since. */
function idToChange(c: Exchange, site: Site, { requestId }: Caller): string {
  return requestId ? param(c, 'id') : objectAt(c, site).id;
}

function objectAt(c: Exchange, { layout }: Site): WorldObject {
  const object = layout.objects.get(param(c, 'id'));
  if (object) return object;
  throw new Denial('missing', `There is no object ${quote(param(c, 'id'))} in this world. It may have been deleted.`);
}

// These routes wrap what they are sent in an edit. A refusal should speak of what was sent, not of the wrapping.
const sayOfObject = reworded((message) =>
  message
    .replace(/^The edit is not valid: "\w+\[0\]"/, 'The object')
    .replace(/^The edit([^"]*)"\w+\[0\]\./, 'The object$1"'),
);
const sayOfList = reworded((message) => message.replace(/^The edit([^"]*)"place/, 'The list$1"'));

function reworded(reword: (message: string) => string): (error: unknown) => never {
  return (error) => {
    throw error instanceof Denial ? new Denial(error.kind, reword(error.message)) : error;
  };
}
