import { inOrderOfId, type SolidAsset } from '@wingyard/game';
import { exactJson } from '../exact-json.ts';
import { asKey, type Database } from '../tables.ts';
import { existingWorldId, worldId } from './world-id.ts';

export async function readAssets(db: Database, world: number): Promise<SolidAsset[]> {
  const rows = await db.selectFrom('assets').select(['asset', 'collision_mesh']).where('world', '=', world).execute();
  return inOrderOfId(rows.map((row) => ({ ...JSON.parse(row.asset), collisionMesh: row.collision_mesh })));
}

export async function saveAsset(db: Database, name: string, solid: SolidAsset, glb?: Uint8Array): Promise<void> {
  const world = await existingWorldId(db, name);
  const { collisionMesh, ...asset } = solid;
  const file = asKey(asset.file);
  if (glb) {
    const insert = db.insertInto('files').values({ hash: file, bytes: glb });
    await insert.onConflict((row) => row.column('hash').doNothing()).execute();
  } else if (!(await assetsWithFile(db, name, asset.file).executeTakeFirst())) {
    throw new Error(`The file of asset ${asset.id} is missing.`);
  }
  const values = { file, asset: exactJson(asset), collision_mesh: collisionMesh };
  await db
    .insertInto('assets')
    .values({ world, id: asKey(asset.id), ...values })
    .onConflict((row) => row.columns(['world', 'id']).doUpdateSet(values))
    .execute();
}

export async function deleteAsset(db: Database, name: string, id: string): Promise<void> {
  const world = await existingWorldId(db, name);
  await db.deleteFrom('assets').where('world', '=', world).where('id', '=', asKey(id)).execute();
  await deleteUnusedFiles(db);
}

export async function deleteUnusedFiles(db: Database): Promise<void> {
  await db.deleteFrom('files').where('hash', 'not in', db.selectFrom('assets').select('file')).execute();
}

export async function readFile(db: Database, name: string, file: string): Promise<Uint8Array | null> {
  const query = db
    .selectFrom('files')
    .select('bytes')
    .where('hash', 'in', assetsWithFile(db, name, file));
  return (await query.executeTakeFirst())?.bytes ?? null;
}

function assetsWithFile(db: Database, name: string, file: string) {
  return db.selectFrom('assets').select('file').where('file', '=', asKey(file)).where('world', '=', worldId(db, name));
}
