import type { RoomClient } from '@wingyard/net';
import type { Surroundings } from '../movement/walker.ts';
import type { Collision, Physics } from '../physics/collision.ts';
import type { SolidAsset } from '../protocol/asset.ts';
import { ONLY, type Sandbox } from '../protocol/sandbox.ts';
import type { Spawn, WorldObject } from '../protocol/world-object.ts';
import type { Terrain } from '../terrain/terrain.ts';
import { checkedAsset, checkedObject, checkedSpawn, checkedTerrain, DamagedScenery } from './scenery-checks.ts';

const REMEMBERED_CHANGES = 4096;

/**
 * A client's copy of a world's ground, uploads and objects and, where it predicts, the collision that they make.
 * What no true host would send is reported and left out.
 */
export class SceneryReplica {
  readonly objects = new Map<string, WorldObject>();
  readonly assets = new Map<string, SolidAsset>();
  spawn: Spawn | null = null;
  objectsRevision = 0;
  assetsRevision = 0;
  /** The ids of the latest changes to objects, oldest first. */
  private changedIds: string[] = [];
  private readonly collections: RoomClient<Sandbox>['collections'];
  private readonly physics: Physics | undefined;
  private readonly onError: (error: unknown) => void;
  /** Undefined until it is asked for. */
  private decodedTerrain: Terrain | null | undefined;
  private collision: Collision | null = null;
  /** Which object each body in the collision is, and the other way round. */
  private readonly idOfBody = new Map<number, string>();
  private readonly applied = new Map<string, { readonly body: number }>();

  constructor(client: RoomClient<Sandbox>, physics: Physics | undefined, onError: (error: unknown) => void) {
    this.collections = client.collections;
    this.physics = physics;
    this.onError = onError;
    client.on('change', ({ collection, key }) => {
      if (collection === 'terrain') this.terrainChanged();
      else if (collection === 'spawn') this.spawn = this.unlessDamaged(this.collections.spawn.get(ONLY), checkedSpawn);
      else if (collection === 'assets') this.assetChanged(key);
      else if (collection === 'objects') this.objectChanged(key);
    });
  }

  /** Decoded when first asked for, which a bot may never do. */
  get terrain(): Terrain | null {
    if (this.decodedTerrain === undefined) {
      this.decodedTerrain = this.unlessDamaged(this.collections.terrain.get(ONLY)?.encoded, checkedTerrain);
    }
    return this.decodedTerrain;
  }

  get surroundings(): Surroundings | null {
    const { collision, spawn } = this;
    return collision && spawn ? { collision, spawn } : null;
  }

  objectsChangedSince(revision: number): string[] | null {
    const first = this.changedIds.length - (this.objectsRevision - revision);
    return first < 0 ? null : this.changedIds.slice(first);
  }

  dispose(): void {
    this.collision?.dispose();
    this.collision = null;
    this.idOfBody.clear();
    this.applied.clear();
  }

  private unlessDamaged<Given, Checked>(given: Given | undefined, check: (given: Given) => Checked): Checked | null {
    try {
      return given === undefined ? null : check(given);
    } catch (error) {
      if (!(error instanceof DamagedScenery)) throw error;
      this.onError(error);
      return null;
    }
  }

  private terrainChanged(): void {
    this.decodedTerrain = undefined;
    this.dispose();
    if (!this.physics || !this.terrain) return;
    this.collision = this.physics.createCollision(this.terrain);
    for (const id of this.collections.objects.keys()) this.objectChanged(id);
  }

  private assetChanged(id: string): void {
    this.assetsRevision++;
    const asset = this.unlessDamaged(this.uploadOf(id), checkedAsset);
    if (asset) this.assets.set(id, asset);
    else this.assets.delete(id);
  }

  private uploadOf(id: string): SolidAsset | undefined {
    const stored = this.collections.assets.get(id);
    return stored && { id, ...stored };
  }

  private objectChanged(id: string): void {
    const stored = this.collections.objects.get(id);
    // New ground has applied every object, before each is heard of by itself.
    if (stored && stored === this.applied.get(id)) return;
    this.objectsRevision++;
    if (this.changedIds.push(id) > 2 * REMEMBERED_CHANGES) this.changedIds = this.changedIds.slice(-REMEMBERED_CHANGES);
    this.removeBodyOf(id);
    const upload = stored && this.uploadOf(stored.asset);
    const object = this.unlessDamaged(stored, (given) => checkedObject(id, given, upload));
    if (!stored || !object) {
      this.objects.delete(id);
      return;
    }
    const { body } = stored;
    this.objects.set(id, object);
    this.collision?.setObject(body, object, upload);
    this.idOfBody.set(body, id);
    this.applied.set(id, stored);
  }

  /** In one batch of changes, a body may pass to another object before its old one is heard of. */
  private removeBodyOf(id: string): void {
    const body = this.applied.get(id)?.body;
    this.applied.delete(id);
    if (body === undefined || this.idOfBody.get(body) !== id) return;
    this.idOfBody.delete(body);
    this.collision?.removeObject(body);
  }
}
