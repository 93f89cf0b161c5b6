/** Opens the store in a data folder or in PostgreSQL. */
import type { WorldStore } from '@wingyard/game';
import { CallQueue } from './call-queue.ts';
import { openPostgres } from './postgres/open-postgres.ts';
import { type SqlHooks, type SqlStore, sqlStore } from './sql-store.ts';
import { openSqlite } from './sqlite/open-sqlite.ts';
import type { Database, OpenDatabase } from './tables.ts';
import { writeWhole } from './write-whole.ts';

export interface Store extends SqlStore {
  /** How many migrations its opening made. */
  readonly migrated: number;
  /** The same store, whose every write begins with `check`, in the same transaction. */
  guardedBy(check: (db: Database) => Promise<void>): WorldStore;
  /** Writes all the data, as of one moment, into one SQLite file. */
  backup(file: string): Promise<void>;
  /** Waits for the calls that were made before it. Safe to call twice. */
  close(): Promise<void>;
}

/** With a URL, the folder is not used. */
export interface StorePlace {
  data: string;
  databaseUrl?: string | undefined;
}

/**
 * With `serving`, it creates the tables if need be, and takes a folder's lock.
 * Without, it works beside running servers, on data that is already there.
 */
export async function openStore(
  { data, databaseUrl }: StorePlace,
  { serving, onCall }: { serving: boolean } & Pick<SqlHooks, 'onCall'>,
): Promise<Store> {
  const opened = databaseUrl
    ? await openPostgres(databaseUrl, { mayCreate: serving, isServing: serving })
    : await openSqlite(data, serving);
  return storeOn(opened, data, onCall);
}

export function storeOn(opened: OpenDatabase, folder: string, onCall?: SqlHooks['onCall']): Store {
  const { database, migrated, lockShared, copyInto, close } = opened;
  const queue = new CallQueue();
  return {
    ...sqlStore(database, queue, { lockShared, onCall }),
    migrated,
    guardedBy: (beforeWrite) => sqlStore(database, queue, { lockShared, onCall, beforeWrite }),
    backup: (file) => queue.run(() => writeWhole(file, folder, copyInto)),
    close: () => queue.close(close),
  };
}

/** Opens the store for the length of one command. */
export async function withStore<Result>(place: StorePlace, task: (store: Store) => Promise<Result>): Promise<Result> {
  const store = await openStore(place, { serving: false });
  try {
    return await task(store);
  } finally {
    await store.close();
  }
}
