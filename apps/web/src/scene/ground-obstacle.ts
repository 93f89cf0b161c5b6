/** The triangles of a placed object, which decide where it shades the ground and where nothing grows. */
import { type Box3, BoxGeometry, type BufferGeometry, Mesh, Triangle, Vector3 } from 'three';
import type { Obstacle } from './obstacles.ts';

/** A shape with more triangles than this counts as its box, which bounds the work for any one object. */
const MAX_TRIANGLES = 4000;

const triangle = new Triangle();

function cornerCount(geometry: BufferGeometry): number {
  return (geometry.index ?? geometry.getAttribute('position')).count;
}

function boxGeometry(box: Box3): BufferGeometry {
  const { x, y, z } = box.getCenter(new Vector3());
  return new BoxGeometry(...box.getSize(new Vector3()).toArray()).translate(x, y, z);
}

function surfacesOf({ family: { shape } }: Obstacle): BufferGeometry[] {
  const surfaces = shape.parts.flatMap(({ drawable }) => (drawable instanceof Mesh ? [drawable.geometry] : []));
  const corners = surfaces.reduce((sum, surface) => sum + cornerCount(surface), 0);
  return corners > 3 * MAX_TRIANGLES ? [boxGeometry(shape.box)] : surfaces;
}

/** Visits each triangle, in the world. It is the same object every time, so copy it to keep it. */
export function forEachTriangle(obstacle: Obstacle, visit: (triangle: Triangle) => void): void {
  for (const surface of surfacesOf(obstacle)) {
    const { index } = surface;
    const positions = surface.getAttribute('position');
    const place = (corner: Vector3, at: number) =>
      corner.fromBufferAttribute(positions, index ? index.getX(at) : at).applyMatrix4(obstacle.matrix);
    const corners = cornerCount(surface);
    for (let at = 0; at + 2 < corners; at += 3) {
      place(triangle.a, at);
      place(triangle.b, at + 1);
      place(triangle.c, at + 2);
      visit(triangle);
    }
  }
}
