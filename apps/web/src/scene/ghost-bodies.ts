import { Group, type Material, type Object3D } from 'three';
import { bake } from './bake.ts';
import { type Body, createBody } from './bodies.ts';
import { ClipBlend } from './clip-blend.ts';
import { drawablesOf } from './drawable.ts';
import type { Model } from './model.ts';
import { GHOST_OPACITY } from './puppets/theatre.ts';

interface Statue {
  root: Object3D;
  users: number;
}

/**
 * The ghosts that are not puppets: uploads and stand-ins. They stand still, so all with the same avatar share one statue,
 * whose geometry and materials are copies that no living player uses.
 */
export class GhostBodies {
  /** The stand-in's is under null. */
  private readonly statues = new Map<Model | null, Statue>();

  readonly create = (model: Model | null): Body => {
    const statue = this.statues.get(model) ?? { root: carve(model), users: 0 };
    this.statues.set(model, statue);
    statue.users++;
    return { root: statue.root.clone(), pose() {}, dispose: () => this.release(model, statue) };
  };

  private release(model: Model | null, statue: Statue): void {
    statue.users--;
    if (statue.users > 0) return;
    this.statues.delete(model);
    for (const { geometry, material } of drawablesOf(statue.root)) {
      geometry.dispose();
      material.dispose();
    }
  }
}

function carve(model: Model | null): Object3D {
  const body = createBody(model);
  const standing = new ClipBlend();
  standing.advance('idle', 0, 0);
  body.pose(standing);
  body.root.updateMatrixWorld(true);
  try {
    const statue = new Group();
    for (const part of bake(drawablesOf(body.root))) {
      part.material = faded(part.material);
      statue.add(part);
    }
    return statue;
  } catch (error) {
    if (!model) throw error;
    console.warn('Could not make a ghost of an avatar, so a stand-in is drawn.', error);
    return carve(null);
  } finally {
    body.dispose();
  }
}

function faded(living: Material): Material {
  const material = living.clone();
  // A cut-out's threshold is compared with the faded alpha, and would otherwise discard everything.
  const alphaTest = living.alphaTest * GHOST_OPACITY;
  material.setValues({ transparent: true, opacity: GHOST_OPACITY, alphaTest, depthWrite: false });
  material.forceSinglePass = true;
  return material;
}
