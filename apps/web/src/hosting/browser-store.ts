/** Keeps worlds in the browser's IndexedDB, from a page or a worker. docs/storage.md has the format. */
import type { WorldStore } from '@wingyard/game';
import { deleteAsset, readFile, saveAsset } from './browser-store/assets.ts';
import { Connection } from './browser-store/connection.ts';
import { commitEdit, findRequest, listEdits, readEdits } from './browser-store/edits.ts';
import { addLink, deleteLink, findLink, listLinks, readOwnerHash, saveOwnerHash } from './browser-store/keys.ts';
import { forgetPlayers, listPlayers, savePlayers } from './browser-store/players.ts';
import type { Reading, WorldRow, Writing } from './browser-store/tables.ts';
import {
  createWorld,
  deleteWorld,
  existingWorld,
  gather,
  listWorlds,
  loadWorld,
  saveGuard,
  saveSettings,
} from './browser-store/worlds.ts';

/**
 * When the browser's storage fails, this and the store's calls reject with a `Denial`, whose message is for the user.
 * `close` lets the calls that were already made finish.
 */
export async function openBrowserStore(): Promise<WorldStore & { close(): void }> {
  const connection = new Connection();
  await connection.open();

  function reading<Given extends unknown[], Result>(work: (tx: Reading, ...given: Given) => Promise<Result>) {
    return (...given: Given) => connection.inTurn(() => connection.read((tx) => work(tx, ...given)));
  }

  /** The caller may change what it gave while the call waits, so that is copied at once. */
  function writing<Given extends unknown[], Result>(work: (tx: Writing, ...given: Given) => Promise<Result>) {
    return async (...given: Given) => {
      const copy = structuredClone(given);
      return connection.inTurn(() => connection.write((tx) => work(tx, ...copy)));
    };
  }

  function changing<Given extends unknown[], Result>(
    work: (tx: Writing, world: WorldRow, ...given: Given) => Promise<Result> | Result,
  ) {
    return writing(async (tx, name: string, ...given: Given) => work(tx, await existingWorld(tx, name), ...given));
  }

  return {
    listWorlds: reading(listWorlds),
    loadWorld: reading(loadWorld),
    async createWorld(name, { history, ...rest }) {
      const world = structuredClone(rest);
      return connection.inTurn(async () => {
        const edits = await gather(history);
        return connection.write((tx) => createWorld(tx, name, world, edits));
      });
    },
    deleteWorld: changing(deleteWorld),
    saveSettings: changing(saveSettings),
    saveGuard: changing(saveGuard),
    commitEdit: changing(commitEdit),
    findRequest: reading(findRequest),
    readEdits: reading(readEdits),
    listEdits: reading(listEdits),
    saveAsset: changing(saveAsset),
    deleteAsset: changing(deleteAsset),
    readFile: reading(readFile),
    readOwnerHash: reading(readOwnerHash),
    saveOwnerHash: writing(saveOwnerHash),
    listLinks: reading(listLinks),
    findLink: reading(findLink),
    addLink: changing(addLink),
    deleteLink: changing(deleteLink),
    savePlayers: changing(savePlayers),
    listPlayers: reading(listPlayers),
    forgetPlayers: changing(forgetPlayers),
    close: () => connection.close(),
  };
}
