import type { Primitive } from '@gltf-transform/core';
import type { Mesh } from '../model/mesh.ts';
import { GltfFile } from './gltf-file.ts';

/** A glTF document that holds one mesh, with one primitive and one vertex-coloured material. */
export class ModelFile extends GltfFile {
  readonly node = this.document.createNode();
  readonly primitive: Primitive;

  constructor(name: string, mesh: Mesh, options: { compact: boolean }) {
    super(options);
    this.primitive = this.createPrimitive(mesh, this.createMaterial(name));
    this.node.setName(name).setMesh(this.document.createMesh(name).addPrimitive(this.primitive));
    this.scene.addChild(this.node);
  }
}
