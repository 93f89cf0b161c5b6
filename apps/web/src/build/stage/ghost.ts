import type { WorldObject } from '@wingyard/game';
import { Group, type Material, Mesh, type Object3D } from 'three';
import { matrixOf } from '../logic/transform.ts';

const OPACITY = 0.6;

/** A see-through copy of what a click would place. */
export class Ghost {
  readonly root = new Group();
  private readonly lookOf: (asset: string) => Object3D | null;
  private asset: string | null = null;
  private materials: Material[] = [];

  constructor(lookOf: (asset: string) => Object3D | null) {
    this.lookOf = lookOf;
    this.root.matrixAutoUpdate = false;
  }

  show(object: Omit<WorldObject, 'id'> | null): void {
    this.root.visible = object !== null;
    if (!object) return;
    if (object.asset !== this.asset) this.become(object.asset);
    this.root.matrix.copy(matrixOf(object));
    this.root.matrixWorldNeedsUpdate = true;
  }

  clear(): void {
    this.root.clear();
    for (const material of this.materials) material.dispose();
    this.materials = [];
    this.asset = null;
  }

  private become(asset: string): void {
    this.clear();
    const look = this.lookOf(asset);
    if (!look) return;
    look.traverse((part) => {
      if (!(part instanceof Mesh)) return;
      const own = part.material as Material | Material[];
      part.material = Array.isArray(own) ? own.map((each) => this.faded(each)) : this.faded(own);
      part.castShadow = false;
    });
    this.asset = asset;
    this.root.add(look);
  }

  private faded(material: Material): Material {
    const copy = Object.assign(material.clone(), { transparent: true, opacity: OPACITY });
    this.materials.push(copy);
    return copy;
  }
}
