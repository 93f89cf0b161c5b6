import { type Asset, padKind, sameObject, type WorldObject, type WorldView } from '@wingyard/game';
import { type Box3, type Camera, LOD, type Raycaster } from 'three';
import { BoxGrid } from './box-grid.ts';
import { LooseProps } from './loose-props.ts';
import type { ModelLibrary } from './model-library.ts';
import { firstHit, type ObjectHit } from './object-pick.ts';
import { shapeIdOf, vehicleBox } from './object-shape.ts';
import { Obstacles } from './obstacles.ts';
import { PieceStock, Pieces } from './pieces/pieces.ts';
import { Family, Placement } from './placement.ts';
import { QUALITIES, type Quality } from './quality.ts';
import { type ShadowArea, Sight } from './sight.ts';

export type { ObjectHit };

type ObjectsView = Pick<WorldView, 'objects' | 'objectsRevision' | 'objectsChangedSince' | 'assets' | 'assetsRevision'>;

const NO_ASSETS: ReadonlyMap<string, Asset> = new Map();
const NO_PROPS: WorldView['props'] = new Map();
/** Of the tier's triangles, what props that are away from their places may take on top. */
const LOOSE_SHARE = 0.25;

/**
 * The world's placed objects. The kit's pieces share a few draw calls, and an upload has one for each of its materials.
 * What to draw is chosen again only after an edit, when a prop leaves or returns, or when the camera has moved enough.
 */
export class StaticObjects {
  /** The renderer shows an LOD its camera just before drawing its children, which is the moment to cull them. */
  readonly root = Object.assign(new LOD(), { update: (camera: Camera) => this.cull(camera) });
  private readonly grid = new BoxGrid<Placement>();
  readonly bounds = new Obstacles(this.grid);
  private readonly library: ModelLibrary;
  private readonly stock = new PieceStock();
  private readonly pieces = new Pieces(this.stock);
  private readonly loosePieces = new Pieces(this.stock, LOOSE_SHARE);
  private sight: Sight;
  private readonly families = new Map<string, Family>();
  private readonly stored = new Map<string, Placement>();
  readonly loose = new LooseProps(this.loosePieces, this.stored);
  /** Null hides a stored object. */
  private readonly previews = new Map<string, Placement | null>();
  private assets = NO_ASSETS;
  private objectsRevision: number | null = null;
  private assetsRevision: number | null = null;
  private round = 0;
  private edits = 0;
  private hasChanged = false;

  constructor(library: ModelLibrary, quality = QUALITIES.high, shadows: ShadowArea | null = null) {
    this.library = library;
    this.sight = new Sight(quality.objectReachRadii, shadows);
    this.pieces.setQuality(quality);
    this.loosePieces.setQuality(quality);
    this.root.add(this.pieces.root, this.loosePieces.root);
  }

  /** Rises with each edit, and whenever a prop moves. */
  get revision(): number {
    return this.edits + this.loose.revision;
  }

  setQuality(quality: Quality, shadows: ShadowArea | null): void {
    this.sight = new Sight(quality.objectReachRadii, shadows);
    this.pieces.setQuality(quality);
    this.loosePieces.setQuality(quality);
  }

  /** A prop that is not among `props` is drawn where it was placed. */
  update(view: ObjectsView, props = NO_PROPS): void {
    this.assets = view.assets;
    if (view.assetsRevision !== this.assetsRevision) this.followAssets(view);
    if (view.objectsRevision !== this.objectsRevision) this.followObjects(view);
    this.families.forEach(this.awaitModel);
    if (this.loose.follow(props)) this.hasChanged = true;
  }

  /** Visits each prop in an area with its box, wherever it is drawn. */
  forEachPropIn(area: Box3, visit: (box: Box3, home: Placement) => void): void {
    this.loose.forEachBox((box, home) => box.intersectsBox(area) && visit(box, home));
    this.grid.search(
      (box) => box.intersectsBox(area),
      (home) => home.isProp && !this.loose.has(home.object.id) && visit(home.box, home),
    );
  }

  /** Draws these in place of the stored objects with their ids, or as extra ones. Null hides one. */
  setPreview(overrides: ReadonlyMap<string, WorldObject | null>): void {
    for (const [id, preview] of this.previews) {
      if (overrides.has(id)) continue;
      preview?.show('none');
      this.previews.delete(id);
      this.hasChanged = true;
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
    this.pieces.clear();
    this.loose.clear();
    this.library.keepUploads(NO_ASSETS);
    this.assets = NO_ASSETS;
    this.objectsRevision = null;
    this.assetsRevision = null;
  }

  private followAssets({ assets, assetsRevision }: ObjectsView): void {
    this.assetsRevision = assetsRevision;
    for (const family of this.families.values()) {
      const { shape } = family;
      family.follow(assets.get(family.id), this.library);
      if (family.shape !== shape) this.placeAgain(family);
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
    const { shape } = family;
    family.awaitModel(this.library);
    if (family.shape !== shape) this.placeAgain(family);
  };

  private placeAgain(family: Family): void {
    const { isSolidPiece, model } = family.shape;
    family.entry = isSolidPiece && model ? this.stock.entryOf(model) : null;
    for (const { object } of [...family.members]) this.store(object.id, object);
    for (const [id, preview] of this.previews) if (preview?.family === family) this.preview(id, preview.object);
  }

  private store(id: string, object: WorldObject | undefined): void {
    const before = this.stored.get(id);
    this.hasChanged = true;
    this.edits++;
    if (before) {
      before.show('none');
      before.family.members.delete(before);
      this.grid.remove(before);
      if (!before.isProp) this.bounds.noteChange(before.box);
    }
    if (!object) {
      this.stored.delete(id);
      return;
    }
    const placement = new Placement(object, this.familyOf(object.asset));
    placement.family.members.add(placement);
    this.stored.set(id, placement);
    this.grid.add(placement);
    if (!placement.isProp) this.bounds.noteChange(placement.box);
  }

  private preview(id: string, object: WorldObject | null): void {
    this.previews.get(id)?.show('none');
    this.previews.set(id, object && new Placement(object, this.familyOf(object.asset)));
    this.hasChanged = true;
  }

  private familyOf(asset: string): Family {
    const id = shapeIdOf(asset);
    let family = this.families.get(id);
    if (!family) {
      family = new Family(id, this.assets.get(id));
      this.awaitModel(family);
      this.families.set(id, family);
      this.root.add(family.batch.root);
    }
    return family;
  }

  private cull(camera: Camera): void {
    const isStale = this.sight.follow(camera) || this.hasChanged;
    this.loose.cull(this.sight, isStale);
    if (!isStale) return;
    this.hasChanged = false;
    this.round++;
    this.grid.search(this.isInSight, this.revealStored);
    this.previews.forEach(this.revealPreview);
    this.families.forEach(this.hideUnseen);
    this.pieces.choose();
  }

  private readonly isInSight = (box: Box3): boolean => this.sight.lookAt(box);

  private readonly revealStored = (placement: Placement): void => {
    const { id } = placement.object;
    if (!this.previews.has(id) && !this.loose.has(id)) this.reveal(placement);
  };

  private readonly revealPreview = (preview: Placement | null): void => {
    if (preview && this.sight.lookAt(preview.box)) this.reveal(preview);
  };

  /** Draws the object that was last looked at. */
  private reveal(placement: Placement): void {
    const { sight, pieces } = this;
    const { family } = placement;
    if (family.entry) {
      pieces.offer(placement, family.entry, sight);
      return;
    }
    placement.seenIn = this.round;
    placement.show(sight.showing);
    if (!family.shape.model) family.nearestM = Math.min(family.nearestM, sight.distanceM);
  }

  /** Backwards, because hiding one fills its slot from further on. */
  private readonly hideUnseen = ({ batch: { shown } }: Family): void => {
    for (let slot = shown.length - 1; slot >= 0; slot--) {
      const placement = shown[slot] as Placement;
      if (placement.seenIn !== this.round) placement.show('none');
    }
  };
}
