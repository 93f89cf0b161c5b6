/** A client's copy of the host's table, and the local entities that are bound to it. */
import type { INetworkSyncable } from '../../correction/syncable.ts';
import type { Game } from '../../game.ts';
import type { Schema } from '../../schema.ts';
import type { Emitter } from '../../session/emitter.ts';
import type { Origin, Row } from '../control.ts';
import { decodeOrigin } from '../origin.ts';
import { checkSceneId } from '../settings.ts';
import { Binding } from './binding.ts';
import type { Spawners } from './client-api.ts';
import { Shared, type Surroundings } from './shared.ts';

export class Directory {
  readonly byId = new Map<string, Shared>();
  readonly byNumber = new Map<number, Shared>();
  /** Those of the scene, removed ones too: a room that opens afresh brings them back. */
  private readonly sceneEntities = new Map<string, Shared>();
  private scene: ReadonlySet<string> | null = null;
  private unannounced: [name: string, detail: unknown][] = [];
  private readonly schema: Schema;
  private readonly spawners: Spawners<Game>;
  private readonly around: Surroundings;
  private readonly happenings: Emitter;

  constructor(schema: Schema, spawners: Spawners<Game>, around: Surroundings, happenings: Emitter) {
    const missing = schema.entities.all.find(({ name }) => typeof spawners[name] !== 'function');
    if (missing) throw new TypeError(`The game declares the entity "${missing.name}". Give it a function in spawners.`);
    this.schema = schema;
    this.spawners = spawners;
    this.around = around;
    this.happenings = happenings;
  }

  register(id: string, entity: INetworkSyncable): Shared {
    checkSceneId(id);
    if (this.scene && !this.scene.has(id)) throw notInScene(id);
    if (this.sceneEntities.get(id)?.binding) throw new RangeError(`The entity "${id}" is registered already.`);
    const binding = new Binding(id, entity, this.around.onError);
    const shared = this.sceneEntity(id);
    shared.binding = binding;
    if (shared.row) this.happenings.emit('enter', shared);
    else if (this.scene) this.remove(shared);
    this.announce();
    return shared;
  }

  /** Null when the ask cannot be sent. */
  spawn(id: string, origin: Origin): Shared | null {
    const shared = new Shared(id, this.schema.entities.at(origin.kind).name, this.around);
    if (!shared.propose(origin, () => this.remove(shared))) return null;
    this.make(shared, origin);
    this.announce();
    return shared;
  }

  setRow(row: Row, playerId: number | null): void {
    const { id, origin } = row;
    const known = origin ? this.byId.get(id) : this.sceneEntity(id);
    const shared = known ?? new Shared(id, this.schema.entities.at(origin?.kind ?? 0).name, this.around);
    const before = shared.row;
    shared.isRemoved = false;
    shared.setRow(row, playerId);
    this.byId.set(id, shared);
    this.byNumber.set(row.number, shared);
    if (origin && !known) this.make(shared, origin);
    else if (!origin && !before) this.noteIfBound('enter', shared);
    if (before && before.epoch !== row.epoch) this.noteIfBound('grant', shared);
  }

  remove(shared: Shared | undefined): void {
    if (!shared || shared.isRemoved) return;
    this.byId.delete(shared.id);
    if (shared.row) this.byNumber.delete(shared.row.number);
    shared.exit();
    this.noteIfBound('exit', shared);
  }

  /** For a welcome: what its table lacks was removed while this client was not there. */
  keepOnly(rows: readonly Row[], scene: ReadonlySet<string>): void {
    const ids = new Set(rows.map((row) => row.id));
    this.scene = scene;
    for (const shared of this.byId.values()) {
      if (shared.kind === null && !scene.has(shared.id)) this.around.onError(notInScene(shared.id));
      if (!ids.has(shared.id)) this.remove(shared);
    }
  }

  /** The room is no more. Its spawns go with it, and the scene stays as it is here. */
  leaveRoom(): void {
    for (const shared of this.byId.values()) if (shared.kind !== null) this.remove(shared);
    for (const shared of this.sceneEntities.values()) {
      shared.setRow(null, null);
      shared.replica.forget();
      shared.replica.owesSnap = true;
    }
    this.byNumber.clear();
  }

  note(name: string, detail: unknown): void {
    this.unannounced.push([name, detail]);
  }

  /** Listeners hear of a message only once all of it has been applied. */
  announce(): void {
    for (const [name, detail] of this.unannounced.splice(0)) this.happenings.emit(name, detail);
  }

  private noteIfBound(name: string, shared: Shared): void {
    if (shared.binding) this.note(name, shared);
  }

  private sceneEntity(id: string): Shared {
    const known = this.sceneEntities.get(id);
    if (known) return known;
    const shared = new Shared(id, null, this.around);
    this.sceneEntities.set(id, shared);
    this.byId.set(id, shared);
    return shared;
  }

  /** A spawner that throws leaves its entity without a body on this client alone. */
  private make(shared: Shared, origin: Origin): void {
    const { kind, data } = decodeOrigin(this.schema, origin);
    this.byId.set(shared.id, shared);
    try {
      const entity = this.spawners[kind]?.(data, shared) as INetworkSyncable;
      shared.binding = new Binding(shared.id, entity, this.around.onError);
      this.note('enter', shared);
    } catch (error) {
      this.around.onError(error);
    }
  }
}

function notInScene(id: string): RangeError {
  return new RangeError(`The room's scene has no entity "${id}". List it in the scene option of ownedRoom.`);
}
