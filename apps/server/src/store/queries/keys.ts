import type { BuilderLink } from '@wingyard/game';
import { exactJson } from '../exact-json.ts';
import { asKey, type Database, fromKey } from '../tables.ts';
import { existingWorldId, worldId } from './world-id.ts';

const OWNER = 'owner';

export async function readOwnerHash(db: Database): Promise<string | null> {
  const row = await db.selectFrom('secrets').select('hash').where('name', '=', OWNER).executeTakeFirst();
  return row ? fromKey(row.hash) : null;
}

export async function saveOwnerHash(db: Database, hash: string): Promise<void> {
  await db
    .insertInto('secrets')
    .values({ name: OWNER, hash: asKey(hash) })
    .onConflict((row) => row.column('name').doUpdateSet({ hash: asKey(hash) }))
    .execute();
}

/** False, with nothing written, if there is an owner already. */
export async function saveFirstOwnerHash(db: Database, hash: string): Promise<boolean> {
  const insert = db.insertInto('secrets').values({ name: OWNER, hash: asKey(hash) });
  const { numInsertedOrUpdatedRows } = await insert
    .onConflict((row) => row.column('name').doNothing())
    .executeTakeFirstOrThrow();
  return numInsertedOrUpdatedRows === 1n;
}

export async function listLinks(db: Database, name: string): Promise<BuilderLink[]> {
  const rows = await linksOf(db, name).orderBy('ordinal').execute();
  return rows.map(({ link }) => JSON.parse(link));
}

export async function findLink(db: Database, name: string, hash: string): Promise<BuilderLink | null> {
  const row = await linksOf(db, name).where('key_hash', '=', asKey(hash)).executeTakeFirst();
  return row ? JSON.parse(row.link) : null;
}

export async function addLink(db: Database, name: string, link: BuilderLink, hash: string): Promise<void> {
  const world = await existingWorldId(db, name);
  const last = await linksOf(db, name).orderBy('ordinal', 'desc').limit(1).executeTakeFirst();
  const ordinal = (last?.ordinal ?? 0) + 1;
  const row = { world, id: asKey(link.id), ordinal, key_hash: asKey(hash), link: exactJson(link) };
  await db.insertInto('links').values(row).execute();
}

export async function deleteLink(db: Database, name: string, id: string): Promise<boolean> {
  const world = await existingWorldId(db, name);
  const query = db.deleteFrom('links').where('world', '=', world).where('id', '=', asKey(id));
  return (await query.executeTakeFirstOrThrow()).numDeletedRows > 0n;
}

function linksOf(db: Database, name: string) {
  return db.selectFrom('links').select(['ordinal', 'link']).where('world', '=', worldId(db, name));
}
