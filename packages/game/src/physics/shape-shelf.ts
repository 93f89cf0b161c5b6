import type Jolt from 'jolt-physics/wasm';
import { decodeCollisionMesh } from '../kit/collision-mesh.ts';
import { isPieceName, PIECES } from '../kit/pieces.ts';
import type { SolidAsset } from '../protocol/asset.ts';
import type { WorldObject } from '../protocol/world-object.ts';
import { Arena } from './jolt.ts';
import { createCompoundShape, createMeshShape, triples } from './shapes.ts';

interface Shelved {
  readonly shape: Jolt.Shape;
  readonly memory: Arena;
  borrowers: number;
}

/** One unscaled shape for each asset and collision mode, shared by its objects and freed with the last of them. */
export class ShapeShelf {
  readonly #shelved = new Map<string, Shelved>();

  /** The shape lasts as long as `borrower`. Null for an object that nothing collides with. */
  borrow(borrower: Arena, object: WorldObject, upload: SolidAsset | undefined): Jolt.Shape | null {
    const key = `${object.asset} ${object.collision}`;
    const shelved = this.#shelved.get(key) ?? shelve(new Arena(borrower.jolt), object, upload);
    if (!shelved) return null;
    this.#shelved.set(key, shelved);
    shelved.borrowers++;
    borrower.onDispose(() => {
      if (--shelved.borrowers > 0) return;
      this.#shelved.delete(key);
      shelved.memory.dispose();
    });
    return shelved.shape;
  }
}

function shelve(memory: Arena, { asset, collision }: WorldObject, upload: SolidAsset | undefined): Shelved | null {
  if (collision === 'none') return null;
  const shape = upload ? uploadShape(memory, upload, collision) : pieceShape(memory, asset, collision);
  return shape && { shape, memory, borrowers: 0 };
}

function pieceShape(memory: Arena, asset: string, collision: 'hull' | undefined): Jolt.Shape | null {
  const hulls = isPieceName(asset) ? PIECES[asset].hulls : [];
  if (hulls.length === 0) return null;
  return createCompoundShape(memory, collision === 'hull' ? [hulls.flat()] : hulls);
}

function uploadShape(memory: Arena, upload: SolidAsset, collision: 'hull' | undefined): Jolt.Shape | null {
  if (upload.kind !== 'scenery') return null;
  const mesh = decodeCollisionMesh(upload.collisionMesh);
  try {
    return collision === 'hull' ? createCompoundShape(memory, [triples(mesh.hull)]) : createMeshShape(memory, mesh);
  } catch {
    // Jolt makes no shape of a model that has no surface, such as one of lines. It says so on every machine alike.
    return null;
  }
}
