/** A `WorldStore` on any SQL database that Kysely reaches. It gives each query its turn and its transaction. */
import type { WorldStore } from '@wingyard/game';
import type { CallQueue } from './call-queue.ts';
import { deleteAsset, readFile, saveAsset } from './queries/assets.ts';
import { commitEdit, listEdits, readEdits } from './queries/history.ts';
import { addLink, deleteLink, findLink, listLinks, readOwnerHash, saveOwnerHash } from './queries/keys.ts';
import { forgetPlayers, listPlayers, savePlayer } from './queries/players.ts';
import { createWorld, deleteWorld, listWorlds, loadWorld, saveGuard, saveSettings } from './queries/worlds.ts';
import type { Database } from './tables.ts';

type Query<Args extends unknown[], Result> = (db: Database, ...args: Args) => Promise<Result>;

export function sqlStore(database: Database, queue: CallQueue): WorldStore {
  /** For a query of one statement. */
  function read<Args extends unknown[], Result>(query: Query<Args, Result>) {
    return (...args: Args) => queue.run(() => query(database, ...args));
  }

  /** For statements that must see the same moment, whatever another process writes. */
  function readTogether<Args extends unknown[], Result>(query: Query<Args, Result>) {
    const transaction = database.transaction().setAccessMode('read only').setIsolationLevel('repeatable read');
    return (...args: Args) => queue.run(() => transaction.execute((db) => query(db, ...args)));
  }

  function write<Args extends unknown[], Result>(query: Query<Args, Result>) {
    return (...args: Args) => queue.run(() => database.transaction().execute((db) => query(db, ...args)));
  }

  return {
    listWorlds: read(listWorlds),
    loadWorld: readTogether(loadWorld),
    createWorld: write(createWorld),
    deleteWorld: write(deleteWorld),
    saveSettings: write(saveSettings),
    saveGuard: write(saveGuard),
    commitEdit: write(commitEdit),
    readEdits: readTogether(readEdits),
    listEdits: read(listEdits),
    saveAsset: write(saveAsset),
    deleteAsset: write(deleteAsset),
    readFile: read(readFile),
    readOwnerHash: read(readOwnerHash),
    saveOwnerHash: write(saveOwnerHash),
    listLinks: read(listLinks),
    findLink: read(findLink),
    addLink: write(addLink),
    deleteLink: write(deleteLink),
    savePlayer: write(savePlayer),
    listPlayers: read(listPlayers),
    forgetPlayers: write(forgetPlayers),
  };
}
