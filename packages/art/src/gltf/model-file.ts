import { type Accessor, Document, type GLTF, NodeIO, type Primitive, type TypedArray } from '@gltf-transform/core';
import { KHRMeshQuantization } from '@gltf-transform/extensions';
import type { Mesh } from '../model/mesh.ts';

/** Positions snap to this grid: too fine to see, and the floats' empty low bits compress well. */
const GRID_PER_M = 4096;

/** A glTF document that holds one mesh, with one primitive and one vertex-coloured material. */
export class ModelFile {
  readonly document = new Document();
  readonly scene = this.document.createScene();
  readonly node = this.document.createNode();
  readonly primitive: Primitive;

  /** A compact file has snapped positions and one-byte normals. */
  constructor(name: string, { vertices, indices }: Mesh, { compact }: { compact: boolean }) {
    const { document } = this;
    document.createBuffer();
    document.getRoot().setDefaultScene(this.scene);
    if (compact) document.createExtension(KHRMeshQuantization).setRequired(true);

    const positions = vertices.flatMap(({ position }) => position.toArray());
    const normals = vertices.flatMap(({ normal }) => normal.toArray());
    const colors = vertices.flatMap(({ color }) => color.toArray());
    const snap = (value: number) => Math.round(value * GRID_PER_M) / GRID_PER_M;
    this.primitive = document
      .createPrimitive()
      .setMaterial(document.createMaterial(name).setMetallicFactor(0).setRoughnessFactor(0.8))
      .setIndices(this.accessor('SCALAR', Uint16Array.from(indices)))
      .setAttribute('POSITION', this.floats('VEC3', compact ? positions.map(snap) : positions))
      .setAttribute('NORMAL', compact ? this.fractions('VEC3', Int8Array, normals) : this.floats('VEC3', normals))
      .setAttribute('COLOR_0', compact ? this.fractions('VEC3', Uint8Array, colors) : this.floats('VEC3', colors));
    this.node.setName(name).setMesh(document.createMesh(name).addPrimitive(this.primitive));
    this.scene.addChild(this.node);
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
