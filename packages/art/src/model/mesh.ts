import { Color, Vector3 } from 'three';
import { areaNormal, fan, type Shape } from './shape.ts';

export interface Vertex {
  position: Vector3;
  normal: Vector3;
  /** Linear, as glTF stores it. */
  color: Color;
}

export interface Mesh<V extends Vertex = Vertex> {
  vertices: V[];
  indices: number[];
}

function keyOf({ x, y, z }: Vector3): string {
  return `${Math.round(x * 1e4)},${Math.round(y * 1e4)},${Math.round(z * 1e4)}`;
}

function normalsByCorner(shape: Shape): Map<string, Vector3[]> {
  const normals = new Map<string, Vector3[]>();
  for (const face of shape.faces) {
    const normal = areaNormal(face);
    for (const key of face.corners.map(keyOf)) normals.set(key, [...(normals.get(key) ?? []), normal]);
  }
  return normals;
}

/** Triangulates a shape. Faces that meet at no more than `creaseAngle` radians are shaded as one smooth surface. */
export function meshOf(shape: Shape, creaseAngle: number): Mesh {
  const neighbours = normalsByCorner(shape);
  const vertices: Vertex[] = [];
  const known = new Map<string, number>();

  const indices = shape.faces.flatMap((face) => {
    const facing = areaNormal(face);
    const corners = face.corners.map((position) => {
      const place = keyOf(position);
      const smooth = (neighbours.get(place) ?? []).filter((other) => other.angleTo(facing) <= creaseAngle);
      const normal = smooth.reduce((sum, other) => sum.add(other), new Vector3()).normalize();
      const key = `${place} ${keyOf(normal)} ${face.color}`;
      if (!known.has(key)) known.set(key, vertices.push({ position, normal, color: new Color(face.color) }) - 1);
      return known.get(key) as number;
    });
    return fan(corners).flat();
  });
  return { vertices, indices };
}

/** The triangles of one or more colours, still shaded as part of the whole. */
export function partOf(mesh: Mesh, hasColor: (color: number) => boolean): Mesh {
  const vertices: Vertex[] = [];
  const moved = mesh.vertices.map((vertex) =>
    hasColor(vertex.color.getHex()) ? vertices.push(vertex) - 1 : undefined,
  );
  return { vertices, indices: mesh.indices.flatMap((index) => moved[index] ?? []) };
}
