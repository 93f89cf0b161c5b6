/** A GLB of a four-sided pyramid, 10 units wide and 10 high. */
export function pyramidGlb(): Buffer {
  const corners = [-5, 0, -5, 5, 0, -5, 5, 0, 5, -5, 0, 5, 0, 10, 0];
  const positions = Buffer.from(new Float32Array(corners).buffer);
  const indices = Buffer.from(new Uint16Array([0, 4, 1, 1, 4, 2, 2, 4, 3, 3, 4, 0, 0, 1, 2, 0, 2, 3]).buffer);
  const json = JSON.stringify({
    asset: { version: '2.0' },
    scene: 0,
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 }, indices: 1, material: 0 }] }],
    materials: [{ pbrMetallicRoughness: { baseColorFactor: [0.8, 0.5, 0.2, 1], metallicFactor: 0 } }],
    accessors: [
      { bufferView: 0, componentType: 5126, count: 5, type: 'VEC3', min: [-5, 0, -5], max: [5, 10, 5] },
      { bufferView: 1, componentType: 5123, count: 18, type: 'SCALAR' },
    ],
    bufferViews: [
      { buffer: 0, byteLength: positions.length },
      { buffer: 0, byteOffset: positions.length, byteLength: indices.length },
    ],
    buffers: [{ byteLength: positions.length + indices.length }],
  });
  const chunks = Buffer.concat([
    chunk('JSON', Buffer.from(json.padEnd(4 * Math.ceil(json.length / 4)))),
    chunk('BIN\0', Buffer.concat([positions, indices])),
  ]);
  return Buffer.concat([Buffer.from('glTF'), uint32(2), uint32(12 + chunks.length), chunks]);
}

function chunk(type: string, bytes: Buffer): Buffer {
  return Buffer.concat([uint32(bytes.length), Buffer.from(type), bytes]);
}

function uint32(value: number): Buffer {
  return Buffer.from(new Uint32Array([value]).buffer);
}
