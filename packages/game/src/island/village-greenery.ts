/** What grows in the village, and its open ground. */
import { BRIGHT, bothSides, FACING, LEAVES, line, put, type Spot } from './village-plan.ts';

const { left, back } = FACING;
const { blossom, lime, amber } = LEAVES;

/** Level. The ball pitch fills it. */
export const GREEN = Object.freeze({ x: 34, z: -11, widthM: 24, depthM: 16 });

function tree(x: number, z: number, scale: number, tint?: string): Spot {
  return put('tree-round', x, z, { scale, tint, yaw: x + z });
}

function orchard(): Spot[] {
  const rows = [58, 64.5, 71].flatMap((z, row) => line(5, [-6.5, 0], put('tree-round', -21 - 3 * (row % 2), z)));
  return rows.map(({ x, z }, index) => tree(x, z, 0.875, index % 3 === 1 ? lime : blossom));
}

export function trees(): Spot[] {
  return [
    tree(-13.25, 14.25, 1, blossom),
    tree(-7.25, 26, 1.125, lime),
    tree(-14, 26, 1.25),
    tree(6.75, 54.25, 1, blossom),
    tree(-6.5, 54.5, 0.875),
    tree(6.5, 72.5, 1.25, amber),
    tree(23.5, 24, 1.25, blossom),
    tree(27, 11.5, 1, lime),
    tree(18, 33, 1.25),
    tree(25, 30, 1, amber),
    tree(24.5, 40, 1),
    tree(-25, 5, 1.25, amber),
    tree(-19.5, -15, 1.125),
    ...[
      [30, 29],
      [35, 33],
      [43, 23.5],
      [49, 25],
    ].map(([x = 0, z = 0]) => put('bush', x, z, { yaw: x, scale: 1.25 })),
    ...[
      [18, 46],
      [19, 58],
      [-17, 53],
      [-53, -2],
      [-52, 12],
    ].map(([x = 0, z = 0]) => put('tree-birch', x, z, { yaw: z })),
    put('grove-round', 27, 67),
    put('grove-pine', 45, 68, { yaw: 1 }),
    ...orchard(),
  ];
}

export function flowerBeds(): Spot[] {
  const wild = [
    [21, 11],
    [25, 21.5],
    [32, 19],
    [33, 28],
    [41, 34],
    [48, 30],
    [-22, 2],
    [-28, 2],
    [-27, -4],
  ];
  const colors = Object.values(BRIGHT);
  return [
    put('planter', 4.5, 9.25, { yaw: 0.45 }),
    put('planter', 9, 16.75, { tint: BRIGHT.yellow }),
    put('planter', -6, 14.5, { tint: BRIGHT.yellow, yaw: left }),
    put('planter', -10.25, 1.75, { tint: BRIGHT.violet, yaw: left }),
    ...[23, 31, 46.5].map((z) => put('planter', 5.25, z, { yaw: left, tint: BRIGHT.red })),
    put('planter', -5.25, 43, { yaw: left }),
    ...wild.map(([x = 0, z = 0], index) =>
      put('flowers', x, z, { scale: 1.5, yaw: index, tint: colors[index % colors.length] }),
    ),
  ];
}

/** The square's seaward side, with a gate to the beach. */
export function promenade(): Spot[] {
  return [
    ...line(2, [0, -4], put('path', 0, -14, { scale: [1.5, 1, 1] })),
    put('gate', 0, -17.5, { tint: '#f8f7f4', scale: 1.25 }),
    put('sign', 3.5, -15, { tint: BRIGHT.yellow, yaw: left }),
    ...[4.5, 8.5, 12.5].flatMap((x) => bothSides(put('hedge', x, -17.5, { scale: [1, 0.75, 1] }))),
    ...bothSides(put('planter', 3.25, -12.75)),
    ...bothSides(put('bench', 6.5, -11.25)),
    ...bothSides(put('tree-palm', 8, -14.75, { yaw: back })),
    ...bothSides(put('tree-palm', 14.5, -15, { scale: 1.25, yaw: 1 })),
  ];
}

export function green(): Spot[] {
  const farEdge = GREEN.x + GREEN.widthM / 2;
  return [
    ...line(2, [0, -5], put('bench', farEdge + 2, GREEN.z + 2.5, { yaw: -left })),
    tree(farEdge + 5.5, GREEN.z, 1.375),
    tree(farEdge + 6, GREEN.z - 6.5, 1, amber),
  ];
}
