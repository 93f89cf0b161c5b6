/** What is stored of one world, held in memory. It changes only after the store has, and tells whoever watches. */
import type { Cancel } from '@wingyard/net';
import { padKind } from '../kit/pad-kind.ts';
import type { SolidAsset } from '../protocol/asset.ts';
import type { Changes, ObjectChange } from '../protocol/edit.ts';
import type { SanctionKind } from '../protocol/sanction.ts';
import { type Spawn, sameObject, type WorldObject } from '../protocol/world-object.ts';
import { DEFAULT_WORLD_SETTINGS, type WorldSettings } from '../protocol/world-settings.ts';
import type { Guard, StoredWorld } from '../store/world-store.ts';
import type { Terrain } from '../terrain/terrain.ts';
import { decodeTerrain } from '../terrain/terrain-codec.ts';

export interface LayoutWatcher {
  edited?(changes: Changes): void;
  /** Null when it has been removed. */
  assetChanged?(id: string, asset: SolidAsset | null): void;
  settingsChanged?(): void;
  guardChanged?(): void;
  linkRevoked?(): void;
  propsReset?(): void;
}

export class Layout {
  readonly name: string;
  readonly encodedTerrain: Uint8Array;
  readonly objects = new Map<string, WorldObject>();
  readonly assets = new Map<string, SolidAsset>();
  spawn: Spawn;
  /** Only what the owner has set. */
  chosenSettings: Partial<WorldSettings> = {};
  settings: Readonly<WorldSettings> = DEFAULT_WORLD_SETTINGS;
  guard: Readonly<Guard> = { lock: null, sanctions: [] };
  revision = 0;
  padCount = 0;
  private readonly watchers = new Set<LayoutWatcher>();
  private sanctioned: Record<SanctionKind, Set<string>> = { mute: new Set(), ban: new Set() };
  private decodedTerrain: Terrain | undefined;

  constructor(name: string, stored: StoredWorld) {
    this.name = name;
    this.encodedTerrain = stored.terrain;
    this.spawn = stored.spawn;
    this.match(stored);
  }

  get terrain(): Terrain {
    this.decodedTerrain ??= decodeTerrain(this.encodedTerrain);
    return this.decodedTerrain;
  }

  isUnder(kind: SanctionKind, identity: string): boolean {
    return this.sanctioned[kind].has(identity);
  }

  watch(watcher: LayoutWatcher): Cancel {
    this.watchers.add(watcher);
    return () => void this.watchers.delete(watcher);
  }

  apply(changes: Changes, revision: number): void {
    for (const change of changes.objects) {
      if (change.after) this.objects.set(change.id, change.after);
      else this.objects.delete(change.id);
      this.padCount += padsAdded(change);
    }
    this.spawn = changes.spawn?.after ?? this.spawn;
    this.revision = revision;
    for (const watcher of this.watchers) watcher.edited?.(changes);
  }

  setAsset(id: string, asset: SolidAsset | null): void {
    if (asset) this.assets.set(id, asset);
    else this.assets.delete(id);
    for (const watcher of this.watchers) watcher.assetChanged?.(id, asset);
  }

  setSettings(chosen: Partial<WorldSettings>): void {
    this.chosenSettings = chosen;
    this.settings = { ...DEFAULT_WORLD_SETTINGS, ...chosen };
    for (const watcher of this.watchers) watcher.settingsChanged?.();
  }

  setGuard(guard: Guard): void {
    this.guard = guard;
    this.sanctioned = { mute: new Set(), ban: new Set() };
    for (const { kind, identity } of guard.sanctions) this.sanctioned[kind].add(identity);
    for (const watcher of this.watchers) watcher.guardChanged?.();
  }

  tellOfRevokedLink(): void {
    for (const watcher of this.watchers) watcher.linkRevoked?.();
  }

  tellOfPropsReset(): void {
    for (const watcher of this.watchers) watcher.propsReset?.();
  }

  /** Becomes what the store holds, and tells watchers the difference. */
  match({ objects, assets, spawn, settings, guard, revision }: StoredWorld): void {
    const goneAssets = new Set(this.assets.keys());
    for (const asset of assets) {
      const known = this.assets.get(asset.id);
      if (known?.name !== asset.name || known.facing !== asset.facing) this.setAsset(asset.id, asset);
      goneAssets.delete(asset.id);
    }
    const wanted = new Map<string, WorldObject | null>([...this.objects.keys()].map((id) => [id, null]));
    for (const object of objects) wanted.set(object.id, object);
    this.apply({ objects: this.changesTo(wanted), spawn: { before: this.spawn, after: spawn } }, revision);
    for (const id of goneAssets) this.setAsset(id, null);
    this.setSettings(settings);
    this.setGuard(guard);
  }

  /** What it takes to make these objects as wanted. Null stands for no object. */
  changesTo(wanted: ReadonlyMap<string, WorldObject | null>): ObjectChange[] {
    const changes = [...wanted].map(([id, after]) => ({ id, before: this.objects.get(id) ?? null, after }));
    return changes.filter(({ before, after }) => !sameObject(before, after));
  }
}

export function padsAdded({ before, after }: ObjectChange): number {
  const count = (object: WorldObject | null) => (object && padKind(object.asset) ? 1 : 0);
  return count(after) - count(before);
}
