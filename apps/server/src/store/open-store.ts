import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { WorldStore } from '@wingyard/game';
import { sql } from 'kysely';
import { CallQueue } from './call-queue.ts';
import { databaseFile, lockFile, quotePath } from './data-folder.ts';
import { DATA_VERSION, migrate } from './migrations.ts';
import { sqlStore } from './sql-store.ts';
import { readDataVersion } from './sqlite/data-version.ts';
import { lockFolder } from './sqlite/folder-lock.ts';
import { sqliteDatabase } from './sqlite/sqlite-database.ts';
import { SqliteThread, startSqliteWorker } from './sqlite/sqlite-thread.ts';
import { checkLogBelongs } from './sqlite/stray-log.ts';
import type { Database } from './tables.ts';
import { writeWhole } from './write-whole.ts';

export type Store = WorldStore & {
  /** Writes all the data, as of one moment, into one SQLite file. */
  backup(file: string): Promise<void>;
  /** Waits for the calls that were made before it. Safe to call twice. */
  close(): Promise<void>;
};

/**
 * With `serving`, it takes the folder's lock, and creates the folder and the database if need be.
 * Without, it works beside a running server, on a database that is already there.
 */
export async function openStore(folder: string, { serving }: { serving: boolean }): Promise<Store> {
  const isAlone = needsLock(folder, serving);
  const unlock = isAlone ? lockFolder(folder) : () => {};
  try {
    if (isAlone) checkLogBelongs(databaseFile(folder));
    const database = await openDatabase(databaseFile(folder));
    const queue = new CallQueue();
    const copyInto = async (draft: string) => void (await sql`vacuum into ${resolve(draft)}`.execute(database));
    return {
      ...sqlStore(database, queue),
      backup: (file) => queue.run(() => writeWhole(file, folder, copyInto)),
      close: () => queue.close(() => database.destroy().finally(unlock)),
    };
  } catch (error) {
    unlock();
    throw error;
  }
}

/** Opens the store for the length of one command. */
export async function withStore<Result>(folder: string, task: (store: Store) => Promise<Result>): Promise<Result> {
  const store = await openStore(folder, { serving: false });
  try {
    return await task(store);
  } finally {
    await store.close();
  }
}

/** A command needs the lock only to migrate. Data that is refused does not even gain a lock file. */
function needsLock(folder: string, serving: boolean): boolean {
  if (serving && existsSync(lockFile(folder))) return true;
  const version = readDataVersion(databaseFile(folder));
  if (serving || version > 0) return serving || version < DATA_VERSION;
  throw new Error(`There is no Wingyard database in ${quotePath(folder)}. Give the server's folder with --data.`);
}

async function openDatabase(file: string): Promise<Database> {
  const version = readDataVersion(file);
  const database = sqliteDatabase(new SqliteThread(startSqliteWorker(file)));
  try {
    if (version < DATA_VERSION) await migrate(database);
    await database.selectFrom('worlds').select('id').limit(1).execute();
    return database;
  } catch (cause) {
    await database.destroy();
    throw new Error(`Cannot open the database ${quotePath(file)}: ${(cause as Error).message}`, { cause });
  }
}
