import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { sql } from 'kysely';
import { databaseFile, lockFile, quotePath } from '../data-folder.ts';
import { DATA_VERSION, migrate } from '../migrations.ts';
import type { OpenDatabase } from '../tables.ts';
import { readDataVersion } from './data-version.ts';
import { lockFolder } from './folder-lock.ts';
import { sqliteDatabase, startSqliteWorker } from './sqlite-database.ts';
import { checkLogBelongs } from './stray-log.ts';

/**
 * With `serving`, it takes the folder's lock, and creates the folder and the database if need be.
 * Without, it works beside a running server, on a database that is already there.
 */
export async function openSqlite(folder: string, serving: boolean): Promise<OpenDatabase> {
  const isAlone = needsLock(folder, serving);
  const unlock = isAlone ? lockFolder(folder) : () => {};
  try {
    if (isAlone) checkLogBelongs(databaseFile(folder));
    const { database, migrated } = await openFile(databaseFile(folder));
    return {
      database,
      migrated,
      copyInto: async (file) => void (await sql`vacuum into ${resolve(file)}`.execute(database)),
      close: () => database.destroy().finally(unlock),
    };
  } catch (error) {
    unlock();
    throw error;
  }
}

/** Gives the version of its data. */
export function requireDatabaseIn(folder: string): number {
  const version = readDataVersion(databaseFile(folder));
  if (version > 0) return version;
  throw new Error(`There is no Wingyard database in ${quotePath(folder)}. Give the server's folder with --data.`);
}

/** A command needs the lock only to migrate. Data that is refused does not even gain a lock file. */
function needsLock(folder: string, serving: boolean): boolean {
  if (!serving) return requireDatabaseIn(folder) < DATA_VERSION;
  if (!existsSync(lockFile(folder))) readDataVersion(databaseFile(folder));
  return true;
}

async function openFile(file: string): Promise<Pick<OpenDatabase, 'database' | 'migrated'>> {
  const version = readDataVersion(file);
  const database = sqliteDatabase(startSqliteWorker(file));
  try {
    const migrated = version < DATA_VERSION ? await migrate(database) : 0;
    await database.selectFrom('worlds').select('id').limit(1).execute();
    return { database, migrated };
  } catch (cause) {
    await database.destroy();
    throw new Error(`Cannot open the database ${quotePath(file)}: ${(cause as Error).message}`, { cause });
  }
}
