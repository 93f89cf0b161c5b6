import { encodeCollisionMesh } from '../kit/collision-mesh.ts';

const CORNERS = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((bits) => [(bits & 1) - 0.5, (bits >> 1) & 1, (bits >> 2) - 0.5]);
const FACES = {
  left: [0, 4, 6, 0, 6, 2],
  right: [1, 3, 7, 1, 7, 5],
  bottom: [0, 1, 5, 0, 5, 4],
  top: [2, 6, 7, 2, 7, 3],
  back: [0, 2, 3, 0, 3, 1],
  front: [4, 5, 7, 4, 7, 6],
};

/** A hollow cube of side `size`, as the upload checks would give it. */
export function cubeModel({ size = 10, without = [], digit = 'a', bytes = 100 } = {}) {
  const triangles = Object.entries(FACES).flatMap(([side, corners]) => (without.includes(side) ? [] : corners));
  const box = { min: [5, -1, 0], size: [size, size, size] };
  return {
    facts: { file: digit.repeat(64), format: 'glb', bytes, triangles: triangles.length / 3, animations: [], ...box },
    facing: '+z',
    glb: new Uint8Array(bytes),
    collisionMesh: encodeCollisionMesh({ vertices: CORNERS, triangles, hull: CORNERS }),
  };
}
