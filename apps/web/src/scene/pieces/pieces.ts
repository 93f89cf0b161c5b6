import { Group } from 'three';
import { bake } from '../bake.ts';
import { drawablesOf } from '../drawable.ts';
import type { Model } from '../model.ts';
import type { Quality } from '../quality.ts';
import { type AtlasEntry, PieceAtlas } from './piece-atlas.ts';
import { formOf } from './piece-form.ts';
import { type Allowance, PieceLayer } from './piece-layer.ts';
import { createPieceMaterials } from './piece-materials.ts';

/** Of the triangles for placed objects, what the shadow map may take where there is one. */
const SHADOW_SHARE = 0.25;
/** A shadow shows less than the part that casts it. */
const SHADOW_REACH_SHARE = 0.5;

/** Draws every object that is a solid piece of the kit. */
export class Pieces {
  readonly root = new Group();
  readonly picture: PieceLayer;
  readonly shadow: PieceLayer;
  private readonly atlas = new PieceAtlas();
  /** The kit is small, so a piece stays in the atlas for good. */
  private readonly entries = new Map<Model, AtlasEntry>();
  private pictureAllowance: Allowance = { reachRadii: 1, triangles: 0 };
  private shadowAllowance = this.pictureAllowance;

  constructor() {
    const materials = createPieceMaterials(this.atlas);
    this.picture = new PieceLayer('picture', materials);
    this.shadow = new PieceLayer('shadow', materials);
    this.root.add(this.picture.root, this.shadow.root);
  }

  setQuality({ objectReachRadii, objectTriangles, shadowMapPx }: Quality): void {
    const inShadow = shadowMapPx > 0 ? SHADOW_SHARE * objectTriangles : 0;
    this.pictureAllowance = { reachRadii: objectReachRadii, triangles: objectTriangles - inShadow };
    this.shadowAllowance = { reachRadii: SHADOW_REACH_SHARE * objectReachRadii, triangles: inShadow };
  }

  entryOf(model: Model): AtlasEntry {
    let entry = this.entries.get(model);
    if (!entry) {
      model.scene.updateMatrixWorld(true);
      entry = this.atlas.add(formOf(bake(drawablesOf(model.scene))));
      this.entries.set(model, entry);
    }
    return entry;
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
