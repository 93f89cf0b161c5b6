import type { Database } from '../tables.ts';

/** Changes nothing, but must reach the disk. */
export async function probeWrite(db: Database): Promise<void> {
  await db.insertInto('secrets').values({ name: 'probe', hash: '' }).execute();
  await db.deleteFrom('secrets').where('name', '=', 'probe').execute();
}
