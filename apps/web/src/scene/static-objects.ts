import { type Asset, padKind, sameObject, type WorldObject, type WorldView } from '@wingyard/game';
import { type Box3, type Camera, LOD, type Raycaster } from 'three';
import { BoxGrid } from './box-grid.ts';
import type { ModelLibrary } from './model-library.ts';
import { firstHit, type ObjectHit } from './object-pick.ts';
import { shapeIdOf, vehicleBox } from './object-shape.ts';
import { Obstacles } from './obstacles.ts';
import { Family, Placement } from './placement.ts';
import { QUALITIES } from './quality.ts';
import { type ShadowArea, Sight } from './sight.ts';

export type { ObjectHit };

type ObjectsView = Pick<WorldView, 'objects' | 'objectsRevision' | 'objectsChangedSince' | 'assets' | 'assetsRevision'>;

const NO_ASSETS: ReadonlyMap<string, Asset> = new Map();

/**
 * The world's placed objects, in one draw call for each material of each asset in sight.
 * An edit touches only the objects that it changed.
 */
export class StaticObjects {
  /** The renderer shows an LOD its camera just before drawing its children, which is the moment to cull them. */
  readonly root = Object.assign(new LOD(), { update: (camera: Camera) => this.cull(camera) });
  private readonly grid = new BoxGrid<Placement>();
  readonly bounds = new Obstacles(this.grid);
  private readonly library: ModelLibrary;
  private readonly sight: Sight;
  private readonly families = new Map<string, Family>();
  private readonly stored = new Map<string, Placement>();
  /** Null hides a stored object. */
  private readonly previews = new Map<string, Placement | null>();
  private assets = NO_ASSETS;
  private objectsRevision: number | null = null;
  private assetsRevision: number | null = null;
  private round = 0;

  constructor(library: ModelLibrary, reachRadii = QUALITIES.high.objectReachRadii, shadows: ShadowArea | null = null) {
    this.library = library;
    this.sight = new Sight(reachRadii, shadows);
  }

  update(view: ObjectsView): void {
    this.assets = view.assets;
    if (view.assetsRevision !== this.assetsRevision) this.followAssets(view);
    if (view.objectsRevision !== this.objectsRevision) this.followObjects(view);
    this.families.forEach(this.awaitModel);
  }

  /** Draws these in place of the stored objects with their ids, or as extra ones. Null hides one. */
  setPreview(overrides: ReadonlyMap<string, WorldObject | null>): void {
    for (const [id, preview] of this.previews) {
      if (overrides.has(id)) continue;
      preview?.show('none');
      this.previews.delete(id);
      this.reveal(this.stored.get(id));
    }
    for (const [id, object] of overrides) {
      const before = this.previews.get(id);
      if (before === undefined || !sameObject(before?.object ?? null, object)) this.preview(id, object);
    }
  }

  /** The first object on a ray, where it is drawn. Extra previews are not hit. A pad is, anywhere on its vehicle's box. */
  pick({ ray, far }: Raycaster, except?: ReadonlySet<string>): ObjectHit | null {
    const candidates: Placement[] = [];
    this.grid.search(
      (box) => ray.intersectsBox(box),
      (placement) => this.previews.has(placement.object.id) || candidates.push(placement),
    );
    for (const [id, preview] of this.previews) if (preview && this.stored.has(id)) candidates.push(preview);
    const wanted = candidates.filter(({ object }) => !except?.has(object.id));
    const hit = firstHit(ray, wanted);
    return hit && hit.distance <= far ? hit : null;
  }

  /** Unscaled. For a vehicle, the vehicle's. A piece's may change once, when its model has loaded. */
  localBox(assetId: string): Box3 {
    const kind = padKind(assetId);
    return kind ? vehicleBox(kind) : this.familyOf(assetId).shape.box.clone();
  }

  /** Frees every upload too. */
  clear(): void {
    this.setPreview(new Map());
    for (const id of this.stored.keys()) this.store(id, undefined);
    for (const family of this.families.values()) family.dispose();
    this.families.clear();
    this.library.keepUploads(NO_ASSETS);
    this.assets = NO_ASSETS;
    this.objectsRevision = null;
    this.assetsRevision = null;
  }

  private followAssets({ assets, assetsRevision }: ObjectsView): void {
    this.assetsRevision = assetsRevision;
    for (const family of this.families.values()) {
      const { box } = family.shape;
      family.follow(assets.get(family.id), this.library);
      if (!box.equals(family.shape.box)) this.measureAgain(family);
    }
    this.library.keepUploads(assets);
  }

  private followObjects(view: ObjectsView): void {
    const changed = this.objectsRevision === null ? null : view.objectsChangedSince(this.objectsRevision);
    this.objectsRevision = view.objectsRevision;
    for (const id of changed ?? [...this.stored.keys(), ...view.objects.keys()]) {
      const object = view.objects.get(id);
      if (!sameObject(this.stored.get(id)?.object ?? null, object ?? null)) this.store(id, object);
    }
  }

  private readonly awaitModel = (family: Family): void => {
    const { box } = family.shape;
    family.awaitModel(this.library);
    if (!box.equals(family.shape.box)) this.measureAgain(family);
  };

  private measureAgain(family: Family): void {
    for (const { object } of [...family.members]) this.store(object.id, object);
  }

  private store(id: string, object: WorldObject | undefined): void {
    const before = this.stored.get(id);
    if (before) {
      before.show('none');
      before.family.members.delete(before);
      this.grid.remove(before);
      this.bounds.noteChange(before.box);
    }
    if (!object) {
      this.stored.delete(id);
      return;
    }
    const placement = new Placement(object, this.familyOf(object.asset));
    placement.family.members.add(placement);
    this.stored.set(id, placement);
    this.grid.add(placement);
    this.bounds.noteChange(placement.box);
    this.reveal(placement);
  }

  private preview(id: string, object: WorldObject | null): void {
    this.stored.get(id)?.show('none');
    this.previews.get(id)?.show('none');
    const preview = object && new Placement(object, this.familyOf(object.asset));
    this.previews.set(id, preview);
    if (!preview) return;
    preview.family.nearestM = 0;
    preview.show('shadow');
  }

  private familyOf(asset: string): Family {
    const id = shapeIdOf(asset);
    let family = this.families.get(id);
    if (!family) {
      family = new Family(id, this.assets.get(id));
      family.awaitModel(this.library);
      this.families.set(id, family);
      this.root.add(family.batch.root);
    }
    return family;
  }

  private cull(camera: Camera): void {
    if (!this.sight.follow(camera)) return;
    this.round++;
    this.grid.search(this.isInSight, this.reveal);
    this.families.forEach(this.hideUnseen);
  }

  private readonly isInSight = (box: Box3): boolean => this.sight.showingOf(box) !== 'none';

  /** Shows a stored object if it is in sight and has no preview. */
  private readonly reveal = (placement: Placement | undefined): void => {
    if (!placement || this.previews.has(placement.object.id)) return;
    const { family, box } = placement;
    placement.seenIn = this.round;
    placement.show(this.sight.showingOf(box));
    if (!family.shape.model) family.nearestM = Math.min(family.nearestM, this.sight.distanceTo(box));
  };

  /** Backwards, because hiding one fills its slot from further on. */
  private readonly hideUnseen = ({ batch: { shown } }: Family): void => {
    for (let slot = shown.length - 1; slot >= 0; slot--) {
      const placement = shown[slot] as Placement;
      if (placement.seenIn !== this.round && this.previews.get(placement.object.id) !== placement)
        placement.show('none');
    }
  };
}
