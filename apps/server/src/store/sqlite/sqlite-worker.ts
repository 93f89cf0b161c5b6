/** The thread that runs SQLite. libsql is synchronous, so every wait for the disk happens here. It hides libsql's traps. */
import { parentPort, workerData } from 'node:worker_threads';
import Sqlite from 'libsql';
import type { Outcome, Reply, Request } from '../thread/messages.ts';

/** How long a write waits for that of another process, such as an import. */
const BUSY_TIMEOUT_MS = 60_000;
const MAX_KEPT_STATEMENTS = 100;
/** After one large write, the log is cut back to this. */
const LOG_SIZE_LIMIT_BYTES = 16_000_000;

const statements = new Map<string, Sqlite.Statement>();
let connection: Sqlite.Database | undefined;

parentPort?.on('message', (request: Request) => {
  parentPort?.postMessage(answer(request));
  // libsql keeps the file open while a statement exists, and only the thread's end frees them all.
  if (request === 'close') parentPort?.close();
});

function answer(request: Request): Reply {
  try {
    connection ??= connect(workerData);
    if (typeof request === 'object') return execute(prepare(connection, request.sql), request.parameters);
    // After a full disk, SQLite has rolled back already, and a second try would hide the cause.
    if (connection.inTransaction) connection.exec('rollback');
    return { rows: [] };
  } catch (error) {
    // A statement that failed halfway may keep its state.
    statements.clear();
    const { message, code = '' } = error as Error & { code?: string };
    return { failure: { message, code } };
  }
}

function connect(file: string): Sqlite.Database {
  const opened = new Sqlite(file);
  opened.exec(`
    pragma busy_timeout = ${BUSY_TIMEOUT_MS};
    pragma journal_mode = wal;
    pragma synchronous = full;
    pragma fullfsync = on;
    pragma foreign_keys = on;
    pragma journal_size_limit = ${LOG_SIZE_LIMIT_BYTES};
  `);
  return opened;
}

function prepare(database: Sqlite.Database, sql: string): Sqlite.Statement {
  if (statements.size >= MAX_KEPT_STATEMENTS) statements.clear();
  const statement = statements.get(sql) ?? database.prepare(sql);
  statements.set(sql, statement);
  return statement;
}

function execute(statement: Sqlite.Statement, parameters: readonly unknown[]): Outcome {
  const bound = parameters.map(toSqlite);
  if (statement.reader) return { rows: statement.all(bound).map(fromSqlite) };
  return { rows: [], numAffectedRows: BigInt(statement.run(bound).changes) };
}

/** Given a value of any other type, libsql aborts the process. */
function toSqlite(value: unknown): unknown {
  if (typeof value === 'boolean') return Number(value);
  if (value instanceof Uint8Array) return Buffer.from(value.buffer, value.byteOffset, value.length);
  if (typeof value === 'string' && value.includes('\0')) throw new TypeError('Text with a NUL must be escaped.');
  if (value === null || typeof value === 'number' || typeof value === 'string') return value;
  throw new TypeError(`A value of type ${typeof value} cannot be stored.`);
}

function fromSqlite(row: unknown): unknown {
  const columns = Object.entries(row as object);
  return Object.fromEntries(
    columns.map(([name, value]) => [name, value instanceof ArrayBuffer ? new Uint8Array(value) : value]),
  );
}
