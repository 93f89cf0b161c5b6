/**
 * The steps from an empty database to today's. Their count is the database's version.
 * A released step never changes: add another at the end.
 */
import type { IDBPTransaction } from 'idb';

/** It may await requests of its transaction, and nothing else: IndexedDB commits as soon as none is pending. */
export type Migration = (tx: IDBPTransaction<unknown, string[], 'versionchange'>) => void | Promise<void>;

export const MIGRATIONS: readonly Migration[] = [
  function createFirstTables({ db }) {
    const unindexed = ['worlds', 'terrains', 'guards', 'objects', 'edits', 'assets', 'files', 'links', 'secrets'];
    for (const name of unindexed) db.createObjectStore(name);
    db.createObjectStore('summaries').createIndex('byAuthor', ['world', 'summary.author.id', 'summary.id']);
    db.createObjectStore('players').createIndex('byTime', ['world', 'player.seenAt']);
  },
  function addRequests({ db }) {
    db.createObjectStore('requests');
  },
];
