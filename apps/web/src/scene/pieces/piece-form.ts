/** A kit piece as a list of triangles, its largest parts first, so that any level of detail is the start of the list. */
import { Color, type MeshLambertMaterial, Triangle, Vector3 } from 'three';
import type { Drawable } from '../drawable.ts';

/** Corners this close together belong to one part. */
const WELD_M = 0.001;
/** A cube has the radius of this many times the root of its area. */
const RADIUS_PER_ROOT_AREA = Math.sqrt(3 / 24);

/** What a corner's colour is used for. */
export const SURFACES = { fixed: 0, paint: 1, glow: 2 } as const;

export interface Corner {
  position: Vector3;
  normal: Vector3;
  /** Linear. Paint is multiplied by each object's own colour. */
  color: Color;
  surface: (typeof SURFACES)[keyof typeof SURFACES];
}

/** The list up to the end of one part. */
export interface Detail {
  /** How large that part looks. */
  readonly radiusM: number;
  readonly triangles: number;
}

export interface PieceForm {
  readonly corners: readonly Corner[];
  /** Coarsest first. */
  readonly details: readonly Detail[];
}

type Face = [Corner, Corner, Corner];

/** Takes indexed meshes in the piece's own space. */
export function formOf(meshes: readonly Drawable[]): PieceForm {
  const parts = joinedParts(meshes.flatMap(facesOf)).map((faces) => ({ faces, radiusM: radiusOf(faces) }));
  parts.sort((first, second) => second.radiusM - first.radiusM);
  const corners: Corner[] = [];
  const details = parts.map(({ faces, radiusM }) => {
    corners.push(...faces.flat());
    return { radiusM, triangles: corners.length / 3 };
  });
  return { corners, details };
}

function facesOf(mesh: Drawable): Face[] {
  const indices = mesh.geometry.index?.array ?? [];
  const corner = (at: number) => cornerOf(mesh, indices[at] as number);
  return Array.from({ length: indices.length / 3 }, (_, face) => [
    corner(3 * face),
    corner(3 * face + 1),
    corner(3 * face + 2),
  ]);
}

function cornerOf({ geometry, material }: Drawable, vertex: number): Corner {
  const { name, color: base, emissive } = material as MeshLambertMaterial;
  const color = new Color('#ffffff');
  if (geometry.hasAttribute('color')) color.fromBufferAttribute(geometry.getAttribute('color'), vertex);
  if (name === 'glow') color.copy(emissive);
  else if (name !== 'paint') color.multiply(base);
  return {
    position: new Vector3().fromBufferAttribute(geometry.getAttribute('position'), vertex),
    normal: new Vector3().fromBufferAttribute(geometry.getAttribute('normal'), vertex),
    color,
    surface: name === 'paint' || name === 'glow' ? SURFACES[name] : SURFACES.fixed,
  };
}

/** Groups the faces that hang together by their corners. */
function joinedParts(faces: Face[]): Face[][] {
  const facesAt = new Map<string, Face[]>();
  for (const face of faces) {
    for (const place of face.map(placeOf)) facesAt.set(place, [...(facesAt.get(place) ?? []), face]);
  }
  const left = new Set(faces);
  const parts: Face[][] = [];
  for (const first of left) {
    const part = [first];
    left.delete(first);
    for (const face of part) {
      const neighbours = face.flatMap((corner) => facesAt.get(placeOf(corner)) ?? []);
      part.push(...neighbours.filter((neighbour) => left.delete(neighbour)));
    }
    parts.push(part);
  }
  return parts;
}

function placeOf({ position: { x, y, z } }: Corner): string {
  return `${Math.round(x / WELD_M)} ${Math.round(y / WELD_M)} ${Math.round(z / WELD_M)}`;
}

/** By area and not by extent, so that a long thin rail goes before a wall does. */
function radiusOf(faces: Face[]): number {
  const area = faces.reduce((sum, [a, b, c]) => sum + new Triangle(a.position, b.position, c.position).getArea(), 0);
  return RADIUS_PER_ROOT_AREA * Math.sqrt(area);
}
