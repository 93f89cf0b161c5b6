import { decodeCollisionMesh, encodeCollisionMesh } from '@wingyard/game';
import { mutateBytes } from '../mutate/bytes.ts';
import { COLLISION_MESH } from '../samples/world.ts';
import { insist, type Target, verdictOf } from '../target.ts';

const SEEDS = [COLLISION_MESH, COLLISION_MESH, encodeCollisionMesh({ vertices: [], triangles: [], hull: [0, 1, 0] })];

function read(bytes: Uint8Array): void {
  const again = encodeCollisionMesh(decodeCollisionMesh(bytes));
  insist(Buffer.compare(again, bytes) === 0, 'A mesh is not all that its bytes hold.');
}

const isRefusal = (error: unknown) => error instanceof RangeError && error.message.startsWith('A collision mesh ');

export const collisionMesh: Target = {
  open: () => ({ feed: (dice) => verdictOf(() => read(mutateBytes(dice.pick(SEEDS), dice, SEEDS)), isRefusal) }),
};
