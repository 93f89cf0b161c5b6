/** Today's object stores. `migrations.ts` makes them, and docs/storage.md describes them. */
import type {
  AppliedRequest,
  BuilderLink,
  EditSummary,
  Guard,
  PlayerRecord,
  SolidAsset,
  StoredEdit,
  StoredWorld,
  WorldObject,
} from '@wingyard/game';
import { type DBSchema, type IDBPTransaction, type StoreNames, unwrap } from 'idb';

/** Each edit rewrites this row, so it holds nothing that grows. */
export interface WorldRow extends Pick<StoredWorld, 'revision' | 'spawn' | 'settings'> {
  name: string;
  ordinal: number;
}

type InWorld<Id> = [world: string, id: Id];

export interface Tables extends DBSchema {
  worlds: { key: string; value: WorldRow };
  terrains: { key: string; value: Uint8Array };
  guards: { key: string; value: Guard };
  objects: { key: InWorld<string>; value: WorldObject };
  edits: { key: InWorld<number>; value: StoredEdit };
  summaries: {
    key: InWorld<number>;
    value: { world: string; summary: EditSummary };
    indexes: { byAuthor: [world: string, author: string, id: number] };
  };
  requests: { key: InWorld<string>; value: AppliedRequest };
  assets: { key: InWorld<string>; value: SolidAsset };
  files: { key: InWorld<string>; value: Uint8Array };
  links: { key: InWorld<string>; value: { ordinal: number; hash: string; link: BuilderLink } };
  players: {
    key: InWorld<string>;
    value: { world: string; player: PlayerRecord };
    indexes: { byTime: [world: string, seenAt: number] };
  };
  secrets: { key: 'owner'; value: string };
}

export type Table = StoreNames<Tables>;
export type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Tables, Table[], Mode>;
export type Writing = Transaction<'readwrite'>;
export type Reading = Transaction<'readonly'> | Writing;

/** Every key `[world, id]`. An array sorts after all numbers and strings. */
export function allOf(world: string): IDBKeyRange {
  return IDBKeyRange.bound([world], [world, []]);
}

/** Writes need no promise each: one that fails aborts the transaction, which is awaited. */
export function put<Name extends Table>(
  tx: Writing,
  table: Name,
  key: Tables[Name]['key'],
  value: Tables[Name]['value'],
): void {
  unwrap(tx).objectStore(table).put(value, key);
}

export function remove<Name extends Table>(tx: Writing, table: Name, key: Tables[Name]['key'] | IDBKeyRange): void {
  unwrap(tx).objectStore(table).delete(key);
}

/** IndexedDB stores the whole buffer behind a view, which may be far larger. */
export function trimmed(bytes: Uint8Array): Uint8Array {
  return bytes.byteLength === bytes.buffer.byteLength ? bytes : new Uint8Array(bytes);
}
