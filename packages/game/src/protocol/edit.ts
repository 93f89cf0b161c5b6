/** What a builder asks for, and what history keeps of it. */
import type { Vec3 } from '../math/vector.ts';
import type { CollisionMode, Spawn, WorldObject } from './world-object.ts';

/** In one edit. That many fit in a client's message. */
export const MAX_EDIT_OBJECTS = 200;

export interface NewObject {
  asset: string;
  position: Vec3;
  rotation?: Vec3;
  /** Default: `defaultScale` of its asset. */
  scale?: Vec3;
  tint?: string | null;
  collision?: CollisionMode;
}

/** What is left out stays as it is, so two builders can change different things about one object. */
export interface ObjectPatch extends Partial<NewObject> {
  id: string;
}

/** All of it happens, or none. */
export interface Edit {
  place?: NewObject[];
  update?: ObjectPatch[];
  remove?: string[];
  spawn?: Spawn;
}

export interface EditResult {
  /** Its number in the history, to undo it by. Null if nothing had to change. */
  edit: number | null;
  /** The objects that it placed or changed, in the order asked. */
  objects: WorldObject[];
  /** How many things a step back left alone, because they have been changed since or their upload is gone. */
  skipped: number;
}

export interface Author {
  /** A player's identity, or for a script the link that it used. */
  id: string;
  name: string;
  /** What let them build: `owner`, `everyone` or a builder link's label. */
  via: string;
}

export const EDIT_ACTIONS = ['edit', 'undo', 'restore', 'revert'] as const;

/** Null stands for no object. */
export interface ObjectChange {
  id: string;
  before: WorldObject | null;
  after: WorldObject | null;
}

export interface Changes {
  /** At most one for each object. */
  objects: ObjectChange[];
  spawn: { before: Spawn; after: Spawn } | null;
}

export interface EditHead {
  /** Counts from 1 in each world, with no gaps. */
  id: number;
  /** Milliseconds since 1970. */
  at: number;
  author: Author;
  action: (typeof EDIT_ACTIONS)[number];
}

export interface StoredEdit extends EditHead, Changes {}

/** An edit as a list shows it. */
export interface EditSummary extends EditHead {
  placed: number;
  changed: number;
  removed: number;
  movedSpawn: boolean;
  /** That of the first object that it touched. */
  asset: string | null;
}

export function summarize({ objects, spawn, ...head }: StoredEdit): EditSummary {
  const placed = objects.filter(({ before }) => !before).length;
  const removed = objects.filter(({ after }) => !after).length;
  const asset = (objects[0]?.after ?? objects[0]?.before)?.asset ?? null;
  return { ...head, placed, changed: objects.length - placed - removed, removed, movedSpawn: spawn !== null, asset };
}
