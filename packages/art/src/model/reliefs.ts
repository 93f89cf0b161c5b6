// Small marks drawn in the XY plane and facing +Z, to be wrapped onto a body with `Shape.onto`.
import { Vector3 } from 'three';
import { Shape } from './shape.ts';
import { lathe } from './solids.ts';

/** How far a flat mark floats, so that a curved surface does not poke through it. */
const LIFT_M = 0.007;

/** An oval bump. */
export function dome(color: number, halfWidth: number, halfHeight: number, depth: number, sides = 8): Shape {
  const cap = lathe(color, sides, [
    [1, 0],
    [0.72, 0.75],
    [0, 1],
  ]);
  return cap.turn(Math.PI / 2, 0, 0).scale(halfWidth, halfHeight, depth);
}

/** A flat oval. */
export function spot(color: number, halfWidth: number, halfHeight = halfWidth, sides = 8): Shape {
  const disc = lathe(color, sides, [
    [1, LIFT_M],
    [0, LIFT_M],
  ]);
  return disc.turn(Math.PI / 2, 0, 0).scale(halfWidth, halfHeight, 1);
}

/** A five-pointed star, point up. */
export function star(color: number, radius: number): Shape {
  return spot(color, radius, radius, 10).warp((corner) => {
    const step = Math.round(Math.atan2(corner.x, corner.y) / (Math.PI / 5));
    const reach = step % 2 === 0 ? 1 : 0.48;
    return corner.set(corner.x * reach, corner.y * reach, corner.z);
  });
}

/** A flat rectangle with its corners cut off. */
export function plate(color: number, width: number, height: number, chamfer = 0): Shape {
  const [x, y] = [width / 2, height / 2];
  const corner = (across: number, up: number) => new Vector3(across, up, LIFT_M);
  const right =
    chamfer === 0
      ? [corner(x, -y), corner(x, y)]
      : [corner(x - chamfer, -y), corner(x, chamfer - y), corner(x, y - chamfer), corner(x - chamfer, y)];
  return new Shape([{ corners: [...right, ...right.map((point) => corner(-point.x, -point.y))], color }]);
}

/** A crescent whose lower edge sags by `sag` in the middle, where it is `thickness` high. */
export function smile(color: number, width: number, sag: number, thickness: number, segments = 6): Shape {
  const edge = (step: number, rise: number) => {
    const across = (2 * step) / segments - 1;
    const bow = 1 - across * across;
    return new Vector3((across * width) / 2, rise * (0.2 + 0.8 * bow) - sag * bow, LIFT_M);
  };
  const faces = Array.from({ length: segments }, (_, step) => ({
    corners: [edge(step, 0), edge(step + 1, 0), edge(step + 1, thickness), edge(step, thickness)],
    color,
  }));
  return new Shape(faces);
}
