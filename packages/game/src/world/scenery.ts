import type { Room } from '@wingyard/net';
import type { Surroundings } from '../movement/walker.ts';
import type { Collision, Physics } from '../physics/collision.ts';
import type { SolidAsset } from '../protocol/asset.ts';
import { objectToWire } from '../protocol/building-fields.ts';
import { ONLY, type Sandbox } from '../protocol/sandbox.ts';
import type { Spawn, WorldObject } from '../protocol/world-object.ts';
import type { Layout } from '../site/layout.ts';

/** Makes a stored world solid on the authority, and hands the same data to every client. */
export class Scenery implements Surroundings {
  readonly collision: Collision;
  private readonly collections: Room<Sandbox>['collections'];
  private readonly layout: Layout;
  private readonly bodyOfId = new Map<string, number>();
  private readonly freeBodies: number[] = [];

  constructor(room: Room<Sandbox>, physics: Physics, layout: Layout) {
    this.collections = room.collections;
    this.layout = layout;
    this.collision = physics.createCollision(layout.terrain);
    this.collections.terrain.set(ONLY, { encoded: layout.encodedTerrain });
    this.showSpawn();
    this.showSettings();
    for (const [id, asset] of layout.assets) this.showAsset(id, asset);
  }

  get spawn(): Spawn {
    return this.layout.spawn;
  }

  showSpawn(): void {
    this.collections.spawn.set(ONLY, this.layout.spawn);
  }

  showSettings(): void {
    this.collections.settings.set(ONLY, this.layout.settings);
  }

  showAsset(id: string, asset: SolidAsset | null): void {
    if (asset) this.collections.assets.set(id, asset);
    else this.collections.assets.delete(id);
  }

  showObject(id: string, object: WorldObject | null): void {
    if (object) this.place(object);
    else this.remove(id);
  }

  private place(object: WorldObject): void {
    const body = this.bodyOfId.get(object.id) ?? this.freeBodies.pop() ?? this.bodyOfId.size;
    this.bodyOfId.set(object.id, body);
    this.collision.setObject(body, object, this.layout.assets.get(object.asset));
    this.collections.objects.set(object.id, objectToWire(object, body));
  }

  private remove(id: string): void {
    const body = this.bodyOfId.get(id);
    if (body === undefined) return;
    this.bodyOfId.delete(id);
    this.freeBodies.push(body);
    this.collision.removeObject(body);
    this.collections.objects.delete(id);
  }
}
