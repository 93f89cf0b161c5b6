import {
  BufferAttribute,
  BufferGeometry,
  type Color,
  DynamicDrawUsage,
  Group,
  InstancedBufferAttribute,
  InstancedMesh,
  type Matrix4,
  Sphere,
} from 'three';
import type { PieceMaterials } from './piece-materials.ts';

const FIRST_CAPACITY = 64;

export type Pass = keyof PieceMaterials;

/** One draw call, for any pieces of up to so many triangles. It is filled anew between `empty` and `finish`. */
export class PieceBatch {
  readonly root = new Group();
  private readonly triangles: number;
  private readonly pass: Pass;
  private readonly materials: PieceMaterials;
  private matrices = slots(FIRST_CAPACITY, 16);
  private colors = slots(FIRST_CAPACITY, 3);
  private ranges = slots(FIRST_CAPACITY, 2);
  private mesh: InstancedMesh;
  private count = 0;

  constructor(triangles: number, pass: Pass, materials: PieceMaterials) {
    this.triangles = triangles;
    this.pass = pass;
    this.materials = materials;
    this.mesh = this.createMesh();
  }

  empty(): void {
    this.count = 0;
  }

  add(matrix: Matrix4, color: Color, firstCorner: number, triangles: number): void {
    if (this.count === this.matrices.count) this.grow();
    const slot = this.count++;
    matrix.toArray(this.matrices.array, slot * 16);
    color.toArray(this.colors.array, slot * 3);
    this.ranges.setXY(slot, firstCorner, 3 * triangles);
  }

  finish(): void {
    this.root.visible = this.count > 0;
    if (this.count === 0) return;
    if (this.pass === 'picture') this.mesh.count = this.count;
    this.send(this.matrices);
    this.send(this.colors);
    this.send(this.ranges);
  }

  dispose(): void {
    this.freeMesh();
    this.root.removeFromParent();
  }

  private send(attribute: InstancedBufferAttribute): void {
    attribute.clearUpdateRanges();
    attribute.addUpdateRange(0, this.count * attribute.itemSize);
    attribute.needsUpdate = true;
  }

  private grow(): void {
    this.freeMesh();
    this.matrices = doubled(this.matrices);
    this.colors = doubled(this.colors);
    this.ranges = doubled(this.ranges);
    this.mesh = this.createMesh();
  }

  private createMesh(): InstancedMesh {
    const geometry = numberedCorners(3 * this.triangles).setAttribute('cornerRange', this.ranges);
    const mesh = new InstancedMesh(geometry, this.materials.picture, 0);
    mesh.instanceMatrix = this.matrices;
    mesh.instanceColor = this.colors;
    mesh.receiveShadow = true;
    mesh.matrixAutoUpdate = false;
    // Instances are culled one by one, so the renderer need not measure them.
    mesh.frustumCulled = false;
    mesh.boundingSphere = new Sphere();
    if (this.pass === 'shadow') this.keepToShadowMap(mesh);
    this.root.add(mesh);
    return mesh;
  }

  /** Three.js has no switch for this, but it makes no call for no instances. */
  private keepToShadowMap(mesh: InstancedMesh): void {
    mesh.castShadow = true;
    mesh.customDepthMaterial = this.materials.shadow;
    mesh.onBeforeShadow = () => {
      mesh.count = this.count;
    };
    mesh.onAfterShadow = () => {
      mesh.count = 0;
    };
  }

  private freeMesh(): void {
    this.mesh.removeFromParent();
    this.mesh.geometry.dispose();
    this.mesh.dispose();
  }
}

/** Without normals, three.js would shade by derivatives and not offset shadows. The shader reads the real ones. */
function numberedCorners(count: number): BufferGeometry {
  const numbers = new BufferAttribute(new Float32Array(3 * count), 3);
  for (let corner = 0; corner < count; corner++) numbers.setX(corner, corner);
  return new BufferGeometry().setAttribute('position', numbers).setAttribute('normal', numbers);
}

function slots(capacity: number, size: number): InstancedBufferAttribute {
  return new InstancedBufferAttribute(new Float32Array(capacity * size), size).setUsage(DynamicDrawUsage);
}

function doubled(attribute: InstancedBufferAttribute): InstancedBufferAttribute {
  const larger = slots(2 * attribute.count, attribute.itemSize);
  larger.array.set(attribute.array);
  return larger;
}
