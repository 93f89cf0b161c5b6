/** The line that the road loop follows, from the village's north gate round to its east gate. */
import { clamp, length2, lerp } from '../math/scalar.ts';
import { difference, distanceBetween, offset, type Vec3 } from '../math/vector.ts';

/** The road cuts these corners. Three in a line make a straight. */
const CORNERS: Vec3[] = [
  [0, 12, -492],
  [0, 12, -470],
  [0, 12.4, -446],
  [0, 14.6, -400],
  [42, 20, -335],
  [14, 26, -258],
  [-66, 29, -236],
  [-126, 29, -246],
  [-186, 27, -256],
  [-246, 23, -322],
  [-330, 21, -300],
  [-420, 20, -320],
  [-452, 16, -385],
  [-484, 11, -450],
  [-478, 6, -530],
  [-415, 3.6, -580],
  [-368, 3.6, -613],
  [-320, 3.6, -646],
  [-236, 6, -640],
  [-200, 10, -560],
  [-140, 12, -536],
  [-100, 12, -536],
  [-56, 12, -536],
];
const SMOOTHING_ROUNDS = 4;
const STRIDE_M = 8;
export const ROAD_HALF_WIDTH_M = 4;

function between(from: Vec3, to: Vec3, share: number): Vec3 {
  return offset(from, difference(to, from), share);
}

function cutCorners(points: Vec3[]): Vec3[] {
  const cut = points.slice(1).flatMap((to, index) => [0.25, 0.75].map((at) => between(points[index] as Vec3, to, at)));
  return [points[0] as Vec3, ...cut, points.at(-1) as Vec3];
}

/** Points at equal distances, as near to `STRIDE_M` as keeps both ends. */
function evenlySpaced(points: Vec3[]): Vec3[] {
  const legsM = points.slice(1).map((to, index) => distanceBetween(points[index] as Vec3, to));
  const totalM = legsM.reduce((sum, legM) => sum + legM);
  const count = Math.round(totalM / STRIDE_M);
  const spaced: Vec3[] = [];
  let passedM = 0;
  for (const [index, legM] of legsM.entries()) {
    while (spaced.length < count && (spaced.length * totalM) / count < passedM + legM) {
      const share = ((spaced.length * totalM) / count - passedM) / legM;
      spaced.push(between(points[index] as Vec3, points[index + 1] as Vec3, share));
    }
    passedM += legM;
  }
  return [...spaced, points.at(-1) as Vec3];
}

/** The middle of the road's bed, about every 8 m. */
export function roadRoute(): Vec3[] {
  let points = CORNERS;
  for (let round = 0; round < SMOOTHING_ROUNDS; round++) points = cutCorners(points);
  return evenlySpaced(points);
}

/** How far along a leg, from 0 to 1, it passes nearest to a place on the map. */
export function shareAlong(from: Readonly<Vec3>, to: Readonly<Vec3>, x: number, z: number): number {
  const alongX = to[0] - from[0];
  const alongZ = to[2] - from[2];
  return clamp(((x - from[0]) * alongX + (z - from[2]) * alongZ) / (alongX * alongX + alongZ * alongZ), 0, 1);
}

export function distanceFromLeg(from: Readonly<Vec3>, to: Readonly<Vec3>, x: number, z: number): number {
  const share = shareAlong(from, to, x, z);
  return length2(x - lerp(from[0], to[0], share), z - lerp(from[2], to[2], share));
}
