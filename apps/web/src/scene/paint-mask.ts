/** Draws a piece's paint and its other plain parts in one call, with a mark on each vertex that takes the tint. */
import { Color, Float32BufferAttribute, type Material, Mesh, MeshLambertMaterial } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Drawable } from './drawable.ts';

const MASK = 'isPaint';
const WHITE = new Color('#ffffff');
const BLACK = new Color('#000000');

/** Takes baked parts. What glows, is see-through or has a colour beside its vertices' stays apart. */
export function mergeIntoPaint(parts: Drawable[]): Drawable[] {
  const paint = parts.find(({ material }) => material.name === 'paint');
  if (!paint?.material.vertexColors) return parts;
  const merged = parts.filter((part) => part === paint || canShare(part, paint));
  for (const { geometry, material } of merged) {
    const marks = new Float32Array(geometry.getAttribute('position').count).fill(material === paint.material ? 1 : 0);
    geometry.setAttribute(MASK, new Float32BufferAttribute(marks, 1));
  }
  const whole = new Mesh(mergeGeometries(merged.map(({ geometry }) => geometry)), paint.material);
  return [whole, ...parts.filter((part) => !merged.includes(part))];
}

/** Keeps an instance's colour off the unmarked vertices, if `part` has marks. */
export function tintPaintOnly(material: Material, part: Drawable): void {
  if (!part.geometry.hasAttribute(MASK)) return;
  material.onBeforeCompile = (shader) => {
    const tint = `#include <color_vertex>\nvColor.rgb = mix(color.rgb, vColor.rgb, ${MASK});`;
    shader.vertexShader = `attribute float ${MASK};\n${shader.vertexShader.replace('#include <color_vertex>', tint)}`;
  };
}

function canShare(part: Drawable, paint: Drawable): boolean {
  const { material } = part;
  if (!(material instanceof MeshLambertMaterial) || material.transparent) return false;
  const isPlain = material.color.equals(WHITE) && material.emissive.equals(BLACK);
  return isPlain && material.side === paint.material.side && layoutOf(part) === layoutOf(paint);
}

function layoutOf({ geometry }: Drawable): string {
  return Object.entries(geometry.attributes)
    .map(([name, { itemSize }]) => `${name}${itemSize}`)
    .join();
}
