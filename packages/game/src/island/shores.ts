/** What stands by the water: the home beach with its pier, and a camp at the lake. */
import { times } from '../kit/pieces-forms.ts';
import { cos, sin, TAU } from '../math/trig.ts';
import type { Vec3 } from '../math/vector.ts';
import { heightAt, SEA_LEVEL_M, type Terrain } from '../terrain/terrain.ts';
import { LAKE, PALM_ISLET } from './coast.ts';
import { beside, footing, type Placing } from './placing.ts';

const SEAWARD = Math.PI;
const BEHIND_VILLAGE_Z = -600;
const PIER = { x: 24, pieceM: 8, pieces: 5, deckM: 2, deckY: 1.25, scaleY: 2.5 };
/** How deep a boat sits. */
const DRAUGHT_M = 0.25;
const CLOTHS = ['#ff6b5e', '#ffc93c', '#25b8ad', '#ff8fb5', '#4f9df0'];
const PARASOL_XS = [-52, -39, -27, -12, 10, 44, 57];
const PALM_XS = [-92, -83, -70, -62, -45, -33, -19, 16, 35, 50, 66, 74, 88, 101];

/** The first place along a heading where the ground has fallen to `heightM`. */
function downTo(terrain: Terrain, from: Vec3, yaw: number, heightM: number): Vec3 {
  for (let aheadM = 0; ; aheadM += 0.5) {
    const [x, , z] = beside(from, yaw, aheadM, 0);
    if (heightAt(terrain, x, z) <= heightM) return footing(terrain, x, z);
  }
}

function onBeach(terrain: Terrain, x: number, heightM: number): Vec3 {
  return downTo(terrain, [x, 0, BEHIND_VILLAGE_Z], SEAWARD, heightM);
}

function cloth(index: number): string | undefined {
  return CLOTHS[index % CLOTHS.length];
}

export function boat(x: number, z: number, yaw: number, index: number, scale = 1): Placing {
  return { asset: 'boat', at: [x, SEA_LEVEL_M - DRAUGHT_M * scale, z], yaw, scale, tint: cloth(index) };
}

/** Its deck starts level with the sand, and its legs are stretched to reach the sea's floor. */
function pier(terrain: Terrain): Placing[] {
  const { x, pieceM, pieces, deckM, deckY, scaleY } = PIER;
  const [, , startZ] = onBeach(terrain, x, deckY);
  const endZ = startZ - pieces * pieceM;
  const piece = (index: number): Placing => {
    const at: Vec3 = [x, deckY - deckM * scaleY, startZ - (index + 0.5) * pieceM];
    return { asset: 'pier', at, scale: [1, scaleY, 1] };
  };
  return [
    ...times(pieces, piece),
    { asset: 'lamp-street', at: [x + 1.4, deckY, endZ + 1] },
    { asset: 'barrel', at: [x - 1.1, deckY, endZ + 2] },
    boat(x - 4.5, endZ + 6, SEAWARD, 0),
    boat(x + 4.5, endZ + 10, 0.1, 4),
  ];
}

export function homeBeach(terrain: Terrain): Placing[] {
  const parasols = PARASOL_XS.map((x, index): Placing => {
    const at = onBeach(terrain, x, 0.6 + 0.25 * (index % 3));
    return { asset: 'parasol', at, yaw: index, roll: 0.1, tint: cloth(index) };
  });
  const palms = PALM_XS.map((x, index): Placing => {
    const at = onBeach(terrain, x, 1.6 + 0.5 * (index % 3));
    return { asset: 'tree-palm', at, yaw: 2.4 * index, scale: 1.25 + 0.125 * (index % 4) };
  });
  const isletPalms = times(5, (index): Placing => {
    const [x, , z] = beside([PALM_ISLET.x, 0, PALM_ISLET.z], 2.4 * index, 3 + 2.5 * index, 0);
    return { asset: 'tree-palm', at: footing(terrain, x, z), yaw: 2.4 * index, scale: 2.25 - 0.25 * index };
  });
  return [
    ...pier(terrain),
    ...parasols,
    ...palms,
    ...isletPalms,
    boat(-34, -712, 0.9, 1, 1.25),
    boat(-8, -752, 2.2, 2, 1.5),
  ];
}

export function lakeCamp(terrain: Terrain): Placing[] {
  const lakeward = 0.6;
  const fire = downTo(terrain, beside([LAKE.x, 0, LAKE.z], lakeward, -LAKE.radiusM - 40, 0), lakeward, 1.9);
  const round = (asset: Placing['asset'], angle: number, radiusM: number, footM: number): Placing => {
    const at = footing(terrain, fire[0] - radiusM * sin(angle), fire[2] - radiusM * cos(angle), footM);
    return { asset, at, yaw: angle };
  };
  return [
    ...times(3, (index) => ({ ...round('tent', lakeward + index - 1, 8, 1.5), tint: cloth(index) })),
    ...times(3, (index) => round('log', lakeward + 1.7 * (index - 1), 3, 1)),
    ...times(6, (index) => ({ ...round('rock-round', (TAU * index) / 6, 0.8, 0.2), scale: 0.25 })),
    { asset: 'spire', at: fire, scale: [0.75, 1, 0.75], tint: '#ff8a2b' },
    boat(LAKE.x - 8, LAKE.z - 14, 2, 0),
  ];
}
