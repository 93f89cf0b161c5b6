/** The road loop: straight tiles that overlap on bends, jumps in one lane, and what stands beside it. */
import { ROAD_HEIGHT_M } from '../kit/pieces-parts.ts';
import { length2, smoothstep } from '../math/scalar.ts';
import { atan2, wrapAngle } from '../math/trig.ts';
import { difference, length3, offset, type Vec3 } from '../math/vector.ts';
import type { WorldObject } from '../protocol/world-object.ts';
import { heightAt, type Terrain } from '../terrain/terrain.ts';
import { beside, footing, named, type Placing } from './placing.ts';
import { ROAD_HALF_WIDTH_M } from './route.ts';

const TILE_M = 8;
/** Away from the village a tile is this much thicker, to stay above the ground's triangles. */
const EXTRA_TOP_M = 0.07;
const EXTRA_TOP_AFTER_LEGS = 8;
/** How deep a tile is set in the ground, so that no gap shows under its edge. */
const BEDDED_M = 0.15;
const OVERLAP_M = 0.04;

/** Each is at the start of a straight. `side` is 1 for the left lane. */
const JUMPS = [
  { leg: 44, side: -1, heightM: 1.5, tint: '#ffb627' },
  { leg: 92, side: 1, heightM: 1.875, tint: '#ff7a59' },
  { leg: 120, side: -1, heightM: 2.125, tint: '#25b8ad' },
  { leg: 129, side: -1, heightM: 1.25, tint: '#ff7fa8' },
];
const JUMP = { widthScale: 0.75, pieceHeightM: 2, fromMiddleM: 2.125 };

/** From one leg up to another, on the outside of a bend. */
const FENCES = [
  { from: 17, to: 33, side: 1 },
  { from: 102, to: 116, side: 1 },
];
const FENCE = { fromMiddleM: 7.5, pieceM: 4 };
const LAMP_LEGS = [2, 6, 10, 14, 118, 124, 127, 133, 137, 141, 166, 170, 174];
const SIGNS = [
  { leg: 12, side: -1 },
  { leg: 39, side: -1 },
  { leg: 70, side: 1 },
  { leg: 88, side: 1 },
  { leg: 116, side: -1 },
  { leg: 150, side: -1 },
];
const POST_FROM_MIDDLE_M = 6.5;

interface Leg {
  middle: Vec3;
  yaw: number;
  pitch: number;
  lengthM: number;
}

function legBetween(from: Readonly<Vec3>, to: Readonly<Vec3>): Leg {
  const along = difference(to, from);
  const pitch = atan2(along[1], length2(along[0], along[2]));
  return { middle: offset(from, along, 0.5), yaw: atan2(along[0], along[2]), pitch, lengthM: length3(along) };
}

/** A tile reaches past each end of its leg by enough to close the wedge on the outside of a bend. */
function tile({ middle: [x, y, z], yaw, pitch, lengthM }: Leg, index: number, legs: Leg[]): Placing {
  const turns = [legs[index - 1], legs[index + 1]].map((next) => Math.abs(wrapAngle((next?.yaw ?? yaw) - yaw)));
  const fromEnd = Math.min(index, legs.length - 1 - index);
  const reachM = lengthM + ROAD_HALF_WIDTH_M * Math.max(...turns) + OVERLAP_M;
  const thicknessM = BEDDED_M + ROAD_HEIGHT_M + EXTRA_TOP_M * smoothstep(0, EXTRA_TOP_AFTER_LEGS, fromEnd);
  const scale: Vec3 = [1, thicknessM / ROAD_HEIGHT_M, reachM / TILE_M];
  return { asset: 'road', at: [x, y - BEDDED_M, z], yaw, pitch, scale };
}

function jump({ middle, yaw, pitch }: Leg, { side, heightM, tint }: (typeof JUMPS)[number]): Placing {
  const at = beside(middle, yaw, 0, side * JUMP.fromMiddleM);
  return { asset: 'ramp-stunt', at, yaw, pitch, scale: [JUMP.widthScale, heightM / JUMP.pieceHeightM, 1], tint };
}

/** Rails from each of `corners` to the next, on the ground. */
export function fence(terrain: Terrain, corners: readonly Vec3[]): Placing[] {
  const feet = corners.map(([x, , z]): Vec3 => [x, heightAt(terrain, x, z) - 0.05, z]);
  return feet.slice(1).map((to, index) => {
    const { middle, yaw, pitch, lengthM } = legBetween(feet[index] as Vec3, to);
    const scale: Vec3 = [lengthM / FENCE.pieceM, 1.125, 1.25];
    return { asset: 'fence-rail', at: middle, yaw: yaw - Math.PI / 2, roll: pitch, scale };
  });
}

export function roadLoop(route: readonly Vec3[], terrain: Terrain): WorldObject[] {
  const legs = route.slice(1).map((to, index) => legBetween(route[index] as Vec3, to));
  const post = (asset: Placing['asset'], leg: number, side: number, scale: number): Placing => {
    const { middle, yaw } = legs[leg] as Leg;
    const [x, , z] = beside(middle, yaw, 0, side * POST_FROM_MIDDLE_M);
    return { asset, at: footing(terrain, x, z), yaw: yaw + Math.PI, scale };
  };
  const fences = FENCES.flatMap(({ from, to, side }) => {
    const corners = legs.slice(from, to).map(({ middle, yaw }) => beside(middle, yaw, 0, side * FENCE.fromMiddleM));
    return fence(terrain, corners);
  });
  const posts = [
    ...LAMP_LEGS.map((leg, index) => post('lamp-street', leg, index % 2 === 0 ? 1 : -1, 1.25)),
    ...SIGNS.map(({ leg, side }) => post('sign', leg, side, 1.5)),
    ...JUMPS.map(({ leg, side, tint }) => ({ ...post('flag', leg, side, 1.25), tint })),
  ];
  const jumps = JUMPS.map((each) => jump(legs[each.leg] as Leg, each));
  return [...named('loop', legs.map(tile)), ...named('leap', jumps), ...named('verge', [...fences, ...posts])];
}
