/** What the game asks of storage. */
import type { Vec3 } from '../math/vector.ts';
import type { SolidAsset } from '../protocol/asset.ts';
import type { EditSummary, StoredEdit } from '../protocol/edit.ts';
import type { Sanction } from '../protocol/sanction.ts';
import type { Spawn, WorldObject } from '../protocol/world-object.ts';
import type { WorldSettings } from '../protocol/world-settings.ts';

export interface WorldRecord {
  /** In the format of `terrain/terrain-codec.ts`. */
  terrain: Uint8Array;
  spawn: Spawn;
  /** Only what the owner has set. The game supplies the defaults. */
  settings: Partial<WorldSettings>;
  /** These two come out in the order of their ids, by UTF-16 code units. */
  objects: WorldObject[];
  assets: SolidAsset[];
}

/** Who is kept out, or kept quiet. It is no part of an export. A new world has no lock and no sanctions. */
export interface Guard {
  lock: { salt: string; passHash: string } | null;
  sanctions: Sanction[];
}

export interface StoredWorld extends WorldRecord {
  guard: Guard;
  /** The id of its last edit, or 0. */
  revision: number;
}

/** A history may be too long to hold, so it can come one edit at a time. If that fails, so does the write. */
export type WholeHistory = StoredEdit[] | (AsyncIterable<StoredEdit> & { length: number });

/** A world with all that an export carries. */
export interface WholeWorld extends WorldRecord {
  /** Oldest first, with ids from 1. */
  history: WholeHistory;
  /** The GLB of each asset, by its hash. */
  files: Map<string, Uint8Array>;
}

export interface HistoryQuery {
  /** Only ids lower than this. */
  below?: number;
  /** Only ids higher than this. */
  above?: number;
  /** Only those by the author with this id. */
  author?: string;
  /** Without it, the newest come first. */
  oldestFirst?: boolean;
  limit: number;
}

/** Which edit a request became, so that it is not applied again. */
export interface AppliedRequest {
  /** A hash of its author, its id and what it asked for. */
  key: string;
  edit: number;
  /** As in `EditResult`. */
  skipped: number;
}

/** A builder link, without its key. */
export interface BuilderLink {
  id: string;
  label: string;
  createdAt: number;
}

/** An identity's last visit to one world. Times are milliseconds since 1970. */
export interface PlayerRecord {
  identity: string;
  name: string;
  avatar: string;
  position: Vec3;
  yaw: number;
  seenAt: number;
}

/**
 * Where worlds are kept. What goes in and comes out is a copy, with every bit of each number. A write is all or nothing,
 * and resolves only once it would survive a crash. Calls take effect in the order in which they were made.
 * A write to a world that does not exist rejects, and a read from one finds nothing.
 */
export interface WorldStore {
  /** Names, in order of creation. */
  listWorlds(): Promise<string[]>;
  loadWorld(name: string): Promise<StoredWorld | null>;
  /** False, with nothing written, if the name is taken. */
  createWorld(name: string, world: WholeWorld): Promise<boolean>;
  /** With all that belongs to it, and the files that no other world uses. */
  deleteWorld(name: string): Promise<void>;
  saveSettings(world: string, settings: Partial<WorldSettings>): Promise<void>;
  saveGuard(world: string, guard: Guard): Promise<void>;

  /**
   * Adds it to the history, applies each `after`, and notes the request that it answers.
   * Rejects unless its id is one more than the world's revision.
   */
  commitEdit(world: string, edit: StoredEdit, request?: AppliedRequest): Promise<void>;
  findRequest(world: string, key: string): Promise<AppliedRequest | null>;
  /** May end a page of large edits early, but never before its first edit. Only an empty page means that none is left. */
  readEdits(world: string, query: HistoryQuery): Promise<StoredEdit[]>;
  listEdits(world: string, query: HistoryQuery): Promise<EditSummary[]>;

  /** Adds or replaces one. Without `glb` it rejects, unless an asset of this world has that file already. */
  saveAsset(world: string, asset: SolidAsset, glb?: Uint8Array): Promise<void>;
  /** Its file goes too, if no asset of any world has it. */
  deleteAsset(world: string, id: string): Promise<void>;
  /** Null unless an asset of this world has that file. */
  readFile(world: string, file: string): Promise<Uint8Array | null>;

  /** Keys are stored as hashes alone. There is one owner's key, for all worlds. */
  readOwnerHash(): Promise<string | null>;
  saveOwnerHash(hash: string): Promise<void>;
  /** Oldest first. */
  listLinks(world: string): Promise<BuilderLink[]>;
  findLink(world: string, hash: string): Promise<BuilderLink | null>;
  addLink(world: string, link: BuilderLink, hash: string): Promise<void>;
  /** False if the world has no such link. */
  deleteLink(world: string, id: string): Promise<boolean>;

  /** Takes one or more. Each replaces the record of the same identity. */
  savePlayers(world: string, players: readonly PlayerRecord[]): Promise<void>;
  /** Those seen at or after `since`, the latest first. */
  listPlayers(world: string, query: { since: number; limit: number }): Promise<PlayerRecord[]>;
  /** Deletes the records of those last seen before that time. */
  forgetPlayers(world: string, before: number): Promise<void>;
}
