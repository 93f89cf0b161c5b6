import { CompiledQuery, type DatabaseConnection, type Driver, type QueryResult } from 'kysely';
import type { DatabaseThread } from './database-thread.ts';

/** Kysely's driver for a database in a thread. It has one connection, so its caller runs one query or transaction at a time. */
export function threadDriver(thread: DatabaseThread, begin: { reading: string; writing: string }): Driver {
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
    beginTransaction: (_, { accessMode }) => run(accessMode === 'read only' ? begin.reading : begin.writing),
    commitTransaction: () => run('commit'),
    rollbackTransaction: async () => void (await thread.ask('rollback')),
    destroy: () => thread.close(),
  };
}
