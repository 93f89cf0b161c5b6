import type { Guard, StoredWorld, WholeWorld, WorldSettings } from '@wingyard/game';
import { exactJson } from '../exact-json.ts';
import { asKey, type Database, fromKey } from '../tables.ts';
import { deleteUnusedFiles, readAssets, saveAsset } from './assets.ts';
import { addHistory } from './history.ts';
import { readObjects, saveObjects } from './objects.ts';
import { existingWorldId, worldId } from './world-id.ts';

export async function listWorlds(db: Database): Promise<string[]> {
  const rows = await db.selectFrom('worlds').select('name').orderBy('id').execute();
  return rows.map(({ name }) => fromKey(name));
}

export async function loadWorld(db: Database, name: string): Promise<StoredWorld | null> {
  const row = await db
    .selectFrom('worlds')
    .innerJoin('terrains', 'terrains.world', 'worlds.id')
    .select(['id', 'revision', 'spawn', 'settings', 'guard', 'bytes'])
    .where('name', '=', asKey(name))
    .executeTakeFirst();
  if (!row) return null;
  return {
    terrain: row.bytes,
    spawn: JSON.parse(row.spawn),
    settings: JSON.parse(row.settings),
    guard: JSON.parse(row.guard),
    objects: await readObjects(db, row.id),
    assets: await readAssets(db, row.id),
    revision: row.revision,
  };
}

export async function createWorld(db: Database, name: string, whole: WholeWorld): Promise<boolean> {
  if (await worldId(db, name).executeTakeFirst()) return false;
  const last = await db.selectFrom('worlds').select('id').orderBy('id', 'desc').limit(1).executeTakeFirst();
  const world = (last?.id ?? 0) + 1;
  const state = { revision: whole.history.length, spawn: exactJson(whole.spawn), settings: exactJson(whole.settings) };
  await db
    .insertInto('worlds')
    .values({ id: world, name: asKey(name), ...state })
    .execute();
  await db.insertInto('terrains').values({ world, bytes: whole.terrain }).execute();
  await saveObjects(db, world, whole.objects);
  await addHistory(db, world, whole.history);
  for (const asset of whole.assets) await saveAsset(db, name, asset, whole.files.get(asset.file));
  return true;
}

export async function deleteWorld(db: Database, name: string): Promise<void> {
  const world = await existingWorldId(db, name);
  await db.deleteFrom('worlds').where('id', '=', world).execute();
  await deleteUnusedFiles(db);
}

export async function saveSettings(db: Database, name: string, settings: Partial<WorldSettings>): Promise<void> {
  const world = await existingWorldId(db, name);
  await db.updateTable('worlds').set('settings', exactJson(settings)).where('id', '=', world).execute();
}

export async function saveGuard(db: Database, name: string, guard: Guard): Promise<void> {
  const world = await existingWorldId(db, name);
  await db.updateTable('worlds').set('guard', exactJson(guard)).where('id', '=', world).execute();
}
