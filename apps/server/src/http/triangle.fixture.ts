/** The text of a self-contained `.gltf` with one triangle. Each width gives another file. */
export function triangleGltf(width = 1) {
  const corners = Buffer.from(new Float32Array([0, 0, 0, width, 0, 0, 0, 1, 1]).buffer);
  const uri = `data:application/octet-stream;base64,${corners.toString('base64')}`;
  return JSON.stringify({
    asset: { version: '2.0' },
    scene: 0,
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
    accessors: [{ bufferView: 0, componentType: 5126, count: 3, type: 'VEC3', min: [0, 0, 0], max: [width, 1, 1] }],
    bufferViews: [{ buffer: 0, byteLength: corners.length }],
    buffers: [{ byteLength: corners.length, uri }],
  });
}
