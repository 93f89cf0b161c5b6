import { Euler, Matrix4, Ray, Vector3 } from 'three';

export type Triple = readonly [x: number, y: number, z: number];

/** A convex polygon of one sRGB colour, anticlockwise seen from outside. */
export interface Face {
  corners: Vector3[];
  color: number;
}

/** The face's normal, with a length of twice its area. */
export function areaNormal({ corners }: Face): Vector3 {
  const sum = new Vector3();
  corners.forEach((corner, index) => {
    sum.add(corner.clone().cross(corners[(index + 1) % corners.length] as Vector3));
  });
  return sum;
}

/** Splits a convex polygon into triangles that share its first corner. */
export function fan<T>(corners: readonly T[]): [T, T, T][] {
  return corners.slice(2).map((corner, index) => [corners[0] as T, corners[index + 1] as T, corner]);
}

/** A surface being modelled. Every method returns a new shape. */
export class Shape {
  readonly faces: readonly Face[];

  constructor(faces: readonly Face[]) {
    this.faces = faces;
  }

  /** Moves every corner; `change` may alter the copy that it is given. */
  warp(change: (corner: Vector3) => Vector3): Shape {
    const warpFace = (face: Face) => ({ ...face, corners: face.corners.map((corner) => change(corner.clone())) });
    return new Shape(this.faces.map(warpFace));
  }

  move(x: number, y: number, z: number): Shape {
    const offset = new Vector3(x, y, z);
    return this.warp((corner) => corner.add(offset));
  }

  scale(x: number, y: number, z: number): Shape {
    const factors = new Vector3(x, y, z);
    return this.warp((corner) => corner.multiply(factors));
  }

  /** Rotates about the origin: roll about Z first, then pitch about X, then yaw about Y. */
  turn(x: number, y: number, z: number): Shape {
    const rotation = new Matrix4().makeRotationFromEuler(new Euler(x, y, z, 'YXZ'));
    return this.warp((corner) => corner.applyMatrix4(rotation));
  }

  /** The reflection across x = 0. */
  mirror(): Shape {
    return new Shape(this.scale(-1, 1, 1).faces.map((face) => ({ ...face, corners: face.corners.toReversed() })));
  }

  /** This shape and its reflection. */
  pair(): Shape {
    return join(this, this.mirror());
  }

  /** Recolours the faces whose centres pass the test. */
  paint(color: number, where: (centre: Vector3) => boolean): Shape {
    return new Shape(this.faces.map((face) => (where(centreOf(face)) ? { ...face, color } : face)));
  }

  /** Removes the faces whose centres pass the test. */
  cut(where: (centre: Vector3) => boolean): Shape {
    return new Shape(this.faces.filter((face) => !where(centreOf(face))));
  }

  /** Wraps a relief drawn in the XY plane onto the front of `surface`. Its z becomes height above that surface. */
  onto(surface: Shape): Shape {
    const triangles = surface.faces.flatMap((face) => fan(face.corners));
    return this.warp((corner) => corner.setZ(corner.z + frontAt(triangles, corner)));
  }

  /** As `onto`, for the back of `surface`. */
  ontoBack(surface: Shape): Shape {
    return this.onto(surface.turn(0, Math.PI, 0)).turn(0, Math.PI, 0);
  }
}

export function join(...shapes: Shape[]): Shape {
  return new Shape(shapes.flatMap((shape) => shape.faces));
}

function centreOf({ corners }: Face): Vector3 {
  return corners.reduce((sum, corner) => sum.add(corner), new Vector3()).divideScalar(corners.length);
}

function frontAt(triangles: [Vector3, Vector3, Vector3][], { x, y }: Vector3): number {
  // The nudge keeps the ray from slipping between two triangles along their shared edge.
  const ray = new Ray(new Vector3(x + 1e-6, y + 2e-6, 10), new Vector3(0, 0, -1));
  const hit = new Vector3();
  let front = -Infinity;
  for (const [a, b, c] of triangles) {
    if (ray.intersectTriangle(a, b, c, true, hit)) front = Math.max(front, hit.z);
  }
  if (front === -Infinity) {
    throw new Error(`A relief misses its surface at x=${x.toFixed(3)}, y=${y.toFixed(3)}. Move or shrink it.`);
  }
  return front;
}
