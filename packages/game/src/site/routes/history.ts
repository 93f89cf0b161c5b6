import type { EditResult } from '../../protocol/edit.ts';
import type { Caller } from '../access.ts';
import { Denial, quote } from '../denial.ts';
import type { Site } from '../site.ts';
import { fieldsOf, found, type RouteRequest, type Routes } from './route.ts';

const DEFAULT_PAGE = 50;

export const HISTORY_ROUTES: Routes = {
  '/history': {
    async GET({ edits }, { caller, query: { below, author, limit } }) {
      const query = {
        below: below ? wholeNumber('below', below) : undefined,
        author: author || undefined,
        limit: limit ? wholeNumber('limit', limit) : DEFAULT_PAGE,
      };
      return found(await edits.history(caller, query));
    },
  },
  '/history/:id/undo': {
    async POST({ edits }, { caller, params }) {
      return found(await counted(await edits.undo(caller, editId(params)), edits, caller));
    },
  },
  '/history/:id/restore': {
    async POST({ edits }, { caller, params, log }) {
      const result = await counted(await edits.restore(caller, editId(params)), edits, caller);
      log('A world was restored', { to: editId(params), ...result });
      return found(result);
    },
  },
  '/history/revert': {
    async POST({ edits, permissions }, { caller, json, log }) {
      await permissions.require('owner', caller);
      const { author } = fieldsOf(await json(), ['author']);
      if (typeof author !== 'string' || !author) {
        throw new Denial('invalid', 'The body needs "author": the id of an author in the history.');
      }
      const result = await counted(await edits.revert(caller, author), edits, caller);
      log("An author's edits were reverted", result);
      return found(result);
    },
  },
};

function editId({ id = '' }: RouteRequest['params']): number {
  return wholeNumber("An edit's id", id);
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
