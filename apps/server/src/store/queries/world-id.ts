import { quote } from '@wingyard/game';
import { asKey, type Database } from '../tables.ts';

/** A subquery for reads, which find nothing in a world that does not exist. */
export function worldId(db: Database, name: string) {
  return db.selectFrom('worlds').select('worlds.id').where('worlds.name', '=', asKey(name));
}

/** For writes, which reject. */
export async function existingWorldId(db: Database, name: string): Promise<number> {
  const row = await worldId(db, name).executeTakeFirst();
  if (!row) throw new Error(`There is no world named ${quote(name)}.`);
  return row.id;
}
