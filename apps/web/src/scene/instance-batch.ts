import {
  type Color,
  DynamicDrawUsage,
  Group,
  InstancedBufferAttribute,
  InstancedMesh,
  Line,
  type Matrix4,
  Mesh,
  Points,
  Sphere,
} from 'three';
import type { ObjectShape, ShapePart } from './object-shape.ts';
import type { Showing } from './sight.ts';

const FIRST_CAPACITY = 16;
/** With more changes than this in a frame, the whole buffer is sent to the GPU. */
const MAX_UPDATE_RANGES = 32;

export interface Instance {
  readonly matrix: Matrix4;
  readonly color: Color;
  /** These two are the batch's to set. */
  showing: Showing;
  slot: number;
}

/**
 * The instances of one shape that are being drawn, in one call for each of its materials. Showing or hiding one
 * rewrites at most two slots. Those that cast shadows come first, so that the shadow map can stop after them.
 */
export class InstanceBatch<Item extends Instance> {
  readonly root = new Group();
  readonly shown: Item[] = [];
  private shape: ObjectShape;
  private meshes: InstancedMesh[] = [];
  private matrices = slots(FIRST_CAPACITY, 16);
  private colors = slots(FIRST_CAPACITY, 3);
  private casters = 0;

  constructor(shape: ObjectShape) {
    this.shape = shape;
    this.drawAs(shape);
  }

  drawAs(shape: ObjectShape, capacity = this.matrices.count): void {
    this.freeMeshes();
    this.shape = shape;
    this.matrices = slots(capacity, 16);
    this.colors = slots(capacity, 3);
    // A solid piece is drawn from the atlas. A mesh here would only have its shader compiled for nothing.
    this.meshes = shape.isSolidPiece ? [] : shape.parts.map((part) => this.createMesh(part));
    for (const mesh of this.meshes) this.root.add(mesh);
    for (const [slot, item] of this.shown.entries()) this.write(slot, item);
    this.count();
  }

  show(item: Item, showing: Showing): void {
    if (item.showing === showing) return;
    if (item.showing !== 'none') this.remove(item);
    item.showing = showing;
    if (showing !== 'none') this.add(item);
    this.count();
  }

  dispose(): void {
    this.freeMeshes();
    this.root.removeFromParent();
  }

  private add(item: Item): void {
    const end = this.shown.length;
    if (end === this.matrices.count) this.drawAs(this.shape, 2 * end);
    const slot = item.showing === 'shadow' ? this.casters++ : end;
    this.move(slot, end);
    this.write(slot, item);
  }

  private remove(item: Item): void {
    let gap = item.slot;
    if (item.showing === 'shadow') {
      this.move(--this.casters, gap);
      gap = this.casters;
    }
    this.move(this.shown.length - 1, gap);
    this.shown.pop();
  }

  private move(from: number, to: number): void {
    if (from !== to) this.write(to, this.shown[from] as Item);
  }

  private write(slot: number, item: Item): void {
    this.shown[slot] = item;
    item.slot = slot;
    item.matrix.toArray(this.matrices.array, slot * 16);
    item.color.toArray(this.colors.array, slot * 3);
    markChanged(this.matrices, slot);
    markChanged(this.colors, slot);
  }

  private count(): void {
    this.root.visible = this.shown.length > 0;
    for (const mesh of this.meshes) {
      mesh.count = this.shown.length;
      mesh.castShadow = this.casters > 0 && this.shape.castsShadow && mesh.isMesh;
    }
  }

  private createMesh({ drawable, material, takesTint }: ShapePart): InstancedMesh {
    const mesh = new InstancedMesh(drawable.geometry, material, 0);
    mesh.instanceMatrix = this.matrices;
    mesh.instanceColor = takesTint ? this.colors : null;
    mesh.receiveShadow = true;
    mesh.matrixAutoUpdate = false;
    // Instances are culled one by one, so the renderer need not measure them.
    mesh.frustumCulled = false;
    mesh.boundingSphere = new Sphere();
    mesh.onBeforeShadow = () => {
      mesh.count = this.casters;
    };
    mesh.onAfterShadow = () => {
      mesh.count = this.shown.length;
    };
    // Three.js has no class for instanced lines or points, but its renderer goes by these flags alone.
    const isLine = drawable instanceof Line;
    const mode = {
      isMesh: drawable instanceof Mesh,
      isLine,
      isLineSegments: isLine,
      isPoints: drawable instanceof Points,
    };
    return Object.assign(mesh, mode);
  }

  private freeMeshes(): void {
    for (const mesh of this.meshes) mesh.dispose();
    this.root.clear();
  }
}

function slots(capacity: number, size: number): InstancedBufferAttribute {
  return new InstancedBufferAttribute(new Float32Array(capacity * size), size).setUsage(DynamicDrawUsage);
}

function markChanged(attribute: InstancedBufferAttribute, slot: number): void {
  const { updateRanges, itemSize, array } = attribute;
  if (updateRanges.length < MAX_UPDATE_RANGES) attribute.addUpdateRange(slot * itemSize, itemSize);
  else if (updateRanges.length === MAX_UPDATE_RANGES) attribute.addUpdateRange(0, array.length);
  attribute.needsUpdate = true;
}
