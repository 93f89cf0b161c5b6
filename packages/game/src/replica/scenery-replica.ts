import type { RoomClient } from '@wingyard/net';
import type { Surroundings } from '../movement/walker.ts';
import type { Collision, Physics } from '../physics/collision.ts';
import { ONLY, type Sandbox } from '../protocol/sandbox.ts';
import type { Spawn, WorldObject } from '../protocol/world-object.ts';
import type { Terrain } from '../terrain/terrain.ts';
import { decodeTerrain } from '../terrain/terrain-codec.ts';

/** A client's copy of a world's ground and objects and, where it predicts, the collision that they make. */
export class SceneryReplica {
  readonly objects = new Map<string, WorldObject>();
  objectsRevision = 0;
  private readonly collections: RoomClient<Sandbox>['collections'];
  private readonly physics: Physics | undefined;
  private decodedTerrain: Terrain | null = null;
  private collision: Collision | null = null;
  /** Which object each body in the collision is, and the other way round. */
  private readonly idOfBody = new Map<number, string>();
  private readonly bodyOfId = new Map<string, number>();

  constructor(client: RoomClient<Sandbox>, physics: Physics | undefined) {
    this.collections = client.collections;
    this.physics = physics;
    client.on('change', ({ collection, key }) => {
      if (collection === 'terrain') this.terrainChanged();
      else if (collection === 'objects') this.objectChanged(key);
    });
  }

  /** Decoded when first asked for, which a bot may never do. */
  get terrain(): Terrain | null {
    const encoded = this.collections.terrain.get(ONLY)?.encoded;
    this.decodedTerrain ??= encoded ? decodeTerrain(encoded) : null;
    return this.decodedTerrain;
  }

  get spawn(): Spawn | null {
    return this.collections.spawn.get(ONLY) ?? null;
  }

  get surroundings(): Surroundings | null {
    const { collision, spawn } = this;
    return collision && spawn ? { collision, spawn } : null;
  }

  dispose(): void {
    this.collision?.dispose();
    this.collision = null;
    this.idOfBody.clear();
    this.bodyOfId.clear();
  }

  private terrainChanged(): void {
    this.decodedTerrain = null;
    this.dispose();
    if (!this.physics || !this.terrain) return;
    this.collision = this.physics.createCollision(this.terrain);
    for (const id of this.collections.objects.keys()) this.objectChanged(id);
  }

  private objectChanged(id: string): void {
    this.objectsRevision++;
    this.removeBodyOf(id);
    const stored = this.collections.objects.get(id);
    if (!stored) {
      this.objects.delete(id);
      return;
    }
    const { body, ...placement } = stored;
    const object = { id, ...placement };
    this.objects.set(id, object);
    this.collision?.setObject(body, object);
    this.idOfBody.set(body, id);
    this.bodyOfId.set(id, body);
  }

  /** In one batch of changes, a body may pass to another object before its old one is heard of. */
  private removeBodyOf(id: string): void {
    const body = this.bodyOfId.get(id);
    this.bodyOfId.delete(id);
    if (body === undefined || this.idOfBody.get(body) !== id) return;
    this.idOfBody.delete(body);
    this.collision?.removeObject(body);
  }
}
