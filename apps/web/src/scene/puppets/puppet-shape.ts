/** A built-in model as one set of vertices that any number of puppets share, at each level of detail. */
import { BufferAttribute, type BufferGeometry, Color, Float32BufferAttribute, MeshLambertMaterial } from 'three';
import type { Drawable } from '../drawable.ts';
import { STRINGS } from './puppet-material.ts';

const LEVELS = 3;
const WHITE = new Color();

export interface PuppetShape {
  attributes: Record<string, BufferAttribute>;
  /** The triangles of each level, the finest first. */
  levels: BufferAttribute[];
}

/** A skinned part follows its skeleton. Any other is a bone itself, numbered by its place in `parts`. */
export function puppetShapeOf(parts: readonly Drawable[]): PuppetShape {
  const values = { position: [], normal: [], color: [], [STRINGS]: [] } as Record<string, number[]>;
  const levels = Array.from({ length: LEVELS }, (): number[] => []);
  let firstVertex = 0;
  for (const [bone, part] of parts.entries()) {
    const { count } = part.geometry.getAttribute('position');
    for (let vertex = 0; vertex < count; vertex++) {
      values.position?.push(...tripleOf(part.geometry, 'position', vertex));
      values.normal?.push(...tripleOf(part.geometry, 'normal', vertex));
      values.color?.push(...colorOf(part, vertex));
      values[STRINGS]?.push(...bonesOf(part.geometry, vertex, bone), isPaint(part) ? 1 : 0);
    }
    for (const [level, indices] of levels.entries()) {
      for (const index of indicesOf(part.geometry, level)) indices.push(firstVertex + index);
    }
    firstVertex += count;
  }
  const attributes = Object.entries(values).map(([name, list]) => [
    name,
    new Float32BufferAttribute(list, list.length / firstVertex),
  ]);
  return {
    attributes: Object.fromEntries(attributes),
    levels: levels.map((indices) => new BufferAttribute(Uint16Array.from(indices), 1)),
  };
}

export function isPaint({ material }: Drawable): boolean {
  return material.name === 'paint';
}

function tripleOf(geometry: BufferGeometry, name: string, vertex: number): [number, number, number] {
  const attribute = geometry.getAttribute(name);
  return attribute ? [attribute.getX(vertex), attribute.getY(vertex), attribute.getZ(vertex)] : [1, 1, 1];
}

function colorOf(part: Drawable, vertex: number): number[] {
  const base = part.material instanceof MeshLambertMaterial && !isPaint(part) ? part.material.color : WHITE;
  return new Color(...tripleOf(part.geometry, 'color', vertex)).multiply(base).toArray();
}

/** The built-in avatars hang no vertex on more than two bones. */
function bonesOf(geometry: BufferGeometry, vertex: number, ownBone: number): number[] {
  if (!geometry.hasAttribute('skinIndex')) return [ownBone, 0, 0];
  const [first, second] = tripleOf(geometry, 'skinIndex', vertex);
  return [first, second, geometry.getAttribute('skinWeight').getY(vertex)];
}

/** The art's build puts the coarser levels in a primitive's extras, as steps from one index to the next. */
function indicesOf(geometry: BufferGeometry, level: number): Iterable<number> {
  const steps: number[] | undefined = geometry.userData.coarser?.[level - 1];
  if (!steps) return geometry.index?.array ?? [];
  let index = 0;
  return steps.map((step) => {
    index += step;
    return index;
  });
}
