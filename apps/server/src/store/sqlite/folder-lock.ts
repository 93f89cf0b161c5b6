/** One server to a folder. The lock is SQLite's own, on an empty side file, so it ends with the process however that ends. */
import { accessSync, constants, existsSync, mkdirSync } from 'node:fs';
import Sqlite from 'libsql';
import { databaseFile, lockFile, quotePath } from '../data-folder.ts';

export class FolderInUse extends Error {}

/** Creates the folder if need be. Gives the function that unlocks it. */
export function lockFolder(folder: string): () => void {
  let lock: Sqlite.Database | undefined;
  try {
    mkdirSync(folder, { recursive: true });
    for (const path of [folder, lockFile(folder), databaseFile(folder)].filter(existsSync)) {
      accessSync(path, constants.W_OK);
    }
    const held = new Sqlite(lockFile(folder));
    lock = held;
    held.exec('pragma journal_mode = off; begin exclusive');
    return () => void held.close();
  } catch (error) {
    lock?.close();
    throw explain(folder, error as NodeJS.ErrnoException);
  }
}

function explain(folder: string, cause: NodeJS.ErrnoException): Error {
  const name = quotePath(folder);
  if (cause.code === 'SQLITE_BUSY') {
    return new FolderInUse(
      `Another server is already using the data folder ${name}. Stop it, or choose another --data.`,
    );
  }
  return new Error(`Cannot write to the data folder ${name} (${cause.message}). Choose another --data.`, { cause });
}
