import { Group } from 'three';
import { bake } from '../bake.ts';
import { drawablesOf } from '../drawable.ts';
import type { Model } from '../model.ts';
import type { Quality } from '../quality.ts';
import type { Sight } from '../sight.ts';
import { type AtlasEntry, PieceAtlas } from './piece-atlas.ts';
import { formOf } from './piece-form.ts';
import { type Allowance, type PieceInstance, PieceLayer } from './piece-layer.ts';
import { createPieceMaterials, type PieceMaterials } from './piece-materials.ts';

/** Of the triangles for placed objects, what the shadow map may take where there is one. */
const SHADOW_SHARE = 0.25;
/** A shadow shows less than the part that casts it. */
const SHADOW_REACH_SHARE = 0.5;

/** The kit on the GPU. It is small, so a piece stays for good. */
export class PieceStock {
  private readonly atlas = new PieceAtlas();
  readonly materials: PieceMaterials = createPieceMaterials(this.atlas);
  private readonly entries = new Map<Model, AtlasEntry>();

  entryOf(model: Model): AtlasEntry {
    let entry = this.entries.get(model);
    if (!entry) {
      model.scene.updateMatrixWorld(true);
      entry = this.atlas.add(formOf(bake(drawablesOf(model.scene))));
      this.entries.set(model, entry);
    }
    return entry;
  }
}

/** Draws objects that are solid pieces of the kit, within a share of the tier's triangles. */
export class Pieces {
  readonly root = new Group();
  private readonly picture: PieceLayer;
  private readonly shadow: PieceLayer;
  private readonly share: number;
  private pictureAllowance: Allowance = { reachRadii: 1, triangles: 0 };
  private shadowAllowance = this.pictureAllowance;

  constructor({ materials }: PieceStock, share = 1) {
    this.share = share;
    this.picture = new PieceLayer('picture', materials);
    this.shadow = new PieceLayer('shadow', materials);
    this.root.add(this.picture.root, this.shadow.root);
  }

  setQuality({ objectReachRadii, objectTriangles, shadowMapPx }: Quality): void {
    const triangles = this.share * objectTriangles;
    const inShadow = shadowMapPx > 0 ? SHADOW_SHARE * triangles : 0;
    this.pictureAllowance = { reachRadii: objectReachRadii, triangles: triangles - inShadow };
    this.shadowAllowance = { reachRadii: SHADOW_REACH_SHARE * objectReachRadii, triangles: inShadow };
  }

  /** Puts the instance that `sight` last looked at up for the next `choose`. */
  offer(instance: PieceInstance, entry: AtlasEntry, sight: Sight): void {
    if (sight.isInPicture) this.picture.offer(instance, entry, sight.distanceM);
    if (sight.isInShadowArea) this.shadow.offer(instance, entry, sight.distanceM);
  }

  /** From now on, draws what the two layers have been offered since the last time. */
  choose(): void {
    this.picture.choose(this.pictureAllowance);
    this.shadow.choose(this.shadowAllowance);
  }

  clear(): void {
    this.picture.clear();
    this.shadow.clear();
  }
}
