import { MARKINGS } from '@wingyard/art/catalog';
import { VEHICLE_BODIES, type WorldObject } from '@wingyard/game';
import {
  Box3,
  BoxGeometry,
  Group,
  InstancedMesh,
  type Material,
  Matrix4,
  Mesh,
  MeshLambertMaterial,
  Object3D,
  PlaneGeometry,
} from 'three';
import { depthOffset } from './depth-offset.ts';
import type { Model, ModelLibrary } from './model-library.ts';

/** A plain box with the size and origin of a kit piece. */
const STAND_IN = new Mesh(new BoxGeometry().translate(0, 0.5, 0), new MeshLambertMaterial({ color: '#c5ccd6' }));

/** Stands in for a marking, which nobody should take for an obstacle. */
const FLAT_STAND_IN = new Mesh(
  new PlaneGeometry().rotateX(-Math.PI / 2),
  new MeshLambertMaterial({ color: '#c5ccd6' }),
);

/** An object whose asset is a vehicle is that vehicle's pad. */
function pieceOf(asset: string): string {
  return Object.hasOwn(VEHICLE_BODIES, asset) ? `${asset}-pad` : asset;
}

/** 0 for a solid piece. Markings lie on the ground in layers, so that a pad shows on a runway. */
function layerOf(piece: string): number {
  if (!MARKINGS.some(({ id }) => id === piece)) return 0;
  return piece === 'runway' ? 2 : 3;
}

/** The world's placed objects, in one draw call for each mesh of each asset. */
export class StaticObjects {
  readonly root = new Group();
  /** A box around each object. A new array whenever they change. */
  bounds: readonly Box3[] = [];
  private readonly library: ModelLibrary;
  private readonly drawnWith = new Map<string, Model | null>();
  private revision: number | null = null;

  constructor(library: ModelLibrary) {
    this.library = library;
  }

  update(objects: ReadonlyMap<string, WorldObject>, revision: number): void {
    if (revision === this.revision && !this.hasNewModel()) return;
    this.clear();
    this.revision = revision;
    const bounds: Box3[] = [];
    for (const [asset, placements] of placementsByAsset(objects)) {
      const piece = pieceOf(asset);
      const layer = layerOf(piece);
      const model = this.library.piece(piece);
      const source = model?.scene ?? (layer > 0 ? FLAT_STAND_IN : STAND_IN);
      this.drawnWith.set(piece, model);
      this.addInstances(source, placements, layer);
      const box = new Box3().setFromObject(source);
      for (const placement of placements) bounds.push(box.clone().applyMatrix4(placement));
    }
    this.bounds = bounds;
  }

  clear(): void {
    for (const child of this.root.children) {
      if (child instanceof InstancedMesh) child.dispose();
    }
    this.root.clear();
    this.drawnWith.clear();
    this.revision = null;
  }

  private hasNewModel(): boolean {
    for (const [piece, model] of this.drawnWith) {
      if (this.library.piece(piece) !== model) return true;
    }
    return false;
  }

  private addInstances(source: Object3D, placements: Matrix4[], layer: number): void {
    const matrix = new Matrix4();
    source.updateMatrixWorld();
    source.traverse((part) => {
      if (!(part instanceof Mesh)) return;
      const mesh = new InstancedMesh(part.geometry, part.material, placements.length);
      for (const [index, placement] of placements.entries()) {
        mesh.setMatrixAt(index, matrix.multiplyMatrices(placement, part.matrixWorld));
      }
      if (layer > 0) (part.material as Material).setValues(depthOffset(layer));
      mesh.castShadow = layer === 0;
      mesh.receiveShadow = true;
      this.root.add(mesh);
    });
  }
}

function placementsByAsset(objects: ReadonlyMap<string, WorldObject>): Map<string, Matrix4[]> {
  const byAsset = new Map<string, Matrix4[]>();
  const pose = new Object3D();
  for (const object of objects.values()) {
    pose.position.set(...object.position);
    pose.rotation.set(...object.rotation, 'YXZ');
    pose.scale.set(...object.scale);
    pose.updateMatrix();
    const placements = byAsset.get(object.asset) ?? [];
    placements.push(pose.matrix.clone());
    byAsset.set(object.asset, placements);
  }
  return byAsset;
}
