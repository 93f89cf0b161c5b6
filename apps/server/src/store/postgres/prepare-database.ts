/** Checks that a PostgreSQL database can be used, and brings its tables up to date. */
import { sql } from 'kysely';
import { MIGRATIONS, migrate, newerDataMessage } from '../migrations.ts';
import type { Database } from '../tables.ts';
import { DATABASE_NOW } from './clock.ts';
import { lockSharedTables, postgresDatabase } from './postgres-database.ts';

/** The first version of the data whose nodes announce themselves. */
const FIRST_WITH_NODES = 3;

/** Gives how many migrations this call made. Of several processes that start together, one makes them all. */
export async function prepareDatabase(url: string, mayCreate: boolean, migrations = MIGRATIONS): Promise<number> {
  const database = postgresDatabase({ url, isServing: false });
  try {
    await checkEncoding(database);
    // The usual start takes no lock, and so never waits for an import.
    if ((await versionOf(database)) === migrations.length) return 0;
    return await migrate(database, migrations, async (db) => {
      await lockSharedTables(db);
      await checkVersion(db, migrations.length, mayCreate);
    });
  } catch (error) {
    const { message } = ((error as Error).cause ?? error) as Error;
    throw new Error(`Cannot use ${nameOfDatabase(url)}: ${message}`);
  } finally {
    await database.destroy();
  }
}

/** Without the user and the password. */
export function nameOfDatabase(url: string): string {
  const [, host, name] = /^[^/]*\/\/(?:[^/?]*@)?([^/?]*)\/?([^?]*)/.exec(url) ?? [];
  return `the PostgreSQL database${name ? ` "${name}"` : ''}${host ? ` at ${host}` : ''}`;
}

async function checkEncoding(db: Database): Promise<void> {
  const { rows } = await sql<{ server_encoding: string }>`show server_encoding`.execute(db);
  const encoding = rows[0]?.server_encoding;
  if (encoding !== 'UTF8') throw new Error(`its encoding is ${encoding}. Create it with the encoding UTF8.`);
}

async function checkVersion(db: Database, wanted: number, mayCreate: boolean): Promise<void> {
  const version = await versionOf(db);
  if (version > wanted) throw new Error(`it ${newerDataMessage(version)}`);
  if (version === 0 && !mayCreate) throw new Error('it holds no Wingyard data.');
  if (version < FIRST_WITH_NODES || version === wanted) return;
  const running = await db
    .selectFrom('nodes')
    .select('url')
    .where('expires_at', '>', sql.raw<number>(DATABASE_NOW))
    .execute();
  if (running.length === 0) return;
  const urls = running.map(({ url }) => url).join(', ');
  throw new Error(`its tables must be upgraded, and older nodes are using them. Stop these first: ${urls}`);
}

async function versionOf(db: Database): Promise<number> {
  const { rows } = await sql<{ found: string | null }>`select to_regclass('wingyard_migrations') as found`.execute(db);
  if (!rows[0]?.found) return 0;
  return (await db.selectFrom('wingyard_migrations').select('version').execute()).length;
}
