/** The owner's key and the builders' links, as hashes. */
import type { BuilderLink } from '@wingyard/game';
import { allOf, put, type Reading, remove, type WorldRow, type Writing } from './tables.ts';

export async function readOwnerHash(tx: Reading): Promise<string | null> {
  return (await tx.objectStore('secrets').get('owner')) ?? null;
}

export async function saveOwnerHash(tx: Writing, hash: string): Promise<void> {
  put(tx, 'secrets', 'owner', hash);
}

async function linkRows(tx: Reading, world: string) {
  const rows = await tx.objectStore('links').getAll(allOf(world));
  return rows.sort((first, second) => first.ordinal - second.ordinal);
}

export async function listLinks(tx: Reading, world: string): Promise<BuilderLink[]> {
  return (await linkRows(tx, world)).map(({ link }) => link);
}

export async function findLink(tx: Reading, world: string, hash: string): Promise<BuilderLink | null> {
  return (await tx.objectStore('links').get([world, hash]))?.link ?? null;
}

export async function addLink(tx: Writing, { name }: WorldRow, link: BuilderLink, hash: string): Promise<void> {
  const newest = (await linkRows(tx, name)).at(-1);
  put(tx, 'links', [name, hash], { ordinal: (newest?.ordinal ?? 0) + 1, hash, link });
}

export async function deleteLink(tx: Writing, { name }: WorldRow, id: string): Promise<boolean> {
  const row = (await linkRows(tx, name)).find(({ link }) => link.id === id);
  if (row) remove(tx, 'links', [name, row.hash]);
  return row !== undefined;
}
