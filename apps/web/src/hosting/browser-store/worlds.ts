import type { Guard, StoredEdit, StoredWorld, WholeHistory, WholeWorld } from '@wingyard/game';
import { missingFile, putAsset, putFile } from './assets.ts';
import { putEdit } from './edits.ts';
import { allOf, put, type Reading, remove, trimmed, type WorldRow, type Writing } from './tables.ts';

const KEYED_BY_WORLD = ['worlds', 'terrains', 'guards'] as const;
const KEYED_BY_WORLD_AND_ID = [
  'objects',
  'edits',
  'summaries',
  'requests',
  'assets',
  'files',
  'links',
  'players',
] as const;

export async function existingWorld(tx: Reading, name: string): Promise<WorldRow> {
  const world = await tx.objectStore('worlds').get(name);
  if (!world) throw new Error(`There is no world named ${JSON.stringify(name)}.`);
  return world;
}

export async function listWorlds(tx: Reading): Promise<string[]> {
  const worlds = await tx.objectStore('worlds').getAll();
  return worlds.sort((first, second) => first.ordinal - second.ordinal).map(({ name }) => name);
}

/** IndexedDB sorts strings by UTF-16 code units, so objects and assets come in the order that is asked for. */
export async function loadWorld(tx: Reading, name: string): Promise<StoredWorld | null> {
  const [world, terrain, guard, objects, assets] = await Promise.all([
    tx.objectStore('worlds').get(name),
    tx.objectStore('terrains').get(name),
    tx.objectStore('guards').get(name),
    tx.objectStore('objects').getAll(allOf(name)),
    tx.objectStore('assets').getAll(allOf(name)),
  ]);
  if (!world) return null;
  if (!terrain || !guard) throw new Error(`The stored world ${JSON.stringify(name)} is incomplete.`);
  const { revision, spawn, settings } = world;
  return { terrain, spawn, settings, guard, objects, assets, revision };
}

/** A transaction cannot wait for anything but itself, so a history must be at hand before one begins. */
export async function gather(history: WholeHistory): Promise<StoredEdit[]> {
  const edits: StoredEdit[] = [];
  for await (const edit of history) edits.push(edit);
  return edits;
}

export async function createWorld(
  tx: Writing,
  name: string,
  { terrain, spawn, settings, objects, assets, files }: Omit<WholeWorld, 'history'>,
  history: StoredEdit[],
): Promise<boolean> {
  const others = await tx.objectStore('worlds').getAll();
  if (others.some((other) => other.name === name)) return false;
  const ordinal = Math.max(0, ...others.map((other) => other.ordinal)) + 1;
  put(tx, 'worlds', name, { name, ordinal, revision: history.length, spawn, settings });
  put(tx, 'terrains', name, trimmed(terrain));
  put(tx, 'guards', name, { lock: null, sanctions: [] });
  for (const object of objects) put(tx, 'objects', [name, object.id], object);
  for (const edit of history) putEdit(tx, name, edit);
  for (const asset of assets) {
    const glb = files.get(asset.file);
    if (!glb) throw missingFile(asset);
    putFile(tx, name, asset.file, glb);
    putAsset(tx, name, asset);
  }
  return true;
}

export function deleteWorld(tx: Writing, { name }: WorldRow): void {
  for (const table of KEYED_BY_WORLD) remove(tx, table, name);
  for (const table of KEYED_BY_WORLD_AND_ID) remove(tx, table, allOf(name));
}

export function saveSettings(tx: Writing, world: WorldRow, settings: WorldRow['settings']): void {
  put(tx, 'worlds', world.name, { ...world, settings });
}

export function saveGuard(tx: Writing, { name }: WorldRow, guard: Guard): void {
  put(tx, 'guards', name, guard);
}
