import { randomUUID } from 'node:crypto';
import { open, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { Denial } from '@wingyard/game';
import { quotePath } from './data-folder.ts';

/** A database, its log, the log's index or its lock. */
const LIVE_NAME = /^wingyard\.(db(-wal|-shm|-journal)?|lock)$/i;

/**
 * Has `write` fill an empty file beside `file`, which then takes its name, so `file` is never half written.
 * Refuses to replace the database of `dataFolder`, or of any folder that a server has used.
 */
export async function writeWhole(file: string, dataFolder: string, write: (draft: string) => Promise<void>) {
  const draft = join(dirname(file), `.wingyard-${randomUUID()}.part`);
  try {
    await checkTarget(file, dataFolder);
    await writeFile(draft, '', { flag: 'wx' });
    await write(draft);
    await flush(draft);
    await rename(draft, file);
    // Makes the new name survive a power cut. Windows cannot flush a folder.
    await flush(dirname(file), 'r').catch(() => {});
  } catch (cause) {
    await rm(draft, { force: true }).catch(() => {});
    // Such as an unknown world: the fault is in what was asked for, and not in the file.
    if (cause instanceof Denial && cause.kind !== 'storage') throw cause;
    const { code, message } = cause as NodeJS.ErrnoException;
    const why = code === 'ENOENT' ? 'Its folder does not exist.' : message.replaceAll(draft, file);
    throw new Error(`Cannot write ${quotePath(file)}. ${why}`, { cause });
  }
}

async function checkTarget(file: string, dataFolder: string): Promise<void> {
  const existing = await stat(file).catch(() => null);
  if (existing && !existing.isFile()) throw new Error('It is a folder or a device. Give the name of a file.');
  if (!LIVE_NAME.test(basename(file))) return;
  const folder = await realpath(dirname(file));
  const hasLock = await stat(join(folder, 'wingyard.lock')).catch(() => null);
  if (hasLock || folder === (await realpath(dataFolder).catch(() => null))) {
    throw new Error('That name belongs to a live database. Choose another.');
  }
}

async function flush(path: string, flags = 'r+'): Promise<void> {
  const handle = await open(path, flags);
  await handle.sync().finally(() => handle.close());
}
