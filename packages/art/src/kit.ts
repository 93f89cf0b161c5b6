// The building pieces. They are stretched to any size, so they have no bevels and no pattern that would distort.
import { Vector3 } from 'three';
import { ModelFile } from './gltf/model-file.ts';
import { meshOf } from './model/mesh.ts';
import { areaNormal, type Face, join, Shape } from './model/shape.ts';

const STEPS = 5;
const FLAT_ANGLE = 0.01;
/** How much darker a wall is at the ground than at full height, which seats a piece on what it stands on. */
const FOOT_SHADE = 0.14;

type Point = readonly [z: number, y: number];

interface Colors {
  top: number;
  side: number;
}

function at(x: number, [z, y]: Point): Vector3 {
  return new Vector3(x, y, z);
}

/** The two walls at x = ±0.5, from a convex outline that runs clockwise with +Z to the right. */
function walls(outline: Point[], { side }: Colors): Shape {
  return new Shape([{ corners: outline.map((point) => at(0.5, point)), color: side }]).pair();
}

/** The faces that join the two walls along a clockwise outline. */
function band(outline: Point[], { top, side }: Colors): Shape {
  const faces = outline.map((from, index): Face => {
    const to = outline[(index + 1) % outline.length] as Point;
    const face = { corners: [at(0.5, from), at(-0.5, from), at(-0.5, to), at(0.5, to)], color: side };
    return areaNormal(face).y > 1e-6 ? { ...face, color: top } : face;
  });
  return new Shape(faces);
}

function prism(outline: Point[], colors: Colors): Shape {
  return join(walls(outline, colors), band(outline, colors));
}

function rectangle(near: number, far: number, height: number): Point[] {
  return [
    [near, 0],
    [near, height],
    [far, height],
    [far, 0],
  ];
}

function stairs(colors: Colors): Shape {
  const columns = Array.from({ length: STEPS }, (_, step) =>
    rectangle(step / STEPS - 0.5, (step + 1) / STEPS - 0.5, (step + 1) / STEPS),
  );
  const treads = columns.flatMap((column) => column.slice(1, 3));
  return join(band([[-0.5, 0], ...treads, [0.5, 0]], colors), ...columns.map((column) => walls(column, colors)));
}

const SLOPE: Point[] = [
  [-0.5, 0],
  [0.5, 1],
  [0.5, 0],
];

export const KIT_SHAPES: Record<string, () => Shape> = {
  block: () => prism(rectangle(-0.5, 0.5, 1), { top: 0xfff0d0, side: 0xf4d19c }),
  ramp: () => prism(SLOPE, { top: 0xffb896, side: 0xf58f6e }),
  stairs: () => stairs({ top: 0xd8f1f4, side: 0x8cc6de }),
};

export function kitGlb(id: string, shape: Shape): Promise<Uint8Array> {
  const mesh = meshOf(shape, FLAT_ANGLE);
  for (const { position, normal, color } of mesh.vertices) {
    if (normal.y < 0.5) color.multiplyScalar(1 - FOOT_SHADE * (1 - position.y));
  }
  return new ModelFile(id, mesh, { compact: false }).toGlb();
}
