import { sql } from 'kysely';
import { copyTables } from '../copy-tables.ts';
import { migrate } from '../migrations.ts';
import { sqliteDatabase, startSqliteWorker } from '../sqlite/sqlite-database.ts';
import type { Database, OpenDatabase } from '../tables.ts';
import { lockSharedTables, lockSharedTablesIfFree, postgresDatabase } from './postgres-database.ts';
import { prepareDatabase } from './prepare-database.ts';

export async function openPostgres(
  url: string,
  { mayCreate, isServing }: { mayCreate: boolean; isServing: boolean },
): Promise<OpenDatabase> {
  const migrated = await prepareDatabase(url, mayCreate);
  const database = postgresDatabase({ url, isServing });
  return {
    database,
    migrated,
    lockShared: isServing ? lockSharedTablesIfFree : lockSharedTables,
    copyInto: (file) => copyIntoSqlite(database, file),
    close: () => database.destroy(),
  };
}

async function copyIntoSqlite(from: Database, file: string): Promise<void> {
  const copy = sqliteDatabase(startSqliteWorker(file));
  try {
    // A backup is one file, with no log beside it.
    await sql`pragma journal_mode = delete`.execute(copy);
    await migrate(copy);
    await copy.transaction().execute((db) => copyTables(from, db));
  } finally {
    await copy.destroy();
  }
}
