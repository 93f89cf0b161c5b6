import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { DEFAULT_WORLD_LIMITS } from '@wingyard/game';
import { afterAll, expect } from 'vitest';
import { UploadChecker } from '../assets/upload-checker.ts';
import { databaseFile } from '../store/data-folder.ts';
import { tempFolder } from '../store/temp-folder.fixture.ts';
import { readArchive } from './read-archive.ts';

const FORMAT_1 = fileURLToPath(new URL('../../fixtures/format-1', import.meta.url));

export const FORMAT_1_EXPORT = join(FORMAT_1, 'main.zip');
export { BOX } from './format-1.fixture.ts';

/** A data folder with a copy of the database: a small flat `main`, which is also quick to serve. */
export function format1Folder() {
  const folder = tempFolder();
  copyFileSync(databaseFile(FORMAT_1), databaseFile(folder));
  return folder;
}

/**
 * Reads a zip, given as a path or as bytes, with one real checker for all of a file's tests.
 * `meanwhile` runs between the check and the second reading of the history.
 */
export function archiveReader() {
  const checker = new UploadChecker();
  afterAll(() => checker.close());
  return async (zip, limits = {}, meanwhile = (_path) => {}) => {
    const path = typeof zip === 'string' ? zip : join(tempFolder(), 'world.zip');
    if (path !== zip) writeFileSync(path, zip);
    const checks = { limits: { ...DEFAULT_WORLD_LIMITS, ...limits }, maxUnpackedBytes: 30_000_000, checker };
    const { name, world } = await readArchive(path, checks);
    await meanwhile(path);
    const history = [];
    for await (const edit of world.history) history.push(edit);
    expect(history).toHaveLength(world.history.length);
    return { name, world: { ...world, history } };
  };
}
