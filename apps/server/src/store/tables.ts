/** The tables as they are after the last migration. docs/storage.md describes them. */
import type { Generated, Kysely } from 'kysely';

/** Written by `exactJson`. */
type Json = string;
/** Written by `asKey`. */
type Key = string;

export interface Tables {
  wingyard_migrations: { version: number };
  worlds: { id: number; name: Key; revision: number; spawn: Json; settings: Json; guard: Generated<Json> };
  terrains: { world: number; bytes: Uint8Array };
  objects: { world: number; id: Key; object: Json };
  edits: { world: number; id: number; author: Key; summary: Json; edit: Json };
  requests: { world: number; key: Key; edit: number; skipped: number };
  files: { hash: Key; bytes: Uint8Array };
  assets: { world: number; id: Key; file: Key; asset: Json; collision_mesh: Uint8Array };
  links: { world: number; id: Key; ordinal: number; key_hash: Key; link: Json };
  players: { world: number; identity: Key; seen_at: number; player: Json };
  secrets: { name: string; hash: Key };
  nodes: { id: string; url: string; expires_at: number };
  leases: { name: Key; node: string | null; fence: number; players: number; expires_at: number };
}

export type Database = Kysely<Tables>;

/** A database with today's tables, and what differs between its kinds. */
export interface OpenDatabase {
  readonly database: Database;
  /** How many migrations its opening made. */
  readonly migrated: number;
  /** As in `SqlHooks`. */
  lockShared?(db: Database): Promise<void>;
  /** Fills an empty file with a SQLite database of all the data, as of one moment. */
  copyInto(file: string): Promise<void>;
  close(): Promise<void>;
}

/** Text for a column that is searched, escaped as in JSON: SQLite cuts text at a NUL, and PostgreSQL refuses it. */
export function asKey(text: string): Key {
  return JSON.stringify(text).slice(1, -1);
}

export function fromKey(key: Key): string {
  return JSON.parse(`"${key}"`);
}

/** Keeps a statement within each database's limit on parameters, and lets the tick run between two. */
export const ROWS_A_STATEMENT = 250;

export function* inBatches<Item>(items: readonly Item[]): Generator<Item[]> {
  for (let start = 0; start < items.length; start += ROWS_A_STATEMENT) {
    yield items.slice(start, start + ROWS_A_STATEMENT);
  }
}
