import type { WorldObject } from '@wingyard/game';
import { Box3, BoxGeometry, Group, InstancedMesh, Matrix4, Mesh, MeshLambertMaterial, Object3D } from 'three';
import type { Model, ModelLibrary } from './model-library.ts';

/** A plain box with the size and origin of a kit piece. */
const STAND_IN = new Mesh(new BoxGeometry().translate(0, 0.5, 0), new MeshLambertMaterial({ color: '#c5ccd6' }));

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
      const model = this.library.piece(asset);
      const source = model?.scene ?? STAND_IN;
      this.drawnWith.set(asset, model);
      this.addInstances(source, placements);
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
    for (const [asset, model] of this.drawnWith) {
      if (this.library.piece(asset) !== model) return true;
    }
    return false;
  }

  private addInstances(source: Object3D, placements: Matrix4[]): void {
    const matrix = new Matrix4();
    source.updateMatrixWorld();
    source.traverse((part) => {
      if (!(part instanceof Mesh)) return;
      const mesh = new InstancedMesh(part.geometry, part.material, placements.length);
      for (const [index, placement] of placements.entries()) {
        mesh.setMatrixAt(index, matrix.multiplyMatrices(placement, part.matrixWorld));
      }
      mesh.castShadow = true;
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
