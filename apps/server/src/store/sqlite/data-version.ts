/** Looks at a database without changing a byte of it. */
import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import Sqlite from 'libsql';
import { quotePath } from '../data-folder.ts';
import { DATA_VERSION, newerDataMessage } from '../migrations.ts';

const BUSY_TIMEOUT_MS = 5000;

/** How many migrations it has had: 0 if it is absent or empty. Throws if this version must leave it alone. */
export function readDataVersion(file: string): number {
  if (!existsSync(file)) return 0;
  const name = quotePath(file);
  let version: number | null;
  try {
    version = peek(file);
  } catch (cause) {
    const why = (cause as Error).message;
    throw new Error(
      `${name} cannot be read as a Wingyard database (${why}). Restore a backup, or choose another --data.`,
    );
  }
  if (version === null) throw new Error(`${name} is not a Wingyard database. Move it away, or choose another --data.`);
  if (version <= DATA_VERSION) return version;
  throw new Error(`${name} ${newerDataMessage(version)}`);
}

/** The file is attached to a blank database, because detaching closes it at once and libsql's `close` does not. */
function peek(file: string): number | null {
  // A plain reader would create a log where there is none, and fold in one that a crash left.
  const mode = existsSync(`${file}-wal`) ? 'mode=ro' : 'immutable=1';
  const blank = new Sqlite(':memory:');
  const column = (sql: string) => blank.prepare(sql).pluck().all();
  blank.exec(`pragma busy_timeout = ${BUSY_TIMEOUT_MS}`);
  blank.prepare('attach ? as data').run([`${pathToFileURL(file)}?${mode}`]);
  try {
    const tables = column('select name from data.sqlite_master');
    if (tables.length === 0) return 0;
    if (!tables.includes('wingyard_migrations')) return null;
    return Number(column('select max(version) from data.wingyard_migrations')[0]);
  } finally {
    blank.exec('detach data');
    blank.close();
  }
}
