import { addCoarserLevels, VEHICLE_LEVELS } from '../gltf/coarser-levels.ts';
import { GltfFile } from '../gltf/gltf-file.ts';
import { meshOf, partOf } from '../model/mesh.ts';
import type { Shape, Triple } from '../model/shape.ts';

/** Faces of these two colours get the `paint` material, which the page tints. */
export const PAINT = 0xffffff;
export const DARK_PAINT = 0xc4c4c4;

const CREASE_ANGLE = 0.8;
const PAINT_ROUGHNESS = 0.5;

/** A part that turns, modelled about its own origin and mounted at `hub`. */
export interface Rotor {
  shape: Shape;
  hub: Triple;
}

export interface Vehicle {
  body: Shape;
  wheels: Rotor[];
  propeller?: Rotor;
}

function isPaint(color: number): boolean {
  return color === PAINT || color === DARK_PAINT;
}

export function vehicleGlb({ body, wheels, propeller }: Vehicle): Promise<Uint8Array> {
  const file = new GltfFile({ compact: true });
  const finishes = [
    { material: file.createMaterial('paint', PAINT_ROUGHNESS), covers: isPaint },
    { material: file.createMaterial('trim'), covers: (color: number) => !isPaint(color) },
  ];

  function addNode(name: string, shape: Shape, origin: Triple): void {
    const whole = meshOf(shape, CREASE_ANGLE);
    const mesh = file.document.createMesh();
    for (const { material, covers } of finishes) {
      const part = partOf(whole, covers);
      if (part.indices.length > 0) mesh.addPrimitive(file.createPrimitive(part, material));
    }
    for (const primitive of mesh.listPrimitives()) addCoarserLevels(primitive, VEHICLE_LEVELS);
    const node = file.document.createNode(name).setMesh(mesh);
    file.scene.addChild(node.setTranslation([...origin]));
  }

  addNode('body', body, [0, 0, 0]);
  for (const [index, { shape, hub }] of wheels.entries()) addNode(`wheel-${index}`, shape, hub);
  if (propeller) addNode('propeller', propeller.shape, propeller.hub);
  return file.toGlb();
}
