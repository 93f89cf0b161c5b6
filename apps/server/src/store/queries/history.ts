import { type HistoryQuery, type StoredEdit, summarize } from '@wingyard/game';
import { exactJson } from '../exact-json.ts';
import { asKey, type Database, inBatches } from '../tables.ts';
import { deleteObjects, saveObjects } from './objects.ts';
import { existingWorldId, worldId } from './world-id.ts';

export async function commitEdit(db: Database, name: string, edit: StoredEdit): Promise<void> {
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
}

export async function addHistory(db: Database, world: number, edits: StoredEdit[]): Promise<void> {
  const toRow = (edit: StoredEdit) => ({
    world,
    id: edit.id,
    author: asKey(edit.author.id),
    summary: exactJson(summarize(edit)),
    edit: exactJson(edit),
  });
  for (const batch of inBatches(edits)) await db.insertInto('edits').values(batch.map(toRow)).execute();
}

export async function readHistory<Item>(
  db: Database,
  name: string,
  column: 'summary' | 'edit',
  { below, above = 0, author, limit }: HistoryQuery,
): Promise<Item[]> {
  let query = db.selectFrom('edits').select(column).where('world', '=', worldId(db, name)).where('id', '>', above);
  if (below !== undefined) query = query.where('id', '<', below);
  if (author !== undefined) query = query.where('author', '=', asKey(author));
  const rows = await query.orderBy('id', 'desc').limit(limit).execute();
  return rows.map((row) => JSON.parse(row[column]));
}
