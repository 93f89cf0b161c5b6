// What a building piece is made of, and how it becomes a file.
import { Color } from 'three';
import { GltfFile } from '../gltf/gltf-file.ts';
import { type Mesh, meshOf, partOf } from '../model/mesh.ts';
import type { Shape } from '../model/shape.ts';

/** Faces in these three greys take the piece's main colour, or an object's tint. */
export const PAINT = 0xffffff;
export const PAINT_SOFT = 0xf1f1f1;
export const PAINT_DEEP = 0xdedede;
/** Faces in this colour give off light. */
export const GLOW = 0xffe9a8;

/** The kit's own colours, as sRGB, beside those that it shares with the avatars. */
export const TONES = {
  plaster: 0xfff0d4,
  timber: 0x96623f,
  wood: 0xd39c62,
  bark: 0x86593a,
  stone: 0xcfc7ba,
  darkStone: 0xa59e98,
  tile: 0xe5684b,
  glass: 0x8fd6f2,
  iron: 0x434a66,
} as const;

export interface Design {
  /** The main colour, as sRGB. */
  color: number;
  shape: Shape;
  /** It may come to lie any way up, so its foot is not shaded. */
  tumbles?: boolean;
}

export type Designs = Record<string, () => Design>;

const FLAT_ANGLE = 0.01;
/** How much darker a piece's sides are at its foot than at its top, which seats it on what it stands on. */
const FOOT_SHADE = 0.12;
const PAINTS = [PAINT, PAINT_SOFT, PAINT_DEEP];

function materialOf(color: number): string {
  if (color === GLOW) return 'glow';
  return PAINTS.includes(color) ? 'paint' : 'fixed';
}

function shadeFoot({ vertices }: Mesh, heightM: number): void {
  for (const { position, normal, color } of vertices) {
    if (normal.y < 0.5) color.multiplyScalar(1 - FOOT_SHADE * (1 - position.y / heightM));
  }
}

function linear(color: number): [number, number, number] {
  const { r, g, b } = new Color(color);
  return [r, g, b];
}

/** One flat-shaded mesh, with a primitive for each of `paint`, `fixed` and `glow` that the piece uses. */
export function kitGlb(id: string, { color, shape, tumbles }: Design): Promise<Uint8Array> {
  const file = new GltfFile({ compact: false });
  const whole = meshOf(shape, FLAT_ANGLE);
  const heightM = Math.max(...whole.vertices.map(({ position }) => position.y));
  const parts = ['paint', 'fixed', 'glow']
    .map((name) => ({ name, part: partOf(whole, (faceColor) => materialOf(faceColor) === name) }))
    .filter(({ part }) => part.indices.length > 0);
  if (!tumbles) shadeFoot(whole, heightM);

  const mesh = file.document.createMesh(id);
  for (const { name, part } of parts) {
    const material = file.createMaterial(name);
    if (name === 'paint') material.setBaseColorFactor([...linear(color), 1]);
    if (name === 'glow') material.setBaseColorFactor([0.2, 0.2, 0.2, 1]).setEmissiveFactor(linear(GLOW));
    mesh.addPrimitive(file.createPrimitive(part, material));
  }
  file.scene.addChild(file.document.createNode(id).setMesh(mesh));
  return file.toGlb();
}
