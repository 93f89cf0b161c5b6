// The public face of `wingyard/bot`. It is spelled out here so that a change inside the game cannot alter it.

/** `[x, y, z]` in metres, with Y up. */
export type Position = [x: number, y: number, z: number];

export interface BotOptions {
  /** Default `Bot`. */
  name?: string;
  /** The id of a built-in avatar. Default `robot`. */
  avatar?: string;
  /** An owner's or builder's key, to edit with. Default: the one in the link's `#key=`, if any. */
  key?: string;
  /** For a locked world. A key opens it too. */
  password?: string;
  /** Bots with the same secret are one identity, with one ghost and the same bans. Default: a new random one. */
  secret?: string;
  /** How long to try to join. Default 30. */
  timeoutSeconds?: number;
}

export interface BotControls {
  /** From -1 (back) to 1 (ahead), relative to `look`. In a vehicle, brake and throttle. */
  forward: number;
  /** From -1 (left) to 1 (right), relative to `look`. In a vehicle, the steering. */
  right: number;
  /** A heading in radians. 0 faces +Z and a right turn lowers it. */
  look: number;
  /** In a car, the boost. */
  run: boolean;
  handbrake: boolean;
  /** In a plane, 1 climbs and -1 dives. */
  climb: -1 | 0 | 1;
  /** A press: it happens once. */
  jump: boolean;
  /** A press: it happens once. */
  wave: boolean;
  dance: boolean;
  cheer: boolean;
  bow: boolean;
  /** A press: gets out of a seat. */
  exit: boolean;
  /** A press: sets a car on its wheels. */
  upright: boolean;
}

export interface WalkOptions {
  /** Default false. */
  run?: boolean;
  /** How near counts as there. Default 0.5. */
  withinMetres?: number;
}

export interface SeenPlayer {
  id: number;
  name: string;
  position: Position;
  yaw: number;
  animation: string;
  status: 'online' | 'dropped';
  /** False when too far away to be drawn. `position` is then coarse. */
  visible: boolean;
  /** The id of the vehicle that they sit in. They are not visible then, and `position` is the vehicle's. */
  vehicle: number | null;
}

/** Someone who has gone in the last 24 hours, where they last stood. */
export interface SeenGhost {
  name: string;
  avatar: string;
  position: Position;
  yaw: number;
  /** Milliseconds since 1970. */
  seenAt: number;
}

export interface HeardLine {
  /** The speaker's player id. */
  from: number;
  name: string;
  text: string;
}

export interface SeenVehicle {
  id: number;
  kind: 'car' | 'plane';
  position: Position;
  /** Euler angles in YXZ order. */
  rotation: [minusPitch: number, yaw: number, roll: number];
  scale: number;
  /** Along its heading, in metres a second. */
  speed: number;
  /** Player ids. */
  driver: number | null;
  passenger: number | null;
}

export interface SeenObject {
  id: string;
  /** A built-in piece or vehicle, such as `block`, or the id of an upload. */
  asset: string;
  position: Position;
  /** Euler angles about X, Y and Z in radians, applied in YXZ order. */
  rotation: [x: number, y: number, z: number];
  scale: [x: number, y: number, z: number];
  /** As `#rrggbb`. Absent for the asset's own colours. */
  tint?: string;
  /** Absent for `mesh`. */
  collision?: 'hull' | 'none';
}

export interface ObjectFields extends Pick<SeenObject, 'asset' | 'position'> {
  rotation?: SeenObject['rotation'];
  scale?: SeenObject['scale'];
  /** Null takes a tint off. */
  tint?: string | null;
  collision?: 'mesh' | 'hull' | 'none';
}

/** It may touch up to 200 objects. All of it happens, or none. */
export interface BotEdit {
  place?: ObjectFields[];
  /** What is left out stays as it is. */
  update?: (Partial<ObjectFields> & { id: string })[];
  remove?: string[];
  spawn?: { position: Position; yaw: number };
}

export interface BotEditReceipt {
  /** Its number in the history, to undo it by. Null if nothing had to change. */
  readonly edit: number | null;
  /** Of the objects that it placed or changed, in the order asked. */
  readonly ids: readonly string[];
  /** How many things an undo left alone, because they have been changed since. */
  readonly skipped: number;
}

export interface BotState {
  connection: 'connecting' | 'online' | 'reconnecting' | 'closed';
  /** Why the connection ended for good, once it has. */
  closeReason: string | null;
  /** The bot as others see it, a moment behind its controls. Null while it is not in the world. */
  me: SeenPlayer | null;
  /** Everyone else. */
  players: SeenPlayer[];
  /** Those in view. */
  vehicles: SeenVehicle[];
  /** All of the world's, near or far. */
  ghosts: SeenGhost[];
}

/** A headless player. It reconnects by itself, and keeps its process alive until it leaves. */
export interface Bot {
  /** Changes the given controls and holds the rest. Anything but a press ends a `walkTo`. */
  setControls(controls: Partial<BotControls>): void;
  /** Goes in a straight line and stops there. Rejects if it gets no nearer for 5 s, or is told to do something else. */
  walkTo(target: readonly [x: number, z: number], options?: WalkOptions): Promise<void>;
  /**
   * Takes a seat in a vehicle within 8 m, by default the nearest with one free. Rejects with the reason if refused.
   * For a passenger, their own vehicle's id asks for the driver's seat.
   */
  board(vehicleId?: number): Promise<void>;
  /** Resolves once the edit is on disk and `objects` shows it. Rejects with the reason if refused. */
  edit(edit: BotEdit): Promise<BotEditReceipt>;
  /** Takes back one of this bot's edits, by its number. To redo it, undo the undo. */
  undo(edit: number): Promise<BotEditReceipt>;
  /** Says a line to everyone in the world. Rejects with the reason if refused. */
  say(text: string): Promise<void>;
  /** The last 200 lines said since the bot joined, its own included, oldest first. */
  heard(): HeardLine[];
  /** A copy of the world's objects, in the order of their ids. */
  objects(): SeenObject[];
  /** A copy of what the bot knows now. */
  state(): BotState;
  /** Frees the bot's place at once. */
  leave(): void;
}
