import { copyTables, type RowCounts } from './copy-tables.ts';
import { openPostgres } from './postgres/open-postgres.ts';
import { lockSharedTables } from './postgres/postgres-database.ts';
import { nameOfDatabase } from './postgres/prepare-database.ts';
import { openSqlite, requireDatabaseIn } from './sqlite/open-sqlite.ts';
import type { Database } from './tables.ts';

/** Copies all or nothing. It takes the folder's lock, since a running server's later edits would be left behind. */
export async function copyToPostgres(folder: string, url: string): Promise<RowCounts> {
  requireDatabaseIn(folder);
  const source = await openSqlite(folder, true);
  try {
    const target = await openPostgres(url, { mayCreate: true, isServing: false });
    const copying = target.database.transaction().execute(async (db) => {
      await lockSharedTables(db);
      await checkEmpty(db, url);
      return copyTables(source.database, db);
    });
    return await copying.finally(target.close);
  } finally {
    await source.close();
  }
}

async function checkEmpty(db: Database, url: string): Promise<void> {
  if (!(await db.selectFrom('worlds').select('id').limit(1).executeTakeFirst())) return;
  throw new Error(
    `There are worlds in ${nameOfDatabase(url)} already. Copy into an empty one, before any node starts on it.`,
  );
}
