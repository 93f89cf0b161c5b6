import {
  type Accessor,
  Document,
  type GLTF,
  type Material,
  NodeIO,
  type Primitive,
  type TypedArray,
} from '@gltf-transform/core';
import { KHRMeshQuantization } from '@gltf-transform/extensions';
import type { Mesh } from '../model/mesh.ts';

/** Positions snap to this grid: too fine to see, and the floats' empty low bits compress well. */
const GRID_PER_M = 4096;

/** A glTF document with one scene, for vertex-coloured meshes. */
export class GltfFile {
  readonly document = new Document();
  readonly scene = this.document.createScene();
  private readonly compact: boolean;

  /** A compact file has snapped positions and one-byte normals. */
  constructor({ compact }: { compact: boolean }) {
    this.compact = compact;
    this.document.createBuffer();
    this.document.getRoot().setDefaultScene(this.scene);
    if (compact) this.document.createExtension(KHRMeshQuantization).setRequired(true);
  }

  createMaterial(name: string, roughness = 0.8): Material {
    return this.document.createMaterial(name).setMetallicFactor(0).setRoughnessFactor(roughness);
  }

  createPrimitive({ vertices, indices }: Mesh, material: Material): Primitive {
    const { compact } = this;
    const positions = vertices.flatMap(({ position }) => position.toArray());
    const normals = vertices.flatMap(({ normal }) => normal.toArray());
    const colors = vertices.flatMap(({ color }) => color.toArray());
    const snap = (value: number) => Math.round(value * GRID_PER_M) / GRID_PER_M;
    return this.document
      .createPrimitive()
      .setMaterial(material)
      .setIndices(this.accessor('SCALAR', Uint16Array.from(indices)))
      .setAttribute('POSITION', this.floats('VEC3', compact ? positions.map(snap) : positions))
      .setAttribute('NORMAL', compact ? this.fractions('VEC3', Int8Array, normals) : this.floats('VEC3', normals))
      .setAttribute('COLOR_0', compact ? this.fractions('VEC3', Uint8Array, colors) : this.floats('VEC3', colors));
  }

  accessor(type: GLTF.AccessorType, array: TypedArray): Accessor {
    return this.document.createAccessor().setType(type).setArray(array).setBuffer(this.buffer());
  }

  floats(type: GLTF.AccessorType, values: number[]): Accessor {
    return this.accessor(type, Float32Array.from(values));
  }

  /** Values from -1 (or 0, if unsigned) to 1, stored as normalized integers. */
  fractions(
    type: GLTF.AccessorType,
    integers: Int8ArrayConstructor | Uint8ArrayConstructor | Int16ArrayConstructor,
    values: number[],
  ): Accessor {
    const largest = 2 ** (8 * integers.BYTES_PER_ELEMENT - (integers === Uint8Array ? 0 : 1)) - 1;
    const array = new integers(values.map((value) => Math.round(value * largest)));
    return this.accessor(type, array).setNormalized(true);
  }

  toGlb(): Promise<Uint8Array> {
    return new NodeIO().registerExtensions([KHRMeshQuantization]).writeBinary(this.document);
  }

  private buffer() {
    return this.document.getRoot().listBuffers()[0] ?? null;
  }
}
