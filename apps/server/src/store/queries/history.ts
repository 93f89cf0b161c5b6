import {
  type AppliedRequest,
  type EditSummary,
  type HistoryQuery,
  type StoredEdit,
  summarize,
  type WholeHistory,
} from '@wingyard/game';
import { exactJson } from '../exact-json.ts';
import { asKey, type Database, ROWS_A_STATEMENT } from '../tables.ts';
import { deleteObjects, saveObjects } from './objects.ts';
import { existingWorldId, worldId } from './world-id.ts';

/** Edits are parsed and written on the tick's thread. One larger than this makes a page by itself. */
const PAGE_BYTES = 250_000;
/** PostgreSQL refuses to compare an integer column with more. */
const HIGHEST_ID = 2 ** 31 - 1;

export async function commitEdit(
  db: Database,
  name: string,
  edit: StoredEdit,
  request?: AppliedRequest,
): Promise<void> {
  const world = await existingWorldId(db, name);
  const { numUpdatedRows } = await db
    .updateTable('worlds')
    .set({ revision: edit.id, spawn: edit.spawn ? exactJson(edit.spawn.after) : undefined })
    .where('id', '=', world)
    .where('revision', '=', edit.id - 1)
    .executeTakeFirstOrThrow();
  if (numUpdatedRows === 0n) throw new Error(`Edit ${edit.id} does not follow the last one.`);

  const kept = edit.objects.flatMap(({ after }) => after ?? []);
  const removed = edit.objects.filter(({ after }) => !after).map(({ id }) => id);
  await addHistory(db, world, [edit]);
  await saveObjects(db, world, kept);
  await deleteObjects(db, world, removed);
  if (!request) return;
  await db
    .insertInto('requests')
    .values({ ...request, world, key: asKey(request.key) })
    .execute();
}

export async function findRequest(db: Database, name: string, key: string): Promise<AppliedRequest | null> {
  const query = db.selectFrom('requests').select(['edit', 'skipped']).where('world', '=', worldId(db, name));
  const row = await query.where('key', '=', asKey(key)).executeTakeFirst();
  return row ? { key, ...row } : null;
}

export async function addHistory(db: Database, world: number, edits: WholeHistory): Promise<void> {
  for await (const rows of inPages(world, edits)) await db.insertInto('edits').values(rows).execute();
}

async function* inPages(world: number, edits: WholeHistory) {
  let rows: ReturnType<typeof toRow>[] = [];
  let size = 0;
  for await (const edit of edits) {
    const row = toRow(world, edit);
    rows.push(row);
    size += row.edit.length;
    if (rows.length < ROWS_A_STATEMENT && size < PAGE_BYTES) continue;
    yield rows;
    rows = [];
    size = 0;
  }
  if (rows.length > 0) yield rows;
}

function toRow(world: number, edit: StoredEdit) {
  const { id, author } = edit;
  return { world, id, author: asKey(author.id), summary: exactJson(summarize(edit)), edit: exactJson(edit) };
}

export async function listEdits(db: Database, name: string, query: HistoryQuery): Promise<EditSummary[]> {
  const rows = await matching(db, name, query).select('summary').execute();
  return rows.map(({ summary }) => JSON.parse(summary));
}

export async function readEdits(db: Database, name: string, query: HistoryQuery): Promise<StoredEdit[]> {
  // Unlike `length`, this does not read the text.
  const sizes = await matching(db, name, query)
    .select(db.fn<number>('octet_length', ['edit']).as('bytes'))
    .execute();
  const page = matching(db, name, { ...query, limit: countInPage(sizes) });
  return (await page.select('edit').execute()).map(({ edit }) => JSON.parse(edit));
}

function countInPage(sizes: { bytes: number }[]): number {
  let total = 0;
  for (const [index, { bytes }] of sizes.entries()) {
    total += bytes;
    if (total > PAGE_BYTES) return Math.max(1, index);
  }
  return sizes.length;
}

function matching(db: Database, name: string, { below, above = 0, author, oldestFirst, limit }: HistoryQuery) {
  let query = db
    .selectFrom('edits')
    .where('world', '=', worldId(db, name))
    .where('id', '>', Math.min(above, HIGHEST_ID));
  if (below !== undefined) query = query.where('id', '<', Math.min(below, HIGHEST_ID));
  if (author !== undefined) query = query.where('author', '=', asKey(author));
  return query.orderBy('id', oldestFirst ? 'asc' : 'desc').limit(limit);
}
