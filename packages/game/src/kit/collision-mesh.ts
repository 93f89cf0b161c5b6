/**
 * What an upload collides as. It is made once, on the server, and stored and sent as these same bytes.
 * Its origin is the centre of the model's base, and its unit is the model's longest side.
 */

export const COLLISION_MESH_LIMITS = Object.freeze({ triangles: 2000, vertices: 6000, hullPoints: 128 });

const VERSION = 1;
const HEAD_WORDS = 4;
const STEPS_A_UNIT = 16_384;
const { triangles: MAX_TRIANGLES, vertices: MAX_VERTICES, hullPoints: MAX_HULL_POINTS } = COLLISION_MESH_LIMITS;

export const MAX_COLLISION_MESH_BYTES = 2 * (HEAD_WORDS + 3 * (MAX_VERTICES + MAX_TRIANGLES + MAX_HULL_POINTS));

/** Each is a flat run of triples. A model with no surface has them all empty. */
export interface CollisionMesh {
  vertices: ArrayLike<number>;
  triangles: ArrayLike<number>;
  /** Points whose convex hull wraps the model. */
  hull: ArrayLike<number>;
}

/** Little-endian 16-bit words: the version, the three counts, then the three runs. Throws if over a limit. */
export function encodeCollisionMesh({ vertices, triangles, hull }: CollisionMesh): Uint8Array {
  const onGrid = (values: ArrayLike<number>) => Array.from(values, (value) => Math.round(value * STEPS_A_UNIT));
  const head = [VERSION, vertices.length / 3, triangles.length / 3, hull.length / 3];
  const words = [...head, ...onGrid(vertices), ...Array.from(triangles), ...onGrid(hull)];
  const bytes = new Uint8Array(words.length * 2);
  const view = new DataView(bytes.buffer);
  for (const [index, word] of words.entries()) view.setInt16(index * 2, word, true);
  decodeCollisionMesh(bytes);
  return bytes;
}

/** Throws unless the bytes are a whole mesh within the limits. */
export function decodeCollisionMesh(bytes: Uint8Array): CollisionMesh {
  if (bytes.length > MAX_COLLISION_MESH_BYTES) throw damaged('it is too large');
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const words = Array.from({ length: bytes.length >> 1 }, (_, index) => view.getInt16(index * 2, true));
  const [version, vertexCount = 0, triangleCount = 0, hullCount = 0] = words.splice(0, HEAD_WORDS);
  if (version !== VERSION) throw damaged(`its version is ${version}, not ${VERSION}`);
  if (bytes.length !== 2 * (HEAD_WORDS + 3 * (vertexCount + triangleCount + hullCount)))
    throw damaged('its length is wrong');

  const take = (count: number, limit: number, name: string) => {
    if (count < 0 || count > limit) throw damaged(`it has ${count} ${name}, and the limit is ${limit}`);
    return words.splice(0, count * 3);
  };
  const vertices = take(vertexCount, MAX_VERTICES, 'vertices').map((word) => word / STEPS_A_UNIT);
  const triangles = take(triangleCount, MAX_TRIANGLES, 'triangles');
  const hull = take(hullCount, MAX_HULL_POINTS, 'hull points').map((word) => word / STEPS_A_UNIT);
  if (triangles.some((index) => index < 0 || index >= vertexCount)) throw damaged('a triangle lacks a vertex');
  return { vertices, triangles, hull };
}

function damaged(why: string): RangeError {
  return new RangeError(`A collision mesh is not valid: ${why}.`);
}
