import type { CloseReason, ConnectionStatus, NetStats } from '@wingyard/net';
import type { Vec3 } from '../math/vector.ts';
import type { Animation } from '../movement/animation.ts';
import type { Controls } from '../movement/controls.ts';
import type { Spawn, WorldObject } from '../protocol/world-object.ts';
import type { Terrain } from '../terrain/terrain.ts';

/** A player as they should be drawn now. The same object is updated in place every frame. */
export interface PlayerView {
  readonly id: number;
  readonly name: string;
  readonly avatar: string;
  readonly status: 'online' | 'dropped';
  /** False when too far away to be drawn. `position` is then the roster's coarse one. */
  readonly inView: boolean;
  /** The feet, interpolated, with the height eased. */
  readonly position: Readonly<Vec3>;
  readonly yaw: number;
  readonly animation: Animation;
  /** Over the ground, in metres a second. */
  readonly speed: number;
  /** Changes whenever the player was moved at once, as on a respawn. */
  readonly teleports: number;
}

/** A client's mirror of one world: all that a page draws and a bot knows. */
export interface WorldView {
  readonly connection: ConnectionStatus;
  /** Why the connection ended for good, once `connection` is `closed`. */
  readonly closeReason: CloseReason | null;
  /** True while online but nothing has arrived for a second. */
  readonly stalled: boolean;
  /** Resumes this same player when passed to `joinWorld`. Keep it secret. */
  readonly token: string;
  /** Null until the first join. A different object means different ground. */
  readonly terrain: Terrain | null;
  readonly spawn: Spawn | null;
  readonly objects: ReadonlyMap<string, WorldObject>;
  /** Rises whenever `objects` changes. */
  readonly objectsRevision: number;
  readonly me: PlayerView | null;
  /** Everyone else in the world. */
  readonly players: ReadonlyMap<number, PlayerView>;
  readonly stats: NetStats;
  /** Call once a frame. Calls `readControls` once for each step that is due, which may be none. */
  update(readControls: () => Controls): void;
  /** How far a ball can travel from `from` toward `to` before it meets ground or an object, from 0 to 1. */
  sweepBall(from: Readonly<Vec3>, to: Readonly<Vec3>, radiusM: number): number;
  /** Skips the wait before the next attempt to reconnect. */
  retryNow(): void;
  /** Frees the player's place at once. */
  leave(): void;
}
