/** Uploads. Each world has its own copy of a file. */
import type { SolidAsset } from '@wingyard/game';
import { allOf, put, type Reading, remove, trimmed, type WorldRow, type Writing } from './tables.ts';

export function missingFile({ id }: SolidAsset): Error {
  return new Error(`The file of asset ${id} is missing.`);
}

export function putAsset(tx: Writing, world: string, asset: SolidAsset): void {
  put(tx, 'assets', [world, asset.id], { ...asset, collisionMesh: trimmed(asset.collisionMesh) });
}

export function putFile(tx: Writing, world: string, file: string, glb: Uint8Array): void {
  put(tx, 'files', [world, file], trimmed(glb));
}

export async function saveAsset(tx: Writing, { name }: WorldRow, asset: SolidAsset, glb?: Uint8Array): Promise<void> {
  if (glb) putFile(tx, name, asset.file, glb);
  else if (!(await tx.objectStore('files').getKey([name, asset.file]))) throw missingFile(asset);
  putAsset(tx, name, asset);
}

export async function deleteAsset(tx: Writing, { name }: WorldRow, id: string): Promise<void> {
  const assets = await tx.objectStore('assets').getAll(allOf(name));
  const deleted = assets.find((asset) => asset.id === id);
  if (!deleted) return;
  remove(tx, 'assets', [name, id]);
  const isShared = assets.some((asset) => asset !== deleted && asset.file === deleted.file);
  if (!isShared) remove(tx, 'files', [name, deleted.file]);
}

export async function readFile(tx: Reading, world: string, file: string): Promise<Uint8Array | null> {
  return (await tx.objectStore('files').get([world, file])) ?? null;
}
