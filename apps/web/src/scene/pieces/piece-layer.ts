import { type Color, Group, type Matrix4 } from 'three';
import type { AtlasEntry } from './piece-atlas.ts';
import { type Pass, PieceBatch } from './piece-batch.ts';
import type { Detail } from './piece-form.ts';
import type { PieceMaterials } from './piece-materials.ts';

/** Each size of batch takes this many times the triangles of the one before. Less means more calls, and less padding. */
const SIZE_RATIO = 1.35;
/** The smallest sizes, which fit a quad, a wedge and a box exactly. */
const FIRST_SIZES = [2, 8, 12];
/** Over the budget, the reach is cut by this much at a time. */
const REACH_CUT = 0.85;
/** By then the reach is down to a thousandth, and only the nearest objects are left. */
const MAX_CUTS = 42;
/** What is this near the camera is drawn whole even over the budget, or players would walk into what they cannot see. */
const WHOLE_WITHIN_M = 6;
/** Even those take no more than this many times the budget, nearest first: a heap of them could hang a GPU. */
const MAX_OVERDRAFT = 2;

export interface PieceInstance {
  readonly matrix: Matrix4;
  readonly color: Color;
  /** The largest of its three scales. */
  readonly scale: number;
}

/** How much may be drawn. */
export interface Allowance {
  /** A part is drawn up to this many times its own radius away, unless that takes too many triangles. */
  reachRadii: number;
  triangles: number;
}

interface Candidate {
  instance: PieceInstance;
  entry: AtlasEntry;
  /** In the piece's own units. */
  distance: number;
  distanceM: number;
}

/** By number of triangles, the size of batch that takes them. */
const batchSizes: number[] = [0];

function batchSizeFor(triangles: number): number {
  while (batchSizes.length <= triangles) {
    const needed = batchSizes.length;
    const last = batchSizes[needed - 1] as number;
    const next = FIRST_SIZES.find((size) => size > last) ?? Math.round(last * SIZE_RATIO);
    batchSizes.push(needed <= last ? last : next);
  }
  return batchSizes[triangles] as number;
}

/** The triangles of all parts that are within reach. */
function trianglesOf({ entry: { details }, distance }: Candidate, reachRadii: number): number {
  const leastRadiusM = distance / reachRadii;
  let low = 0;
  let high = details.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((details[middle] as Detail).radiusM >= leastRadiusM) low = middle + 1;
    else high = middle;
  }
  return low === 0 ? 0 : (details[low - 1] as Detail).triangles;
}

/** The kit's pieces in one pass, in a few calls and within a number of triangles. The smallest and furthest parts go first. */
export class PieceLayer {
  readonly root = new Group();
  private readonly pass: Pass;
  private readonly materials: PieceMaterials;
  private readonly batches = new Map<number, PieceBatch>();
  /** The first `offered` are in use, and the rest are kept for the next time. */
  private readonly candidates: Candidate[] = [];
  private offered = 0;
  private cuts = 0;

  constructor(pass: Pass, materials: PieceMaterials) {
    this.pass = pass;
    this.materials = materials;
  }

  /** Puts an instance up for the next `choose`. */
  offer(instance: PieceInstance, entry: AtlasEntry, distanceM: number): void {
    const candidate = this.candidates[this.offered] ?? { instance, entry, distance: 0, distanceM };
    candidate.instance = instance;
    candidate.entry = entry;
    candidate.distanceM = distanceM;
    candidate.distance = Math.max(0, distanceM - WHOLE_WITHIN_M) / instance.scale;
    this.candidates[this.offered++] = candidate;
  }

  /** From now on, draws what has been offered since the last time. */
  choose(allowance: Allowance): void {
    const reachRadii = this.reachWithin(allowance);
    let trianglesLeft = MAX_OVERDRAFT * allowance.triangles;
    if (this.cuts === MAX_CUTS) this.sortNearestFirst();
    this.batches.forEach(empty);
    for (let at = 0; at < this.offered; at++) {
      const candidate = this.candidates[at] as Candidate;
      const { instance, entry } = candidate;
      const triangles = trianglesOf(candidate, reachRadii);
      trianglesLeft -= batchSizeFor(triangles);
      if (trianglesLeft < 0) break;
      if (triangles > 0) this.batchFor(triangles).add(instance.matrix, instance.color, entry.firstCorner, triangles);
    }
    this.batches.forEach(finish);
    this.offered = 0;
  }

  clear(): void {
    for (const batch of this.batches.values()) batch.dispose();
    this.batches.clear();
    this.candidates.length = 0;
    this.offered = 0;
  }

  private sortNearestFirst(): void {
    this.candidates.length = this.offered;
    this.candidates.sort((a, b) => a.distanceM - b.distanceM);
  }

  /** The search starts from the last answer, which is seldom far off. */
  private reachWithin(allowance: Allowance): number {
    while (this.cuts > 0 && this.fits(allowance, this.cuts - 1)) this.cuts--;
    while (this.cuts < MAX_CUTS && !this.fits(allowance, this.cuts)) this.cuts++;
    return allowance.reachRadii * REACH_CUT ** this.cuts;
  }

  private fits({ reachRadii, triangles }: Allowance, cuts: number): boolean {
    const reach = reachRadii * REACH_CUT ** cuts;
    let total = 0;
    for (let at = 0; at < this.offered; at++) {
      total += batchSizeFor(trianglesOf(this.candidates[at] as Candidate, reach));
    }
    return total <= triangles;
  }

  private batchFor(triangles: number): PieceBatch {
    const size = batchSizeFor(triangles);
    let batch = this.batches.get(size);
    if (!batch) {
      batch = new PieceBatch(size, this.pass, this.materials);
      this.batches.set(size, batch);
      this.root.add(batch.root);
    }
    return batch;
  }
}

const empty = (batch: PieceBatch) => batch.empty();
const finish = (batch: PieceBatch) => batch.finish();
