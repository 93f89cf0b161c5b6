/** How every connection to PostgreSQL is made. It hides the ways in which the driver differs from SQLite's. */
import pg from 'pg';

/** The code of any failure after which a connection is of no more use. */
export const UNREACHABLE = 'UNREACHABLE';

const CONNECT_TIMEOUT_MS = 3000;
const KEEP_ALIVE_AFTER_MS = 10_000;
/** Connection exceptions, shutdowns, a session that was ended for idling, and a standby that takes no writes. */
const CONNECTION_FAULT = /^(08|57P|25P03|25006)/;

const { BYTEA, INT8 } = pg.types.builtins;
const types = new pg.TypeOverrides();
const parseBuffer = pg.types.getTypeParser(BYTEA);
types.setTypeParser(INT8, Number);
// A copy: a small Buffer is a view of a larger one, all of which would pass between threads.
types.setTypeParser(BYTEA, (text) => new Uint8Array(parseBuffer(text)));

/** Without `answerWithinMs`, a query may take as long as it needs. */
export function connectionOptions(url: string, answerWithinMs?: number): pg.ClientConfig {
  return {
    connectionString: url,
    fallback_application_name: 'wingyard',
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    query_timeout: answerWithinMs,
    keepAlive: true,
    keepAliveInitialDelayMillis: KEEP_ALIVE_AFTER_MS,
    types,
  };
}

/** False when the database answered, and only turned this statement down. */
export function isConnectionFault(error: unknown): boolean {
  return !(error instanceof pg.DatabaseError) || CONNECTION_FAULT.test(error.code ?? '');
}

/** Node's error has no message when every address of a name has failed. */
export function causeOf(error: unknown): string {
  const { message, code } = error as NodeJS.ErrnoException;
  if (/password must be a/.test(message)) return 'it asks for a password, and the URL has none.';
  return message || code || 'unknown';
}
