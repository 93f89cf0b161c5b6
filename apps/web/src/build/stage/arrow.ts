import { Mesh, MeshBasicMaterial, Shape, ShapeGeometry, Vector2 } from 'three';

const OUTLINE = [
  [-0.12, 0],
  [0.12, 0],
  [0.12, -0.55],
  [0.36, -0.55],
  [0, -1],
  [-0.36, -0.55],
  [-0.12, -0.55],
];
const GEOMETRY = new ShapeGeometry(new Shape(OUTLINE.map(([x, y]) => new Vector2(x, y)))).rotateX(-Math.PI / 2);

export const MARKER_MATERIAL = new MeshBasicMaterial({ color: '#e0482a' });

/** A flat arrow from the origin toward +Z, the front of everything. */
export function frontArrow(lengthM: number): Mesh {
  const arrow = new Mesh(GEOMETRY, MARKER_MATERIAL);
  arrow.scale.setScalar(lengthM);
  return arrow;
}
