/** The one path of every change to a world's objects: authorize, validate, commit, show, and only then answer. */
import type { Changes, EditHead, EditResult, EditSummary, StoredEdit } from '../protocol/edit.ts';
import type { AppliedRequest, HistoryQuery } from '../store/world-store.ts';
import type { Caller, Grant } from './access.ts';
import { Denial, quote } from './denial.ts';
import { padsAdded } from './layout.ts';
import { checkObjectCount, checkPadCount } from './object-rules.ts';
import { parseEdit } from './parse.ts';
import { type Plan, planEdit } from './plan-edit.ts';
import { Rewind } from './rewind.ts';
import { hashKey } from './secrets.ts';
import type { SiteParts } from './site-parts.ts';

export const MAX_HISTORY_PAGE = 200;

/** What was asked for. With the author and the request's id, it tells one request from another. */
interface Asked {
  action: EditHead['action'];
  of: unknown;
}

export class Edits {
  private readonly parts: SiteParts;

  constructor(parts: SiteParts) {
    this.parts = parts;
  }

  /** `given` is an `Edit` from outside, not yet checked. */
  apply(caller: Caller, given: unknown): Promise<EditResult> {
    const { layout, random } = this.parts;
    return this.change('builder', caller, { action: 'edit', of: given }, () =>
      planEdit(parseEdit(given), layout, random),
    );
  }

  /** Sends every prop back to where it was placed. That is what is stored, so nothing is written. */
  async resetProps(caller: Caller): Promise<void> {
    const { access, layout } = this.parts;
    await access.require('builder', caller, layout);
    layout.tellOfPropsReset();
  }

  /** Takes back one of the caller's own edits. To redo it, undo the undo. */
  undo(caller: Caller, id: number): Promise<EditResult> {
    return this.change('builder', caller, { action: 'undo', of: id }, async ({ author, role }) => {
      this.checkEditId(id, 1);
      const edit = await this.storedEdit(id);
      if (!edit || (edit.author.id !== author.id && role !== 'owner')) {
        throw new Denial('forbidden', "Only the owner may undo somebody else's edit.");
      }
      const rewind = new Rewind(this.parts.layout);
      rewind.takeBack(edit);
      return rewind.plan();
    });
  }

  /** Puts the world back as it was just after that edit, or with 0, as it began. That is an edit too. */
  restore(caller: Caller, id: number): Promise<EditResult> {
    return this.change('owner', caller, { action: 'restore', of: id }, () => {
      this.checkEditId(id, 0);
      return this.rewindAll({ above: id });
    });
  }

  /** Takes back all that one author did, apart from what others have changed since. */
  revert(caller: Caller, authorId: string): Promise<EditResult> {
    const { layout, store } = this.parts;
    return this.change('owner', caller, { action: 'revert', of: authorId }, async () => {
      const [latest] = await store.listEdits(layout.name, { author: authorId, limit: 1 });
      if (!latest) throw new Denial('missing', `No edit in this world is by the author ${quote(authorId)}.`);
      return this.rewindAll({ author: authorId });
    });
  }

  /** Newest first, and at most `MAX_HISTORY_PAGE`. */
  async history(caller: Caller, query: HistoryQuery): Promise<EditSummary[]> {
    const { access, layout, store } = this.parts;
    await access.require('builder', caller, layout);
    return store.listEdits(layout.name, { ...query, limit: Math.min(query.limit, MAX_HISTORY_PAGE) });
  }

  private change(
    role: 'builder' | 'owner',
    caller: Caller,
    asked: Asked,
    plan: (grant: Grant) => Plan | Promise<Plan>,
  ): Promise<EditResult> {
    const { queue, access, layout, store, now } = this.parts;
    return queue.run(async () => {
      const grant = await access.require(role, caller, layout);
      const { author } = grant;
      const key = caller.requestId ? hashKey(JSON.stringify([author.id, caller.requestId, asked])) : null;
      const applied = key && (await store.findRequest(layout.name, key));
      if (applied) return this.answerAgain(applied);

      const { changes, objects, skipped } = await plan(grant);
      if (changes.objects.length === 0 && !changes.spawn) return { edit: null, objects, skipped };
      this.checkGrowth(changes);
      const id = layout.revision + 1;
      const request = key ? { key, edit: id, skipped } : undefined;
      await this.commit({ id, at: now(), author, action: asked.action, ...changes }, request);
      return { edit: id, objects, skipped };
    });
  }

  private checkEditId(id: number, lowest: number): void {
    const { revision } = this.parts.layout;
    if (Number.isInteger(id) && id >= lowest && id <= revision) return;
    throw new Denial('missing', `There is no edit ${id} in this world. Its history has ${revision}.`);
  }

  private async rewindAll(query: Omit<HistoryQuery, 'limit'>): Promise<Plan> {
    const { layout, store } = this.parts;
    const rewind = new Rewind(layout);
    let below: number | undefined = layout.revision + 1;
    while (below !== undefined) {
      const page = await store.readEdits(layout.name, { ...query, below, limit: MAX_HISTORY_PAGE });
      for (const edit of page) rewind.takeBack(edit);
      below = page.at(-1)?.id;
    }
    return rewind.plan();
  }

  private async commit(edit: StoredEdit, request?: AppliedRequest): Promise<void> {
    const { layout, queue, store } = this.parts;
    await queue.commit(
      store.commitEdit(layout.name, edit, request),
      () => layout.apply(edit, edit.id),
      // The number alone could be that of an earlier write, which was given up for lost and then went through.
      async () => layout.revision >= edit.id && JSON.stringify(await this.storedEdit(edit.id)) === JSON.stringify(edit),
    );
  }

  private async storedEdit(id: number): Promise<StoredEdit | undefined> {
    const { layout, store } = this.parts;
    const [edit] = await store.readEdits(layout.name, { above: id - 1, below: id + 1, limit: 1 });
    return edit;
  }

  /** The answer to a request that has been applied already. */
  private async answerAgain({ edit, skipped }: AppliedRequest): Promise<EditResult> {
    const { layout, queue } = this.parts;
    if (edit > layout.revision) await queue.catchUp();
    const changes = (await this.storedEdit(edit))?.objects ?? [];
    return { edit, skipped, objects: changes.flatMap(({ after }) => after ?? []) };
  }

  /** A world that is over a lowered limit can still be changed and thinned out. */
  private checkGrowth({ objects }: Changes): void {
    const { layout, limits } = this.parts;
    const added = objects.reduce((sum, { before, after }) => sum + Number(!before) - Number(!after), 0);
    const pads = objects.reduce((sum, change) => sum + padsAdded(change), 0);
    if (added > 0) checkObjectCount(layout.objects.size + added, limits);
    if (pads > 0) checkPadCount(layout.padCount + pads, limits);
  }
}
