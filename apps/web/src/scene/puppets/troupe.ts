/** All the puppets of one shape and material: one draw call for each level of detail, and one for their shadows. */
import { Group, InstancedBufferGeometry, type Material, Mesh, MeshDepthMaterial } from 'three';
import { type PoseSheet, ROW_FLOATS } from './pose-sheet.ts';
import { poseFromSheet } from './puppet-material.ts';
import type { PuppetShape } from './puppet-shape.ts';

/**
 * How a puppet is drawn, in the order of their rows. `SHADOW` is out of sight but may throw a shadow into it.
 * `DISTANT` is as coarse as `COARSE`, and throws none.
 */
export const Detail = { SHADOW: 0, FULL: 1, MIDDLE: 2, COARSE: 3, DISTANT: 4 } as const;
export type Detail = (typeof Detail)[keyof typeof Detail];

const FAINT_OPACITY = 0.25;

export interface Puppet {
  /** Writes its bones, and its paint if it has any, into the row that starts at `at`. */
  writePose(floats: Float32Array, at: number): void;
}

/** The puppets of one detail. The array keeps its length from frame to frame, so that it is not made anew. */
interface Rank {
  puppets: (Puppet | null)[];
  count: number;
  firstRow: { value: number };
}

type Batch = Mesh<InstancedBufferGeometry, Material>;

export class Troupe {
  readonly root = new Group();
  readonly opacity: number;
  private readonly ranks = Object.values(Detail).map((): Rank => ({ puppets: [], count: 0, firstRow: { value: 0 } }));
  private readonly batches: Batch[];
  private coarseCount = 0;
  private shadowCount = 0;

  /** See-through puppets throw no shadows. */
  constructor(shape: PuppetShape, material: Material, sheet: PoseSheet) {
    this.opacity = material.transparent ? material.opacity : 1;
    this.batches = shape.levels.map((indices, level) => {
      const geometry = new InstancedBufferGeometry().setIndex(indices);
      geometry.attributes = shape.attributes;
      const batch = new Mesh(geometry, poseFromSheet(material.clone(), sheet, this.rank(Detail.FULL + level).firstRow));
      batch.frustumCulled = false;
      batch.visible = false;
      return batch;
    });
    this.root.add(...this.batches);
    if (!material.transparent) this.throwShadows(this.batch(Detail.COARSE), sheet);
  }

  /** Too faint for any detail to show. */
  get isFaint(): boolean {
    return this.opacity < FAINT_OPACITY;
  }

  add(puppet: Puppet, detail: Detail): void {
    const rank = this.rank(detail);
    rank.puppets[rank.count++] = puppet;
  }

  /** Poses all who were added since the last call, from `row` on, and returns the next free row. */
  perform(floats: Float32Array, row: number): number {
    let nextRow = row;
    for (let detail = 0; detail < this.ranks.length; detail++) {
      const rank = this.rank(detail);
      rank.firstRow.value = nextRow;
      for (let index = 0; index < rank.count; index++) {
        rank.puppets[index]?.writePose(floats, ROW_FLOATS * nextRow++);
        rank.puppets[index] = null;
      }
    }
    this.coarseCount = nextRow - this.rank(Detail.COARSE).firstRow.value;
    this.shadowCount = this.rank(Detail.DISTANT).firstRow.value - row;
    show(this.batch(Detail.FULL), this.rank(Detail.FULL).count);
    show(this.batch(Detail.MIDDLE), this.rank(Detail.MIDDLE).count);
    const coarse = this.batch(Detail.COARSE);
    show(coarse, this.coarseCount);
    coarse.visible ||= coarse.castShadow && this.shadowCount > 0;
    this.ranks.forEach(dismiss);
    return nextRow;
  }

  /** In the sun's pass the coarse batch stands for everyone, so a change of detail never changes a shadow. */
  private throwShadows(coarse: Batch, sheet: PoseSheet): void {
    coarse.castShadow = true;
    coarse.customDepthMaterial = poseFromSheet(new MeshDepthMaterial(), sheet, this.rank(Detail.SHADOW).firstRow);
    coarse.onBeforeShadow = () => {
      coarse.geometry.instanceCount = this.shadowCount;
    };
    coarse.onAfterShadow = () => {
      coarse.geometry.instanceCount = this.coarseCount;
    };
  }

  private rank(detail: number): Rank {
    return this.ranks[detail] as Rank;
  }

  private batch(detail: Detail): Batch {
    return this.batches[detail - Detail.FULL] as Batch;
  }
}

function dismiss(rank: Rank): void {
  rank.count = 0;
}

function show(batch: Batch, count: number): void {
  batch.geometry.instanceCount = count;
  batch.visible = count > 0;
}
