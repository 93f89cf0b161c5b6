import { type Caller, Denial, type EditResult, quote, type Site } from '@wingyard/game';
import type { AppParts } from '../app-parts.ts';
import { readFields } from '../body.ts';
import { type App, type Exchange, inWorld, param, resource, WORLD_PATH } from '../resource.ts';

const DEFAULT_PAGE = 50;

export function addHistoryRoutes(app: App, { worlds, log }: AppParts): void {
  resource(app, `${WORLD_PATH}/history`, {
    GET: inWorld(worlds, async (c, { edits }, caller) => {
      const { below, author, limit } = c.req.query();
      const query = {
        below: below ? wholeNumber('below', below) : undefined,
        author: author || undefined,
        limit: limit ? wholeNumber('limit', limit) : DEFAULT_PAGE,
      };
      return c.json(await edits.history(caller, query));
    }),
  });

  resource(app, `${WORLD_PATH}/history/:id/undo`, {
    POST: inWorld(worlds, async (c, { edits }, caller) => {
      return c.json(await counted(await edits.undo(caller, editId(c)), edits, caller));
    }),
  });

  resource(app, `${WORLD_PATH}/history/:id/restore`, {
    POST: inWorld(worlds, async (c, { edits, layout }, caller) => {
      const result = await counted(await edits.restore(caller, editId(c)), edits, caller);
      log.info({ world: layout.name, to: editId(c), ...result }, 'A world was restored');
      return c.json(result);
    }),
  });

  resource(app, `${WORLD_PATH}/history/revert`, {
    POST: inWorld(worlds, async (c, { edits, layout, permissions }, caller) => {
      await permissions.require('owner', caller);
      const { author } = await readFields(c, ['author']);
      if (typeof author !== 'string' || !author) {
        throw new Denial('invalid', 'The body needs "author": the id of an author in the history.');
      }
      const result = await counted(await edits.revert(caller, author), edits, caller);
      log.info({ world: layout.name, ...result }, "An author's edits were reverted");
      return c.json(result);
    }),
  });
}

function editId(c: Exchange): number {
  return wholeNumber("An edit's id", param(c, 'id'));
}

function wholeNumber(subject: string, text: string): number {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw new Denial('invalid', `${subject} must be a whole number, not ${quote(text)}.`);
}

/** A restore can touch every object of a world, so the answer only counts them. Only the history has those it removed. */
async function counted({ edit, skipped }: EditResult, edits: Site['edits'], caller: Caller) {
  const [summary] = edit === null ? [] : await edits.history(caller, { below: edit + 1, limit: 1 });
  return { edit, changed: summary ? summary.placed + summary.changed + summary.removed : 0, skipped };
}
