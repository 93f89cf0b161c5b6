import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { onTestFinished } from 'vitest';
import { openStore } from './open-store.ts';
import { tempFolder } from './temp-folder.fixture.ts';

/** A real store, closed with the test. */
export async function testStore(folder = tempFolder(), serving = true) {
  const store = await openStore({ data: folder }, { serving });
  onTestFinished(() => store.close());
  return store;
}

/** Runs SQL on a database that nothing else has open. */
export function runSql(file, sql) {
  const database = new Sqlite(file);
  database.exec(sql);
  database.close();
}

/** The hash of each file, by name. */
export function fingerprint(folder) {
  const hashOf = (name) => createHash('sha256').update(readFileSync(join(folder, name)));
  return Object.fromEntries(readdirSync(folder).map((name) => [name, hashOf(name).digest('hex')]));
}

/** All that an export carries, read straight from a store. */
export async function wholeWorld(store, name) {
  const { revision, guard: _, ...world } = await store.loadWorld(name);
  const history = [];
  while (history.length < revision) {
    const query = { above: history.length, oldestFirst: true, limit: revision - history.length };
    const page = await store.readEdits(name, query);
    if (page.length === 0) throw new Error(`The history ends before edit ${revision}.`);
    history.push(...page);
  }
  const files = new Map();
  for (const { file } of world.assets) files.set(file, await store.readFile(name, file));
  return { ...world, history, files };
}
