const CELLS = 500;
const GLB_MAGIC = 0x46546c67;
const JSON_CHUNK = 0x4e4f534a;
const BINARY_CHUNK = 0x004e4942;
const CELL_CORNERS = [
  [0, 0],
  [0, 1],
  [1, 0],
  [1, 0],
  [0, 1],
  [1, 1],
] as const;

/** Gives a maker of GLBs of 24 MB and 500,000 triangles: a rippled sheet with a colour at each corner. No two are the same file. */
export function largeModels(): () => Buffer {
  const count = CELLS * CELLS * CELL_CORNERS.length;
  const positions = new Float32Array(3 * count);
  for (let corner = 0; corner < count; corner++) {
    const cell = Math.floor(corner / CELL_CORNERS.length);
    const [right, down] = CELL_CORNERS[corner % CELL_CORNERS.length] ?? [0, 0];
    const [x, z] = [(cell % CELLS) + right, Math.floor(cell / CELLS) + down];
    positions.set([x, 5 * Math.sin(x / 20) * Math.sin(z / 20), z], 3 * corner);
  }
  const json = Buffer.from(describe(count));
  const padded = Buffer.concat([json, Buffer.alloc(-json.length & 3, ' ')]);
  const binaryBytes = 16 * count;
  const words = (...values: number[]) => Buffer.from(Uint32Array.from(values).buffer);
  const head = words(GLB_MAGIC, 2, 28 + padded.length + binaryBytes, padded.length, JSON_CHUNK);
  let made = 0;
  return () =>
    Buffer.concat([
      head,
      padded,
      words(binaryBytes, BINARY_CHUNK),
      Buffer.from(positions.buffer),
      Buffer.alloc(4 * count, ++made),
    ]);
}

function describe(count: number): string {
  return JSON.stringify({
    asset: { version: '2.0' },
    scene: 0,
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0, COLOR_0: 1 } }] }],
    accessors: [
      { bufferView: 0, componentType: 5126, count, type: 'VEC3', min: [0, -5, 0], max: [CELLS, 5, CELLS] },
      { bufferView: 1, componentType: 5121, count, type: 'VEC4', normalized: true },
    ],
    bufferViews: [
      { buffer: 0, byteLength: 12 * count },
      { buffer: 0, byteOffset: 12 * count, byteLength: 4 * count },
    ],
    buffers: [{ byteLength: 16 * count }],
  });
}
