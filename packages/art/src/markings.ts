// Flat marks on the ground. No face overlaps another, so none flickers however far away it is.
import { Vector2 } from 'three';
import { ModelFile } from './gltf/model-file.ts';
import { meshOf } from './model/mesh.ts';
import { join, type Shape, type Triple } from './model/shape.ts';
import { polygon, sheet } from './model/solids.ts';
import { PALETTE } from './palette.ts';

const { white, gold } = PALETTE;
const ASPHALT = 0x646b7e;
const SHOULDER = 0x7d8394;

const RUNWAY_Y = 0.03;
const PAD_Y = 0.06;

/** The size that the runway's pattern is drawn for. */
const RUNWAY_WIDTH_M = 24;
const RUNWAY_LENGTH_M = 280;

type Lane = 'dash' | 'bare' | 'bar' | 'aim' | 'edge' | 'shoulder';
type Zone = 'dash' | 'bare' | 'aim' | 'threshold' | 'end' | 'shoulder';

/** Each lane and where it ends, in metres from the centre line. */
const LANES: [Lane, number][] = [
  ['dash', 0.3],
  ['bare', 1.5],
  ['bar', 3],
  ['bare', 4.5],
  ['aim', 6],
  ['bare', 7.5],
  ['bar', 9],
  ['bare', 10.5],
  ['edge', 11.1],
  ['shoulder', 12],
];

/** Each zone and where it ends, in metres from the middle. */
const ZONES: [Zone, number][] = [
  ['dash', 4],
  ['bare', 12],
  ['dash', 20],
  ['bare', 28],
  ['dash', 36],
  ['bare', 44],
  ['dash', 52],
  ['bare', 60],
  ['dash', 68],
  ['bare', 76],
  ['aim', 84],
  ['bare', 92],
  ['dash', 100],
  ['bare', 108],
  ['dash', 116],
  ['bare', 122],
  ['threshold', 136],
  ['bare', 138.5],
  ['end', 139.1],
  ['shoulder', 140],
];

const MARKED_LANES: Partial<Record<Zone, Lane[]>> = { dash: ['dash'], aim: ['dash', 'aim'], threshold: ['bar', 'aim'] };

function runwayColor([zone]: [Zone, number], [lane]: [Lane, number]): number {
  if (zone === 'shoulder' || lane === 'shoulder') return SHOULDER;
  if (zone === 'end' || lane === 'edge') return white;
  return MARKED_LANES[zone]?.includes(lane) ? white : ASPHALT;
}

/** A whole grid, since a corner in the middle of a neighbour's edge would let the ground sparkle through. */
function runway(): Shape {
  const across = [0, ...LANES.map(([, x]) => x / RUNWAY_WIDTH_M)];
  const along = [0, ...ZONES.map(([, z]) => z / RUNWAY_LENGTH_M)];
  const ribs = along.map((z) => across.map((x): Triple => [-x, RUNWAY_Y, z]));
  const half = sheet(ribs, (zone, lane) =>
    runwayColor(ZONES[zone] as [Zone, number], LANES[lane] as [Lane, number]),
  ).pair();
  return join(half, half.scale(-1, 1, -1));
}

type Point = readonly [x: number, z: number];

/** A line round a convex outline, given as its +X half from the front to the back, and drawn inside it. */
function border(half: Point[], width: number): Shape {
  const corners = [
    ...half,
    ...half
      .filter(([x]) => x > 0)
      .map(([x, z]): Point => [-x, z])
      .reverse(),
  ].map((point) => new Vector2(...point));
  const inward = (from: Vector2, to: Vector2) => new Vector2(to.y - from.y, from.x - to.x).normalize();
  const ribs = corners.map((corner, index): Triple[] => {
    const before = inward(corners.at(index - 1) as Vector2, corner);
    const after = inward(corner, corners[(index + 1) % corners.length] as Vector2);
    const mitre = before
      .clone()
      .add(after)
      .multiplyScalar(width / (1 + before.dot(after)));
    return [
      [corner.x + mitre.x, PAD_Y, corner.y + mitre.y],
      [corner.x, PAD_Y, corner.y],
    ];
  });
  return sheet([...ribs, ribs[0] as Triple[]], () => gold);
}

/** A convex patch, given as its +X half from the front to the back. */
function patch(half: Point[]): Shape {
  return polygon(
    gold,
    half.map(([x, z]) => [x, PAD_Y, z]),
  ).pair();
}

function chevron(tip: number, halfWidth: number, thickness: number): Shape {
  const ends = tip - 0.7 * halfWidth;
  return patch([
    [0, tip],
    [halfWidth, ends],
    [halfWidth, ends - thickness],
    [0, tip - thickness],
  ]);
}

function carPad(): Shape {
  const bay = border(
    [
      [0, 2.7],
      [1.6, 1.9],
      [1.6, -2.45],
      [1.35, -2.7],
    ],
    0.16,
  );
  return join(bay, ...[1.5, 0.35, -0.8].map((tip) => chevron(tip, 0.8, 0.5)));
}

function planePad(): Shape {
  const bay = border(
    [
      [0, 4],
      [4.5, 1.9],
      [4.5, -3.4],
      [3.9, -4],
    ],
    0.3,
  );
  return join(bay, ...[2.5, 0.7, -1.1].map((tip) => chevron(tip, 1.7, 0.8)));
}

export const MARKING_SHAPES: Record<string, () => Shape> = { runway, 'car-pad': carPad, 'plane-pad': planePad };

export function markingGlb(id: string, shape: Shape): Promise<Uint8Array> {
  return new ModelFile(id, meshOf(shape, 0.01), { compact: false }).toGlb();
}
