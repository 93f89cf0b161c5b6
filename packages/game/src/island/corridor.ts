/** The strip of ground that the road shapes. */
import { lerp, smoothstep } from '../math/scalar.ts';
import type { Vec3 } from '../math/vector.ts';
import type { Terrain } from '../terrain/terrain.ts';
import { distanceFromLeg, shareAlong } from './route.ts';

/** Level across to here, so that every triangle under the road has its corners on the bed. */
const BED_M = 8;
/** Then it dips. Far ground is drawn with fewer corners, and would otherwise cover the road in a cutting. */
const VERGE = { toM: 20, dipM: 0.9 };
const REACH_M = 52;
/** A bank is steeper than a cutting, and so does not push the shore out. */
const BANK_M = 34;

type Grid = Pick<Terrain, 'samples' | 'cellM'>;

export class Corridor {
  private readonly grid: Grid;
  private readonly distancesM: Float32Array;
  private readonly bedsM: Float32Array;

  constructor(route: readonly Vec3[], grid: Grid) {
    this.grid = grid;
    this.distancesM = new Float32Array(grid.samples * grid.samples).fill(REACH_M);
    this.bedsM = new Float32Array(grid.samples * grid.samples);
    for (let leg = 1; leg < route.length; leg++) this.mark(route[leg - 1] as Vec3, route[leg] as Vec3);
  }

  /** From the middle of the road to the nearest terrain sample. It stops growing at 52 m. */
  distanceAt(x: number, z: number): number {
    return this.distancesM[this.indexOf(x, z)] ?? REACH_M;
  }

  /** What becomes of a terrain sample's height. */
  graded(heightM: number, x: number, z: number): number {
    const index = this.indexOf(x, z);
    const distanceM = this.distancesM[index] as number;
    if (distanceM >= REACH_M) return heightM;
    const vergeM = (this.bedsM[index] as number) - VERGE.dipM * smoothstep(BED_M, VERGE.toM, distanceM);
    const isCutting = heightM > vergeM;
    const share = isCutting ? smoothstep(VERGE.toM, REACH_M, distanceM) : smoothstep(BED_M, BANK_M, distanceM);
    return lerp(vergeM, heightM, share);
  }

  private indexOf(x: number, z: number): number {
    const { samples, cellM } = this.grid;
    const middle = (samples - 1) / 2;
    return Math.round(z / cellM + middle) * samples + Math.round(x / cellM + middle);
  }

  private mark(from: Vec3, to: Vec3): void {
    const { cellM } = this.grid;
    const reach = Math.ceil(REACH_M / cellM) + 1;
    const column = Math.round((from[0] + to[0]) / 2 / cellM);
    const row = Math.round((from[2] + to[2]) / 2 / cellM);
    for (let z = (row - reach) * cellM; z <= (row + reach) * cellM; z += cellM) {
      for (let x = (column - reach) * cellM; x <= (column + reach) * cellM; x += cellM) {
        const index = this.indexOf(x, z);
        const distanceM = distanceFromLeg(from, to, x, z);
        if (distanceM >= (this.distancesM[index] as number)) continue;
        this.distancesM[index] = distanceM;
        this.bedsM[index] = lerp(from[1], to[1], shareAlong(from, to, x, z));
      }
    }
  }
}
