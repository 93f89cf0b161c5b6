/** The thread that talks to PostgreSQL, so that the tick never waits while a model is turned from hexadecimal to bytes. */
import { randomInt } from 'node:crypto';
import { parentPort, workerData } from 'node:worker_threads';
import pg from 'pg';
import type { Outcome, Reply, Request } from '../thread/messages.ts';
import { causeOf, connectionOptions, isConnectionFault, UNREACHABLE } from './connection.ts';

export interface PostgresAccess {
  url: string;
  /** A server refuses rather than waits, and must hold no lock while it is paused. A command waits. */
  isServing: boolean;
}

const ANSWER_WITHIN_MS = 15_000;
/** After a failure to connect, calls fail at once for this long, so that a full queue drains. */
const RECONNECT_AFTER_MS = 1000;
/** An edit is acknowledged only once it is on disk, whatever the database's default. */
const DURABLE =
  "select set_config('synchronous_commit', 'on', false) where current_setting('synchronous_commit') = 'off'";
/** The transaction of a node that is paused or cut off must end, or it would keep another from taking its worlds. */
const IMPATIENT = `
  set idle_in_transaction_session_timeout = '5s';
  set lock_timeout = '6s';
  set tcp_keepalives_idle = 5;
  set tcp_keepalives_interval = 1;
  set tcp_keepalives_count = 3`;

/**
 * Each connection of this thread holds this lock, so a new one begins only once the last has ended on the database's side.
 * A commit that was cut off has then either happened or never will, and what is read next can be believed.
 */
const OWN_LOCK = [randomInt(1, 2 ** 31), randomInt(1, 2 ** 31)];
const SUCCEED_LAST = `
  select pg_terminate_backend(pid) from pg_locks
  where locktype = 'advisory' and granted and (classid, objid, objsubid) = (${OWN_LOCK.join()}, 2);
  select pg_advisory_lock(${OWN_LOCK.join()})`;

const { url, isServing } = workerData as PostgresAccess;
let client: pg.Client | null = null;
let isInTransaction = false;
let lastFailure = { error: new Error(), atMs: Number.NEGATIVE_INFINITY };

parentPort?.on('message', async (request: Request) => {
  parentPort?.postMessage(await answer(request));
  if (request === 'close') parentPort?.close();
});

async function answer(request: Request): Promise<Reply> {
  try {
    if (typeof request === 'object') return await execute(request.sql, request.parameters);
    isInTransaction = false;
    if (request === 'close') hangUp(client);
    // If this fails, so has the connection, and that rolls back too.
    else await client?.query('rollback').catch(() => hangUp(client));
    return { rows: [] };
  } catch (error) {
    const isLost = !client || isConnectionFault(error);
    if (isLost) hangUp(client);
    return { failure: { message: causeOf(error), code: isLost ? UNREACHABLE : `${(error as pg.DatabaseError).code}` } };
  }
}

async function execute(sql: string, parameters: readonly unknown[]): Promise<Outcome> {
  // On a new connection, the rest of a transaction would be committed statement by statement.
  if (!client && isInTransaction) throw new Error('The connection was lost during a transaction.');
  client ??= await connect();
  const { rows, rowCount } = await client.query(sql, [...parameters]);
  if (sql.startsWith('begin')) isInTransaction = true;
  if (sql === 'commit') isInTransaction = false;
  return { rows, numAffectedRows: BigInt(rowCount ?? 0) };
}

async function connect(): Promise<pg.Client> {
  if (performance.now() - lastFailure.atMs < RECONNECT_AFTER_MS) throw lastFailure.error;
  const opening = new pg.Client(connectionOptions(url, isServing ? ANSWER_WITHIN_MS : undefined));
  opening.on('error', () => hangUp(opening));
  try {
    await opening.connect();
    await opening.query(isServing ? `${DURABLE}; ${IMPATIENT}; ${SUCCEED_LAST}` : DURABLE);
    return opening;
  } catch (error) {
    hangUp(opening);
    lastFailure = { error: error as Error, atMs: performance.now() };
    throw error;
  }
}

/** It does not wait for a goodbye from a database that may be gone. */
function hangUp(ending: pg.Client | null): void {
  if (client === ending) client = null;
  ending?.end().catch(() => {});
  ending?.connection.stream.destroy();
}
