/** Kysely's dialect for SQLite in a thread. */
import type { Worker } from 'node:worker_threads';
import { Denial } from '@wingyard/game';
import { Kysely, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from 'kysely';
import type { Database } from '../tables.ts';
import { DatabaseThread, startWorker } from '../thread/database-thread.ts';
import type { Failure } from '../thread/messages.ts';
import { threadDriver } from '../thread/thread-driver.ts';

/** A write takes its lock first. One that began as a read would fail, not wait, if another process wrote meanwhile. */
const BEGIN = { reading: 'begin', writing: 'begin immediate' };

export function startSqliteWorker(file: string): Worker {
  return startWorker('sqlite/sqlite-worker', file);
}

export function sqliteDatabase(worker: Worker): Database {
  const thread = new DatabaseThread(worker, explain);
  return new Kysely({
    dialect: {
      createDriver: () => threadDriver(thread, BEGIN),
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (db) => new SqliteIntrospector(db),
    },
  });
}

function explain({ code }: Failure): Denial | undefined {
  if (code === 'SQLITE_FULL') return new Denial('storage', "The server's disk is full.");
  if (!code.startsWith('SQLITE_IOERR')) return undefined;
  return Object.assign(new Denial('storage', "The server's disk is full or failing."), { code });
}
