/** Where a ray meets placed objects. */
import { padKind } from '@wingyard/game';
import { Box3, type BufferGeometry, FrontSide, Matrix3, Mesh, type Ray, Triangle, Vector3 } from 'three';
import type { Drawable } from './drawable.ts';
import { vehicleBox } from './object-shape.ts';
import type { Placement } from './placement.ts';

/** Triangles that follow each other in a file lie near each other, so a box around each run rules out most of them. */
const RUN_CORNERS = 3 * 128;

const runBoxes = new WeakMap<BufferGeometry, Box3[]>();
const triangle = new Triangle();
const point = new Vector3();

interface Touch {
  point: Vector3;
  normal: Vector3;
}

export interface ObjectHit extends Touch {
  id: string;
  distance: number;
}

export function firstHit(ray: Ray, candidates: readonly Placement[]): ObjectHit | null {
  const queue = candidates.map((placement) => ({ placement, leastM: placement.box.distanceToPoint(ray.origin) }));
  queue.sort((first, second) => first.leastM - second.leastM);
  let best: ObjectHit | null = null;
  for (const { placement, leastM } of queue) {
    if (best && best.distance < leastM) break;
    for (const hit of hitsOn(placement, ray)) if (!best || hit.distance < best.distance) best = hit;
  }
  return best;
}

function hitsOn({ object, family: { shape }, matrix }: Placement, worldRay: Ray): ObjectHit[] {
  const ray = worldRay.clone().applyMatrix4(matrix.clone().invert());
  const meshes = shape.parts.map(({ drawable }) => drawable).filter((drawable) => drawable instanceof Mesh);
  // Points and lines are too thin to hit.
  const touches = meshes.length > 0 ? meshes.flatMap((mesh) => touchMesh(ray, mesh)) : touchBox(ray, shape.box);
  const kind = padKind(object.asset);
  if (kind) touches.push(...touchBox(ray, vehicleBox(kind)));
  return touches.map((touch) => {
    touch.point.applyMatrix4(matrix);
    touch.normal.applyNormalMatrix(new Matrix3().getNormalMatrix(matrix));
    return { id: object.id, ...touch, distance: touch.point.distanceTo(worldRay.origin) };
  });
}

function touchBox(ray: Ray, box: Box3): Touch[] {
  if (box.containsPoint(ray.origin) || !ray.intersectBox(box, point)) return [];
  const gaps = [0, 1, 2].map((axis) => {
    const face = ray.direction.getComponent(axis) > 0 ? box.min : box.max;
    return Math.abs(point.getComponent(axis) - face.getComponent(axis));
  });
  const axis = gaps.indexOf(Math.min(...gaps));
  const normal = new Vector3().setComponent(axis, ray.direction.getComponent(axis) > 0 ? -1 : 1);
  return [{ point: point.clone(), normal }];
}

function touchMesh(ray: Ray, { geometry, material }: Drawable): Touch[] {
  const touches: Touch[] = [];
  for (const [run, box] of runBoxesOf(geometry).entries()) {
    if (!ray.intersectsBox(box)) continue;
    eachTriangle(geometry, run, () => {
      if (!ray.intersectTriangle(triangle.a, triangle.b, triangle.c, material.side === FrontSide, point)) return;
      const normal = triangle.getNormal(new Vector3());
      touches.push({ point: point.clone(), normal: normal.dot(ray.direction) > 0 ? normal.negate() : normal });
    });
  }
  return touches;
}

function runBoxesOf(geometry: BufferGeometry): Box3[] {
  const known = runBoxes.get(geometry);
  if (known) return known;
  const boxes = Array.from({ length: Math.ceil((geometry.index?.count ?? 0) / RUN_CORNERS) }, (_, run) => {
    const box = new Box3();
    eachTriangle(geometry, run, () =>
      box.expandByPoint(triangle.a).expandByPoint(triangle.b).expandByPoint(triangle.c),
    );
    return box;
  });
  runBoxes.set(geometry, boxes);
  return boxes;
}

/** Sets `triangle` before each visit. Every shape's geometry is indexed. */
function eachTriangle(geometry: BufferGeometry, run: number, visit: () => void): void {
  const { index } = geometry;
  if (!index) return;
  const positions = geometry.getAttribute('position');
  const end = Math.min(index.count, (run + 1) * RUN_CORNERS);
  for (let at = run * RUN_CORNERS; at < end; at += 3) {
    triangle.setFromAttributeAndIndices(positions, index.getX(at), index.getX(at + 1), index.getX(at + 2));
    visit();
  }
}
