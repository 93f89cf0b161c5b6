import { inOrderOfId, type WorldObject } from '@wingyard/game';
import { exactJson } from '../exact-json.ts';
import { asKey, type Database, inBatches } from '../tables.ts';

/** A large world is read in pieces, so that the tick runs between them. */
const ROWS_A_READ = 2000;

export async function readObjects(db: Database, world: number): Promise<WorldObject[]> {
  const objects: WorldObject[] = [];
  const page = db.selectFrom('objects').select(['id', 'object']).where('world', '=', world).orderBy('id');
  let after: string | undefined = '';
  while (after !== undefined) {
    const rows: { id: string; object: string }[] = await page.where('id', '>', after).limit(ROWS_A_READ).execute();
    objects.push(...rows.map(({ object }) => JSON.parse(object)));
    after = rows[ROWS_A_READ - 1]?.id;
  }
  return inOrderOfId(objects);
}

export async function saveObjects(db: Database, world: number, objects: WorldObject[]): Promise<void> {
  for (const batch of inBatches(objects)) {
    await db
      .insertInto('objects')
      .values(batch.map((object) => ({ world, id: asKey(object.id), object: exactJson(object) })))
      .onConflict((row) => row.columns(['world', 'id']).doUpdateSet(({ ref }) => ({ object: ref('excluded.object') })))
      .execute();
  }
}

export async function deleteObjects(db: Database, world: number, ids: string[]): Promise<void> {
  for (const batch of inBatches(ids)) {
    await db.deleteFrom('objects').where('world', '=', world).where('id', 'in', batch.map(asKey)).execute();
  }
}
