import { type AppliedRequest, type EditSummary, type HistoryQuery, type StoredEdit, summarize } from '@wingyard/game';
import { put, type Reading, remove, type WorldRow, type Writing } from './tables.ts';

/** A page of history ends before it would pass this many changed objects, unless its first edit does. */
const OBJECTS_A_PAGE = 1000;

export function putEdit(tx: Writing, world: string, edit: StoredEdit): void {
  put(tx, 'edits', [world, edit.id], edit);
  put(tx, 'summaries', [world, edit.id], { world, summary: summarize(edit) });
}

export function commitEdit(tx: Writing, world: WorldRow, edit: StoredEdit, request?: AppliedRequest): void {
  if (edit.id !== world.revision + 1) throw new Error(`Edit ${edit.id} does not follow the last one.`);
  put(tx, 'worlds', world.name, { ...world, revision: edit.id, spawn: edit.spawn?.after ?? world.spawn });
  putEdit(tx, world.name, edit);
  if (request) put(tx, 'requests', [world.name, request.key], request);
  for (const { id, after } of edit.objects) {
    if (after) put(tx, 'objects', [world.name, id], after);
    else remove(tx, 'objects', [world.name, id]);
  }
}

export async function findRequest(tx: Reading, world: string, key: string): Promise<AppliedRequest | null> {
  return (await tx.objectStore('requests').get([world, key])) ?? null;
}

export async function listEdits(tx: Reading, world: string, query: HistoryQuery): Promise<EditSummary[]> {
  const found: EditSummary[] = [];
  for await (const summary of summaries(tx, world, query)) found.push(summary);
  return found;
}

export async function readEdits(tx: Reading, world: string, query: HistoryQuery): Promise<StoredEdit[]> {
  const ids: number[] = [];
  let objects = 0;
  for await (const { id, placed, changed, removed } of summaries(tx, world, query)) {
    objects += placed + changed + removed;
    if (objects > OBJECTS_A_PAGE && ids.length > 0) break;
    ids.push(id);
  }
  return Promise.all(ids.map((id) => readEdit(tx, world, id)));
}

async function readEdit(tx: Reading, world: string, id: number): Promise<StoredEdit> {
  const edit = await tx.objectStore('edits').get([world, id]);
  if (!edit) throw new Error(`Edit ${id} is missing from the stored history.`);
  return edit;
}

async function* summaries(tx: Reading, world: string, query: HistoryQuery): AsyncGenerator<EditSummary> {
  const { above = 0, below = Infinity, author, oldestFirst, limit } = query;
  if (above >= below) return;
  const table = tx.objectStore('summaries');
  const source = author === undefined ? table : table.index('byAuthor');
  const prefix = author === undefined ? [world] : [world, author];
  const between = IDBKeyRange.bound([...prefix, above], [...prefix, below], true, true);
  let cursor = await source.openCursor(between, oldestFirst ? 'next' : 'prev');
  for (let count = 0; cursor && count < limit; count++) {
    yield cursor.value.summary;
    cursor = await cursor.continue();
  }
}
