import type { Cancel, CloseReason, ConnectionStatus, NetStats, RoomTime } from '@wingyard/net';
import type { Quaternion } from '../math/quaternion.ts';
import type { Vec3 } from '../math/vector.ts';
import type { Animation } from '../movement/animation.ts';
import type { Controls } from '../movement/controls.ts';
import type { VehicleKind } from '../movement/vehicle-kinds.ts';
import type { Asset } from '../protocol/asset.ts';
import type { Edit } from '../protocol/edit.ts';
import type { Role } from '../protocol/roles.ts';
import type { SanctionKind } from '../protocol/sanction.ts';
import type { Spawn, WorldObject } from '../protocol/world-object.ts';
import type { WorldSettings } from '../protocol/world-settings.ts';
import type { Wreck } from '../protocol/wreck.ts';
import type { Terrain } from '../terrain/terrain.ts';
import type { OutcomeCounts } from './outcome-counts.ts';
import type { VoiceLine } from './voice.ts';

/** A player as they should be drawn now. The same object is updated in place every frame. */
export interface PlayerView {
  readonly id: number;
  readonly name: string;
  /** A built-in avatar's id or an upload's. It is whatever their client said, so it may be neither. */
  readonly avatar: string;
  /** The same for all of one browser's tabs and visits. It is no secret. */
  readonly identity: string;
  /** By the owner, for everyone. */
  readonly muted: boolean;
  readonly status: 'online' | 'dropped';
  /** The vehicle that they sit in. They are not drawn then, and `position` and `yaw` are the vehicle's. */
  readonly vehicle: number | null;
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

/** A vehicle as it should be drawn now. The same object is updated in place every frame. */
export interface VehicleView {
  readonly id: number;
  readonly kind: VehicleKind;
  readonly scale: number;
  /** The id of the upload that it is drawn as, and its pad's tint. Neither ever changes. */
  readonly model: string | null;
  readonly tint: string | null;
  /** On the ground under its middle. In the present for its driver and those near it, else interpolated, with no jump. */
  readonly position: Readonly<Vec3>;
  /** Where interpolation alone would have it. */
  readonly interpolatedPosition: Readonly<Vec3>;
  /** Euler angles in YXZ order: minus pitch, yaw and roll. */
  readonly rotation: Readonly<Vec3>;
  /** Along its heading, in metres a second. Negative in reverse. */
  readonly speed: number;
  /** As far as the wheels have turned, from `-MAX_STEER` (left) to `MAX_STEER`. */
  readonly steer: number;
  readonly airborne: boolean;
  /** Player ids. */
  readonly driver: number | null;
  readonly passenger: number | null;
  /** True while its driver is away: it hangs still, and nothing collides with it. */
  readonly frozen: boolean;
  /** Changes whenever it was moved at once. */
  readonly teleports: number;
}

/** A prop that is away from its placed pose, as it should be drawn now. The same object is updated in place. */
export interface PropView {
  /** Its object's, which gives its asset, scale and tint. */
  readonly id: string;
  /** Of the object's origin. */
  readonly position: Readonly<Vec3>;
  readonly rotation: Readonly<Quaternion>;
  /** False while neither has changed since the last `update`. */
  readonly moved: boolean;
}

/** Someone who has gone, where they last stood. */
export interface GhostView {
  readonly name: string;
  readonly avatar: string;
  readonly position: Readonly<Vec3>;
  readonly yaw: number;
  /** Milliseconds since 1970. */
  readonly seenAt: number;
}

export interface ChatLine {
  /** May be the player themselves. */
  readonly from: PlayerView;
  readonly text: string;
}

/** The authority's answer to an edit. By the time it comes, the edit is on disk and `objects` shows it. */
export interface EditReceipt {
  /** Its number in the history, to undo it by. Null if nothing had to change. */
  readonly edit: number | null;
  /** Of the objects that it placed or changed, in the order asked. */
  readonly ids: readonly string[];
  /** How many things an undo left alone, because they have been changed since. */
  readonly skipped: number;
}

/** A client's mirror of one world: all that a page draws and a bot knows. */
export interface WorldView {
  readonly connection: ConnectionStatus;
  /** Why the connection ended for good, once `connection` is `closed`. */
  readonly closeReason: CloseReason | null;
  /** Why a browser that hosts cannot be reached, while this keeps trying. */
  readonly hostAway: string | null;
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
  /** The world's uploads. */
  readonly assets: ReadonlyMap<string, Asset>;
  readonly assetsRevision: number;
  readonly settings: Readonly<WorldSettings>;
  readonly me: PlayerView | null;
  /** Everyone else in the world. */
  readonly players: ReadonlyMap<number, PlayerView>;
  /** By identity: all of the world's, near or far. */
  readonly ghosts: ReadonlyMap<string, GhostView>;
  /** Those in view, the player's own included. */
  readonly vehicles: ReadonlyMap<number, VehicleView>;
  /** By object id. Any other prop is drawn where it was placed. */
  readonly props: ReadonlyMap<string, PropView>;
  /** The nearest vehicle that the player could board now: on foot, alive, in range, and with a seat free. */
  readonly boardable: VehicleView | null;
  /** True for a passenger whose driver has left or dropped. `board` then takes the driver's seat. */
  readonly canTakeWheel: boolean;
  readonly stats: NetStats;
  readonly time: RoomTime;
  /** What correction has done to the props and vehicles that are simulated here. */
  readonly outcomes: Readonly<Record<'props' | 'vehicles', Readonly<OutcomeCounts>>>;
  readonly voice: VoiceLine;
  /**
   * Call once a frame. Calls `readControls` once for each step that is due, which may be none.
   * With null, as in build mode, the player freezes and all else goes on.
   */
  update(readControls: (() => Controls) | null): void;
  /** The ids set or removed since that `objectsRevision`, perhaps with repeats. Null if that was too long ago. */
  objectsChangedSince(revision: number): string[] | null;
  /** These three reject with a sentence that says why not. While the link is down, they wait for it. */
  edit(edit: Edit): Promise<EditReceipt>;
  /** Takes back one of this player's edits. To redo it, undo the undo. */
  undo(edit: number): Promise<EditReceipt>;
  /** Puts every prop back where it was placed. For builders. Gives null once that is done, or else a sentence. */
  resetProps(): Promise<string | null>;
  /** What the player's key lets them do now. */
  askRole(): Promise<Role>;
  /** Asks to be put at the spawn point. Gives null once that is done, or else a sentence that says why not. */
  respawn(): Promise<string | null>;
  /** How far a ball can travel from `from` toward `to` before it meets ground or an object, from 0 to 1. */
  sweepBall(from: Readonly<Vec3>, to: Readonly<Vec3>, radiusM: number): number;
  /** The first thing that a ray hits, if that is a vehicle within boarding range of a player on foot. */
  vehicleOnRay(origin: Readonly<Vec3>, direction: Readonly<Vec3>): VehicleView | null;
  /** Asks the authority for a seat. Gives null once it is granted, or else a sentence that says why not. */
  board(vehicleId: number): Promise<string | null>;
  /** These three also give null or a sentence. The last two are for the owner. */
  say(text: string): Promise<string | null>;
  kick(playerId: number): Promise<string | null>;
  setSanction(kind: SanctionKind, identity: string, on: boolean): Promise<string | null>;
  /** Hears that one of the world's builder links has been revoked, but not which. */
  onLinkRevoked(listener: () => void): Cancel;
  /** Hears that a vehicle within 600 m has crashed or sunk. Nothing is kept for a player whose link is down. */
  onWreck(listener: (wreck: Wreck) => void): Cancel;
  onChat(listener: (line: ChatLine) => void): Cancel;
  /** Skips the wait before the next attempt to reconnect. */
  retryNow(): void;
  /** Frees the player's place at once. */
  leave(): void;
}
