/** The one path of every change to a world's objects: authorize, validate, commit, show, and only then answer. */
import type { Author, Changes, EditHead, EditResult, EditSummary } from '../protocol/edit.ts';
import type { HistoryQuery } from '../store/world-store.ts';
import type { Caller } from './access.ts';
import { Denial, quote } from './denial.ts';
import { padsAdded } from './layout.ts';
import { checkObjectCount, checkPadCount } from './object-rules.ts';
import { parseEdit } from './parse.ts';
import { type Plan, planEdit } from './plan-edit.ts';
import { Rewind } from './rewind.ts';
import type { SiteParts } from './site-parts.ts';

export const MAX_HISTORY_PAGE = 200;

export class Edits {
  private readonly parts: SiteParts;

  constructor(parts: SiteParts) {
    this.parts = parts;
  }

  /** `given` is an `Edit` from outside, not yet checked. */
  apply(caller: Caller, given: unknown): Promise<EditResult> {
    const { queue, access, layout, random } = this.parts;
    return queue.run(async () => {
      const { author } = await access.require('builder', caller, layout);
      return this.commit(author, 'edit', planEdit(parseEdit(given), layout, random));
    });
  }

  /** Sends every prop back to where it was placed. That is what is stored, so nothing is written. */
  async resetProps(caller: Caller): Promise<void> {
    const { access, layout } = this.parts;
    await access.require('builder', caller, layout);
    layout.tellOfPropsReset();
  }

  /** Takes back one of the caller's own edits. To redo it, undo the undo. */
  undo(caller: Caller, id: number): Promise<EditResult> {
    const { queue, access, layout, store } = this.parts;
    return queue.run(async () => {
      const { author, role } = await access.require('builder', caller, layout);
      this.checkEditId(id, 1);
      const [edit] = await store.readEdits(layout.name, { below: id + 1, limit: 1 });
      if (!edit || (edit.author.id !== author.id && role !== 'owner')) {
        throw new Denial('forbidden', "Only the owner may undo somebody else's edit.");
      }
      const rewind = new Rewind(layout);
      rewind.takeBack(edit);
      return this.commit(author, 'undo', rewind.plan());
    });
  }

  /** Puts the world back as it was just after that edit, or with 0, as it began. That is an edit too. */
  restore(caller: Caller, id: number): Promise<EditResult> {
    const { queue, access, layout } = this.parts;
    return queue.run(async () => {
      const { author } = await access.require('owner', caller, layout);
      this.checkEditId(id, 0);
      return this.commit(author, 'restore', await this.rewindAll({ above: id }));
    });
  }

  /** Takes back all that one author did, apart from what others have changed since. */
  revert(caller: Caller, authorId: string): Promise<EditResult> {
    const { queue, access, layout, store } = this.parts;
    return queue.run(async () => {
      const { author } = await access.require('owner', caller, layout);
      const [latest] = await store.listEdits(layout.name, { author: authorId, limit: 1 });
      if (!latest) throw new Denial('missing', `No edit in this world is by the author ${quote(authorId)}.`);
      return this.commit(author, 'revert', await this.rewindAll({ author: authorId }));
    });
  }

  /** Newest first, and at most `MAX_HISTORY_PAGE`. */
  async history(caller: Caller, query: HistoryQuery): Promise<EditSummary[]> {
    const { access, layout, store } = this.parts;
    await access.require('builder', caller, layout);
    return store.listEdits(layout.name, { ...query, limit: Math.min(query.limit, MAX_HISTORY_PAGE) });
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

  private async commit(author: Author, action: EditHead['action'], { changes, ...result }: Plan): Promise<EditResult> {
    const { layout, queue, store, now } = this.parts;
    if (changes.objects.length === 0 && !changes.spawn) return { edit: null, ...result };
    this.checkGrowth(changes);
    const id = layout.revision + 1;
    await queue.commit(
      store.commitEdit(layout.name, { id, at: now(), author, action, ...changes }),
      () => layout.apply(changes, id),
      () => layout.revision === id,
    );
    return { edit: id, ...result };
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
