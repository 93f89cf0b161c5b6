/**
 * Bounds what is drawn with meshes of its own: uploads, and stand-ins for models that have not loaded. The nearest
 * get their share, and the very nearest whatever it costs. The rest are drawn as a built-in model.
 */
import { InstancedMesh } from 'three';
import { drawablesOf } from './drawable.ts';
import type { Model } from './model.ts';
import type { Quality } from './quality.ts';
import { Ranking } from './ranking.ts';

/** One that has its own meshes counts as this much nearer, so that two at the margin do not keep swapping. */
const HOLD = 0.7;
const STAND_IN_COST = { triangles: 300, calls: 1 };

export interface Soloist {
  /** Null for a stand-in. */
  wanted: Model | null;
  distanceM: number;
  isSolo: boolean;
}

type Limits = Pick<Quality, 'uploadTriangles' | 'uploadCalls' | 'shadowMapPx'>;

const costs = new WeakMap<Model, typeof STAND_IN_COST>();

export class SoloBudget<Each extends Soloist> {
  private readonly asking = new Ranking<Each>((a, b) => seemsM(a) < seemsM(b));

  ask(soloist: Each): void {
    this.asking.add(soloist);
  }

  /** Sets `isSolo` for all who have asked since the last call, and hands each to `show`. */
  settle(limits: Limits, share: number, show: (soloist: Each) => void): void {
    try {
      this.shareOut(limits, share, show);
    } finally {
      // Or one whose model throws would stay in the queue, and spoil every frame even after they had gone.
      this.asking.clear();
    }
  }

  private shareOut(limits: Limits, share: number, show: (soloist: Each) => void): void {
    const passes = limits.shadowMapPx > 0 ? 2 : 1;
    let triangles = (share * limits.uploadTriangles) / passes;
    let calls = (share * limits.uploadCalls) / passes;
    for (let place = 0; place < this.asking.count; place++) {
      const soloist = this.asking.at(place);
      const cost = soloist.wanted ? costOf(soloist.wanted) : STAND_IN_COST;
      soloist.isSolo = place === 0 || (cost.triangles <= triangles && cost.calls <= calls);
      if (soloist.isSolo) {
        triangles -= cost.triangles;
        calls -= cost.calls;
      }
      show(soloist);
    }
  }
}

function seemsM({ distanceM, isSolo }: Soloist): number {
  return isSolo ? distanceM * HOLD : distanceM;
}

function costOf(model: Model): typeof STAND_IN_COST {
  let cost = costs.get(model);
  if (cost) return cost;
  cost = { triangles: 0, calls: 0 };
  for (const part of drawablesOf(model.scene)) {
    const corners = (part.geometry.index ?? part.geometry.getAttribute('position')).count;
    cost.triangles += (corners / 3) * (part instanceof InstancedMesh ? part.count : 1);
    cost.calls++;
  }
  costs.set(model, cost);
  return cost;
}
