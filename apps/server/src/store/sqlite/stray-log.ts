import { closeSync, existsSync, openSync, readSync, statSync } from 'node:fs';
import { quotePath } from '../data-folder.ts';

/** Where SQLite's header says how the file is written. A backup has no log until it is first opened. */
const MODE_OFFSET = 18;
const WITHOUT_LOG = 1;

/**
 * Refuses a backup that was copied over a crashed database, since SQLite would mix the old log into it.
 * Call it only under the folder's lock: closing the file here drops this process's SQLite locks on it.
 */
export function checkLogBelongs(file: string): void {
  const log = `${file}-wal`;
  if (!existsSync(file) || !statSync(log, { throwIfNoEntry: false })?.size) return;
  const mode = new Uint8Array(1);
  const handle = openSync(file, 'r');
  try {
    readSync(handle, mode, 0, 1, MODE_OFFSET);
  } finally {
    closeSync(handle);
  }
  if (mode[0] !== WITHOUT_LOG) return;
  throw new Error(`${quotePath(log)} is the log of another database. To use the restored backup, move the log away.`);
}
