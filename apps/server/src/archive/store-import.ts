/** Stores an imported world for whoever has the data folder or the database itself, whether or not a server is running on it. */
import {
  createWorld,
  inOrderOfId,
  quote,
  type WholeWorld,
  WORLD_STARTS,
  type WorldLimits,
  type WorldRecord,
  type WorldStore,
} from '@wingyard/game';
import { MAIN_WORLD } from '../routes.ts';
import { openStore, type Store, type StorePlace, storeOn } from '../store/open-store.ts';
import { openPostgres } from '../store/postgres/open-postgres.ts';
import { FolderInUse } from '../store/sqlite/folder-lock.ts';

/** Creates the database if there is none. */
export async function storeImport(place: StorePlace, name: string, world: WholeWorld, limits: WorldLimits) {
  const { store, isAlone } = await openForImport(place);
  try {
    if ((await store.listWorlds()).includes(name)) {
      // On PostgreSQL, nothing keeps a node from starting meanwhile.
      const isUntouched = name === MAIN_WORLD && !place.databaseUrl && (await isAsGenerated(store));
      if (!isUntouched || !isAlone) throw nameTaken(name, isUntouched);
      // A crash before the next step loses nothing: a server generates this world again.
      await store.deleteWorld(name);
    }
    await createWorld({ store, limits }, name, () => world);
  } finally {
    await store.close();
  }
}

async function openForImport(place: StorePlace): Promise<{ store: Store; isAlone: boolean }> {
  if (place.databaseUrl) {
    const opened = await openPostgres(place.databaseUrl, { mayCreate: true, isServing: false });
    return { store: storeOn(opened, place.data), isAlone: false };
  }
  try {
    return { store: await openStore(place, { serving: true }), isAlone: true };
  } catch (error) {
    if (!(error instanceof FolderInUse)) throw error;
    return { store: await openStore(place, { serving: false }), isAlone: false };
  }
}

/** An imported world can lack a history too, so the content itself is compared. */
async function isAsGenerated(store: WorldStore): Promise<boolean> {
  const main = await store.loadWorld(MAIN_WORLD);
  if (!main || main.revision > 0 || (await store.listLinks(MAIN_WORLD)).length > 0) return false;
  if (main.guard.lock || main.guard.sanctions.length > 0) return false;
  const generated = WORLD_STARTS.island();
  return Buffer.from(main.terrain).equals(generated.terrain) && contentOf(main) === contentOf(generated);
}

function contentOf({ spawn, settings, objects, assets }: WorldRecord): string {
  return JSON.stringify([spawn, settings, inOrderOfId(objects), assets.length]);
}

function nameTaken(name: string, isUntouched: boolean): Error {
  const otherWay = isUntouched ? ', or stop the server to have this untouched one replaced' : '';
  return new Error(`There is a world named ${quote(name)} already. Give the import another name with --as${otherWay}.`);
}
