/** Kysely's dialect for SQLite in a thread. */
import {
  CompiledQuery,
  type DatabaseConnection,
  type Driver,
  Kysely,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely';
import type { Database } from '../tables.ts';
import type { SqliteThread } from './sqlite-thread.ts';

/** It has one connection, so its caller runs one query or transaction at a time. */
export function sqliteDatabase(thread: SqliteThread): Database {
  return new Kysely({
    dialect: {
      createDriver: () => threadDriver(thread),
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (db) => new SqliteIntrospector(db),
    },
  });
}

function threadDriver(thread: SqliteThread): Driver {
  const connection: DatabaseConnection = {
    executeQuery: <Row>({ sql, parameters }: CompiledQuery) =>
      thread.ask({ sql, parameters }) as Promise<QueryResult<Row>>,
    streamQuery() {
      throw new Error('This database does not stream results.');
    },
  };
  const run = async (sql: string) => void (await connection.executeQuery(CompiledQuery.raw(sql)));
  return {
    init: async () => {},
    acquireConnection: async () => connection,
    releaseConnection: async () => {},
    // A write takes its lock first. One that began as a read would fail, not wait, if another process wrote meanwhile.
    beginTransaction: (_, { accessMode }) => run(accessMode === 'read only' ? 'begin' : 'begin immediate'),
    commitTransaction: () => run('commit'),
    rollbackTransaction: async () => void (await thread.ask('rollback')),
    destroy: () => thread.close(),
  };
}
