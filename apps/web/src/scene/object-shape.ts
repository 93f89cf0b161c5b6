/** What every object of one asset is drawn as. */
import { MARKINGS } from '@wingyard/art/catalog';
import { type Asset, PIECES, padKind, VEHICLE_BODIES, type VehicleKind } from '@wingyard/game';
import { Box3, BoxGeometry, Color, type Material, Mesh, MeshLambertMaterial, Vector3 } from 'three';
import { bake } from './bake.ts';
import { depthOffset } from './depth-offset.ts';
import { type Drawable, drawablesOf } from './drawable.ts';
import { fittedBox } from './fit-upload.ts';
import type { Model } from './model.ts';

const STAND_IN = new MeshLambertMaterial({ name: 'paint', color: '#c5ccd6' });
const UNIT_BOX = new Box3(new Vector3(-0.5, 0, -0.5), new Vector3(0.5, 1, 0.5));
/** Stands in for a marking, which nobody should take for an obstacle. */
const FLAT_BOX = new Box3(new Vector3(-0.5, 0, -0.5), new Vector3(0.5, 0, 0.5));

/** The piece or upload that an asset's objects are drawn as. All of one kind of vehicle's pads look alike. */
export function shapeIdOf(asset: string): string {
  const kind = padKind(asset);
  return kind ? `${kind}-pad` : asset;
}

/** 0 for a solid piece. Markings lie on the ground in layers, so that a pad shows on a runway. */
function layerOf(piece: string): number {
  if (!MARKINGS.some(({ id }) => id === piece)) return 0;
  return piece === 'runway' ? 2 : 3;
}

/** From the ground up. */
export function vehicleBox(kind: VehicleKind): Box3 {
  const box = new Box3().expandByPoint(new Vector3());
  for (const { centre, halfSize } of VEHICLE_BODIES[kind].boxes) {
    box.union(new Box3().setFromCenterAndSize(new Vector3(...centre), new Vector3(...halfSize).multiplyScalar(2)));
  }
  return box;
}

/** What a piece collides as is the best guess at its size until its model comes. */
function guessBox(id: string): Box3 {
  if (layerOf(id) > 0) return FLAT_BOX;
  const corners = Object.hasOwn(PIECES, id) ? PIECES[id as keyof typeof PIECES].hulls.flat() : [];
  return corners.length > 0 ? new Box3().setFromPoints(corners.map((corner) => new Vector3(...corner))) : UNIT_BOX;
}

function standIn(box: Box3): Drawable {
  const { x, y, z } = box.getCenter(new Vector3());
  return new Mesh(new BoxGeometry(...box.getSize(new Vector3()).toArray()).translate(x, y, z), STAND_IN);
}

export interface ShapePart {
  /** Its geometry is in the object's own space. */
  readonly drawable: Drawable;
  /** The shape's own copy: three.js looks up a material's shader anew whenever it passes between plain and instanced use. */
  readonly material: Material;
  readonly takesTint: boolean;
}

export class ObjectShape {
  /** Null for a stand-in. */
  readonly model: Model | null;
  readonly parts: readonly ShapePart[];
  readonly box: Box3;
  readonly castsShadow: boolean;
  /** True for a piece of the kit that has loaded, and is no marking. */
  readonly isSolidPiece: boolean;
  /** What the parts that take a tint are multiplied by on an object that has none. */
  readonly ownColor = new Color('#ffffff');
  /** An upload's geometry belongs to the library. */
  private readonly borrowsGeometry: boolean;

  constructor(id: string, model: Model | null, upload: Asset | undefined) {
    const layer = layerOf(id);
    this.model = model;
    this.castsShadow = layer === 0;
    this.isSolidPiece = model !== null && !upload && layer === 0;
    this.borrowsGeometry = Boolean(model && upload);
    this.box = upload ? fittedBox(upload) : guessBox(id);
    let drawables = model ? drawablesOf(model.scene) : [standIn(this.box)];
    if (model && !upload) {
      this.box = new Box3().setFromObject(model.scene);
      model.scene.updateMatrixWorld(true);
      drawables = bake(drawables);
    }
    this.parts = drawables.map((drawable) => this.partOf(drawable, layer));
  }

  dispose(): void {
    for (const { drawable, material } of this.parts) {
      material.dispose();
      if (!this.borrowsGeometry) drawable.geometry.dispose();
    }
  }

  private partOf(drawable: Drawable, layer: number): ShapePart {
    const material = drawable.material.clone() as Material & { color: Color };
    if (layer > 0) material.setValues(depthOffset(layer));
    const isPaint = !this.borrowsGeometry && material.name === 'paint';
    if (isPaint) {
      this.ownColor.copy(material.color);
      material.color.set('#ffffff');
    }
    return { drawable, material, takesTint: isPaint || this.borrowsGeometry };
  }
}
