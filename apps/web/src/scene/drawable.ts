import { type BufferGeometry, Line, type Material, Mesh, type Object3D, Points } from 'three';

/** One glTF primitive: triangles, lines or points, in a single material. */
export type Drawable =
  Mesh<BufferGeometry, Material> | Line<BufferGeometry, Material> | Points<BufferGeometry, Material>;

export function drawablesOf(root: Object3D): Drawable[] {
  const found: Drawable[] = [];
  root.traverse((part) => {
    const isDrawable = part instanceof Mesh || part instanceof Line || part instanceof Points;
    if (isDrawable && part.geometry.hasAttribute('position')) found.push(part as Drawable);
  });
  return found;
}
