/** A windmill, a farmhouse and fields on the hilltop inside the road's loop. Places are in metres from its middle. */
import { times } from '../kit/pieces-forms.ts';
import type { Vec3 } from '../math/vector.ts';
import type { Terrain } from '../terrain/terrain.ts';
import { FARM } from './landform.ts';
import type { Placing } from './placing.ts';
import { fence } from './road.ts';

const TOWARD_VILLAGE = 2.75;
const SOIL = '#a9774d';
const STRAW = '#f2cd5c';
const FIELD = { widthM: 19, lengthM: 26, rows: 6 };
const FIELDS = [
  { x: -24, z: -11, crop: '#a98be8' },
  { x: -3, z: -11, crop: STRAW },
];
const PADDOCK: [number, number][] = [
  [-34, 5],
  [-34, 12],
  [-34, 19],
  [-34, 26],
  [-27, 26],
  [-20, 26],
  [-13, 26],
  [-13, 19],
  [-13, 12],
];
const BALES: [number, number][] = [
  [-28, 12],
  [-22, 20],
  [-19, 10],
  [11, -20],
  [13, -23],
];

function place(x: number, z: number, y = 0): Vec3 {
  return [FARM.x + x, FARM.heightM + y, FARM.z + z];
}

function field({ x, z, crop }: (typeof FIELDS)[number]): Placing[] {
  const { widthM, lengthM, rows } = FIELD;
  const row = (index: number): Placing => {
    const at = place(x + ((index + 0.5) / rows - 0.5) * widthM, z, -0.1);
    return { asset: 'roof-gable', at, scale: [0.45, 0.45, (lengthM - 2) / 4], tint: crop };
  };
  return [
    { asset: 'block', at: place(x, z, -0.05), scale: [widthM, 0.1875, lengthM], tint: SOIL },
    ...times(rows, row),
  ];
}

function bale([x, z]: [number, number], index: number): Placing {
  return { asset: 'cylinder', at: place(x, z, 0.7), yaw: index, roll: Math.PI / 2, scale: 1.5, tint: STRAW };
}

export function farm(terrain: Terrain): Placing[] {
  const paddock = PADDOCK.map(([x, z]) => place(x, z));
  return [
    { asset: 'windmill', at: place(25, -16), yaw: TOWARD_VILLAGE, scale: 1.75 },
    { asset: 'cottage', at: place(20, 13), yaw: Math.PI, scale: 1.25 },
    { asset: 'cottage', at: place(1, 17), yaw: Math.PI, scale: [1.75, 1.5, 1.75], tint: '#d9574a' },
    { asset: 'barrel', at: place(13, 9) },
    { asset: 'crate', at: place(11.5, 10), yaw: 0.5 },
    ...FIELDS.flatMap(field),
    ...BALES.map(bale),
    ...fence(terrain, paddock),
  ];
}
