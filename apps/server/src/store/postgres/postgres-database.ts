/** Kysely's dialect for PostgreSQL in a thread. */
import { Denial } from '@wingyard/game';
import { Kysely, PostgresAdapter, PostgresIntrospector, PostgresQueryCompiler, sql } from 'kysely';
import { Contended } from '../contended.ts';
import type { Database } from '../tables.ts';
import { DatabaseThread, startWorker } from '../thread/database-thread.ts';
import type { Failure } from '../thread/messages.ts';
import { threadDriver } from '../thread/thread-driver.ts';
import { UNREACHABLE } from './connection.ts';
import type { PostgresAccess } from './postgres-worker.ts';

const BEGIN = {
  reading: 'begin isolation level repeatable read read only',
  writing: 'begin isolation level read committed',
};
const DISK_FULL = '53100';
/** A lock was not free in time, or two transactions waited for each other. */
const CONTENDED = ['55P03', '40P01'];
/** Any number would do. Advisory locks belong to one database. */
export const SHARED_TABLES_LOCK = 0x77_69_6e_67;

export function postgresDatabase(access: PostgresAccess): Database {
  const thread = new DatabaseThread(startWorker('postgres/postgres-worker', access), explain);
  return new Kysely({
    dialect: {
      createDriver: () => threadDriver(thread, BEGIN),
      createAdapter: () => new PostgresAdapter(),
      createQueryCompiler: () => new PostgresQueryCompiler(),
      createIntrospector: (db) => new PostgresIntrospector(db),
    },
  });
}

/** Until the transaction ends, no other process changes what worlds share: the tables themselves, ids and files. */
export async function lockSharedTables(db: Database): Promise<void> {
  await sql`select pg_advisory_xact_lock(${SHARED_TABLES_LOCK})`.execute(db);
}

/** The same for a server, whose one connection must not wait. */
export async function lockSharedTablesIfFree(db: Database): Promise<void> {
  const { rows } = await sql<{ won: boolean }>`select pg_try_advisory_xact_lock(${SHARED_TABLES_LOCK}) as won`.execute(
    db,
  );
  if (!rows[0]?.won) throw new Contended();
}

/** Its words are for players. The driver's, which can name a host, go in the cause. */
export function databaseUnreachable(cause: string): Denial {
  const denial = new Denial('busy', 'The server cannot reach its database. Try again in a moment.');
  return Object.assign(denial, { cause: new Error(cause) });
}

function explain({ message, code }: Failure): Denial | undefined {
  if (code === UNREACHABLE) return databaseUnreachable(message);
  if (code === DISK_FULL) return new Denial('storage', "The database's disk is full.");
  return CONTENDED.includes(code) ? new Denial('busy', 'The database is busy. Try again in a moment.') : undefined;
}
