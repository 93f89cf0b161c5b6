/** Trees and rocks. They are thickest where most people look: between the village and the mountains. */
import { PIECES, type PieceName } from '../kit/pieces.ts';
import { seededRandom } from '../math/random.ts';
import { length2, lerp, roundTo, smoothstep } from '../math/scalar.ts';
import { cos, sin, TAU } from '../math/trig.ts';
import type { Vec3 } from '../math/vector.ts';
import type { WorldObject } from '../protocol/world-object.ts';
import { heightAt, type Terrain } from '../terrain/terrain.ts';
import type { Clearings } from './clearings.ts';
import { type Disc, LAKE, mayBeWithin, outside } from './coast.ts';
import { fractalNoise, type Noise } from './noise.ts';
import { named, type Placing } from './placing.ts';

/** One sort of thing that is strewn over the island. */
interface Scatter {
  name: string;
  count: number;
  /** There is one place to choose in each square of this side. */
  spacingM: number;
  /** The ground that it keeps to. */
  heightsM: [lowest: number, highest: number];
  /** The radius that it keeps from a clearing, at scale 1. */
  roomM: number;
  /** How uneven the ground under its foot may be, at scale 1. */
  unevenM: number;
  /** How far its base may be above the lowest of that ground, at scale 1. */
  rootM: number;
  scales: [number, number];
  /** The places that score highest are taken. None that scores 0 is. */
  score(spot: Spot): number;
  look(spot: Spot): { asset: PieceName; tint?: string | undefined };
}

interface Spot {
  x: number;
  y: number;
  z: number;
  /** From 0 in a meadow to 1 deep in a wood. */
  wooded: number;
  /** From 0 far away to 1 in the usual views. */
  seen: number;
  /** Two independent numbers from 0 to 1. */
  luck: number;
  whim: number;
}

const REACH_M = 800;
const SAND_BELOW_M = 2.4;
const TREE_LINE_M = 120;
const PINES_ABOVE_M = 38;
const HEARTLAND = { x: 20, z: -400, nearM: 330, farM: 900 };

const BLOSSOM: Disc = { x: 95, z: -440, radiusM: 52 };
const AUTUMN: Disc = { x: -300, z: -360, radiusM: 85 };
/** Woods that every seed has: they frame the view from the village, the runway and the road. */
const WOODS: Disc[] = [
  BLOSSOM,
  AUTUMN,
  { x: -140, z: -470, radiusM: 42 },
  { x: 135, z: -300, radiusM: 85 },
  { x: -20, z: -175, radiusM: 85 },
  { x: -190, z: -185, radiusM: 80 },
  { x: 310, z: -410, radiusM: 75 },
  { x: 280, z: -620, radiusM: 55 },
  { x: -120, z: -620, radiusM: 40 },
  { x: -410, z: -420, radiusM: 40 },
  { x: -400, z: -240, radiusM: 70 },
  { x: -300, z: -575, radiusM: 30 },
  { x: 430, z: -120, radiusM: 70 },
  { x: 380, z: 380, radiusM: 85 },
  { x: 60, z: 390, radiusM: 75 },
  { x: -390, z: 360, radiusM: 85 },
  { x: -170, z: 560, radiusM: 60 },
];
const WOOD_EDGE_M = 20;
const LEAVES = {
  blossom: ['#ffb3cf', '#ff9cc0', '#ffd0e0'],
  autumn: ['#f29a38', '#f5c242', '#e2683c'],
  summer: [undefined, undefined, '#86c653', '#4fa85a'],
  pine: [undefined, undefined, '#2f8a62', '#3f9a58'],
};

function oneOf<T>(choices: readonly T[], share: number): T {
  return choices[Math.floor(share * choices.length)] as T;
}

function broadLeaves({ x, z, whim }: Spot): string | undefined {
  if (outside(BLOSSOM, x, z) < 0) return oneOf(LEAVES.blossom, whim);
  return oneOf(outside(AUTUMN, x, z) < 0 ? LEAVES.autumn : LEAVES.summer, whim);
}

function isPineland({ y, luck }: Spot): boolean {
  return y > PINES_ABOVE_M * lerp(0.75, 1.1, luck);
}

const SCATTERS: Scatter[] = [
  {
    name: 'grove',
    count: 600,
    spacingM: 23,
    heightsM: [SAND_BELOW_M, TREE_LINE_M],
    roomM: 8,
    unevenM: 2.5,
    rootM: 1.5,
    scales: [1.375, 2],
    score: (spot) => spot.wooded * (1.2 + spot.seen + 0.1 * spot.luck),
    look: (spot) =>
      isPineland(spot)
        ? { asset: 'grove-pine', tint: oneOf(LEAVES.pine, spot.whim) }
        : { asset: 'grove-round', tint: broadLeaves(spot) },
  },
  {
    name: 'tree',
    count: 360,
    spacingM: 19,
    heightsM: [SAND_BELOW_M, TREE_LINE_M],
    roomM: 2,
    unevenM: 0.5,
    rootM: 0,
    scales: [1.125, 2],
    score: (spot) => {
      const liking = 0.55 + 1.6 * spot.wooded * (1 - spot.wooded) + (isPineland(spot) ? 0.25 : 0);
      return liking * (0.6 + spot.seen) + 3 * spot.luck * spot.luck;
    },
    look: (spot) =>
      isPineland(spot) || spot.y > PINES_ABOVE_M * 0.8
        ? { asset: 'tree-pine', tint: oneOf(LEAVES.pine, spot.whim) }
        : { asset: oneOf(['tree-round', 'tree-round', 'tree-birch'], (spot.whim * 7) % 1), tint: broadLeaves(spot) },
  },
  {
    name: 'palm',
    count: 70,
    spacingM: 16,
    heightsM: [1.1, SAND_BELOW_M + 0.3],
    roomM: 2,
    unevenM: 0.2,
    rootM: 0,
    scales: [1.125, 1.75],
    score: ({ x, z, seen, luck }) => (outside(LAKE, x, z) > 3 * LAKE.radiusM ? seen + 2 * luck : 0),
    look: () => ({ asset: 'tree-palm' }),
  },
  {
    name: 'rock',
    count: 70,
    spacingM: 32,
    heightsM: [-0.8, TREE_LINE_M],
    roomM: 1.5,
    unevenM: 0.45,
    rootM: 0,
    scales: [1.25, 3.5],
    score: ({ y, seen, luck }) => seen + 3 * luck + (y < 0.4 ? 1 : 0),
    look: ({ whim }) => ({ asset: oneOf(['rock-round', 'rock-round', 'rock-tall'], whim) }),
  },
];

function woodedness(forest: Noise, x: number, z: number): number {
  const noise = forest(x / 190, z / 190);
  let wooded = smoothstep(0, 0.55, noise);
  for (const wood of WOODS) {
    if (!mayBeWithin(wood, 2 * WOOD_EDGE_M, x, z)) continue;
    wooded = Math.max(wooded, smoothstep(WOOD_EDGE_M, -WOOD_EDGE_M, outside(wood, x, z) - WOOD_EDGE_M * noise));
  }
  return wooded;
}

function spots(terrain: Terrain, { spacingM, heightsM }: Scatter, forest: Noise, random: () => number): Spot[] {
  const found: Spot[] = [];
  for (let row = -REACH_M; row < REACH_M; row += spacingM) {
    for (let column = -REACH_M; column < REACH_M; column += spacingM) {
      const x = Math.round(column + 0.8 * spacingM * random());
      const z = Math.round(row + 0.8 * spacingM * random());
      const y = heightAt(terrain, x, z);
      if (y < heightsM[0] || y > heightsM[1]) continue;
      const seen = smoothstep(HEARTLAND.farM, HEARTLAND.nearM, length2(x - HEARTLAND.x, z - HEARTLAND.z));
      found.push({ x, y, z, wooded: woodedness(forest, x, z), seen, luck: random(), whim: random() });
    }
  }
  return found;
}

/** The lowest and highest ground under the corners that a piece stands on. */
function groundUnder(terrain: Terrain, asset: PieceName, spot: Spot, yaw: number, scale: number): [number, number] {
  const [cosine, sine] = [scale * cos(yaw), scale * sin(yaw)];
  let [lowest, highest] = [spot.y, spot.y];
  for (const hull of PIECES[asset].hulls) {
    for (const corner of hull) {
      if (corner[1] > 0) continue;
      const x = spot.x + corner[0] * cosine + corner[2] * sine;
      const y = heightAt(terrain, x, spot.z + corner[2] * cosine - corner[0] * sine);
      lowest = Math.min(lowest, y);
      highest = Math.max(highest, y);
    }
  }
  return [lowest, highest];
}

function strew(scatter: Scatter, places: Spot[], terrain: Terrain, clearings: Clearings, random: () => number) {
  const ranked = places.map((spot) => ({ spot, score: scatter.score(spot) })).filter(({ score }) => score > 0);
  const placings: Placing[] = [];
  for (const { spot } of ranked.sort((first, second) => second.score - first.score)) {
    if (placings.length === scatter.count) break;
    const { x, z } = spot;
    const scale = roundTo(lerp(...scatter.scales, random()), 1 / 8);
    const yaw = roundTo(TAU * random(), 1 / 4);
    const look = scatter.look(spot);
    const [lowest, highest] = groundUnder(terrain, look.asset, spot, yaw, scale);
    if (highest - lowest > scatter.unevenM * scale || !clearings.allows(x, z, scatter.roomM * scale)) continue;
    const at: Vec3 = [x, Math.floor(8 * Math.min(highest, lowest + scatter.rootM * scale)) / 8, z];
    placings.push({ ...look, at, yaw, scale });
  }
  return placings;
}

export function woods(seed: number, terrain: Terrain, clearings: Clearings): WorldObject[] {
  const forest = fractalNoise(seed * 8 + 6, 2);
  const random = seededRandom(seed);
  return SCATTERS.flatMap((scatter) => {
    const places = spots(terrain, scatter, forest, random);
    return named(scatter.name, strew(scatter, places, terrain, clearings, random));
  });
}
