/** A `WorldStore` on any SQL database that Kysely reaches. It gives each query its turn and its transaction. */
import type { WorldStore } from '@wingyard/game';
import type { CallQueue } from './call-queue.ts';
import { untilFree } from './contended.ts';
import { deleteAsset, readFile, saveAsset } from './queries/assets.ts';
import { commitEdit, findRequest, listEdits, readEdits } from './queries/history.ts';
import {
  addLink,
  deleteLink,
  findLink,
  listLinks,
  readOwnerHash,
  saveFirstOwnerHash,
  saveOwnerHash,
} from './queries/keys.ts';
import { forgetPlayers, listPlayers, savePlayers } from './queries/players.ts';
import { probeWrite } from './queries/probe.ts';
import { createWorld, deleteWorld, listWorlds, loadWorld, saveGuard, saveSettings } from './queries/worlds.ts';
import type { Database } from './tables.ts';

type Query<Args extends unknown[], Result> = (db: Database, ...args: Args) => Promise<Result>;

export interface SqlStore extends WorldStore {
  saveFirstOwnerHash(hash: string): Promise<boolean>;
  probeWrite(): Promise<void>;
}

export interface StoreCall {
  kind: 'read' | 'write';
  /** Its wait in the queue included. */
  tookMs: number;
  hasFailed: boolean;
}

export interface SqlHooks {
  /** Begins the transaction of every write, and may refuse it by throwing. */
  beforeWrite?(db: Database): Promise<void>;
  /** For a database that takes several writers at once. It begins each write to what worlds share, and may throw `Contended`. */
  lockShared?(db: Database): Promise<void>;
  onCall?(call: StoreCall): void;
}

export function sqlStore(database: Database, queue: CallQueue, hooks: SqlHooks = {}): SqlStore {
  async function inTurn<Result>(kind: StoreCall['kind'], call: () => Promise<Result>): Promise<Result> {
    const startedAtMs = performance.now();
    let hasFailed = true;
    try {
      const result = await untilFree(() => queue.run(call));
      hasFailed = false;
      return result;
    } finally {
      hooks.onCall?.({ kind, tookMs: performance.now() - startedAtMs, hasFailed });
    }
  }

  /** For a query of one statement. */
  function read<Args extends unknown[], Result>(query: Query<Args, Result>) {
    return (...args: Args) => inTurn('read', () => query(database, ...args));
  }

  /** For statements that must see the same moment, whatever another process writes. */
  function readTogether<Args extends unknown[], Result>(query: Query<Args, Result>) {
    return (...args: Args) => inTurn('read', () => atOneMoment(database, (db) => query(db, ...args)));
  }

  function write<Args extends unknown[], Result>(query: Query<Args, Result>) {
    async function guarded(db: Database, args: Args): Promise<Result> {
      await hooks.beforeWrite?.(db);
      return query(db, ...args);
    }
    return (...args: Args) => inTurn('write', () => database.transaction().execute((db) => guarded(db, args)));
  }

  function writeShared<Args extends unknown[], Result>(query: Query<Args, Result>) {
    return write(async (db, ...args: Args) => {
      await hooks.lockShared?.(db);
      return query(db, ...args);
    });
  }

  return {
    listWorlds: read(listWorlds),
    loadWorld: readTogether(loadWorld),
    createWorld: writeShared(createWorld),
    deleteWorld: writeShared(deleteWorld),
    saveSettings: write(saveSettings),
    saveGuard: write(saveGuard),
    commitEdit: write(commitEdit),
    findRequest: read(findRequest),
    readEdits: readTogether(readEdits),
    listEdits: read(listEdits),
    saveAsset: writeShared(saveAsset),
    deleteAsset: writeShared(deleteAsset),
    readFile: read(readFile),
    readOwnerHash: read(readOwnerHash),
    saveOwnerHash: write(saveOwnerHash),
    saveFirstOwnerHash: write(saveFirstOwnerHash),
    listLinks: read(listLinks),
    findLink: read(findLink),
    addLink: write(addLink),
    deleteLink: write(deleteLink),
    savePlayers: write(savePlayers),
    listPlayers: read(listPlayers),
    forgetPlayers: write(forgetPlayers),
    probeWrite: write(probeWrite),
  };
}

export function atOneMoment<Result>(database: Database, read: (db: Database) => Promise<Result>): Promise<Result> {
  return database.transaction().setAccessMode('read only').execute(read);
}
