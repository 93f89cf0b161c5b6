/** Small valid models, which between them use all of glTF that the upload checks read. */
import { createHash } from 'node:crypto';
import { joinGlb } from '../../../apps/server/src/assets/glb.ts';
import { joinBytes } from '../mutate/bytes.ts';
import { sampleKtx2 } from './ktx2.ts';

export const TETRAHEDRON = {
  positions: [0, 0, 0, 0.5, 0, 0, 0, 1, 0, 0, 0, 0.5],
  indices: [0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3],
};

const IDENTITY = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
const [BYTE, SHORT, FLOAT] = [5121, 5123, 5126];

/** Each is a buffer view, in this order. Their lengths are multiples of four. */
const DATA = {
  positions: Float32Array.from(TETRAHEDRON.positions),
  indices: Uint16Array.from(TETRAHEDRON.indices),
  joints: new Uint8Array(16),
  weights: Float32Array.from(IDENTITY),
  draco: Buffer.from('DRACO\x02\x02\x01\x01\0\0\0\x04\x04\0\0', 'latin1'),
};
const PARTS = Object.values(DATA).map((data) => new Uint8Array(data.buffer, data.byteOffset, data.byteLength));

export const BINARY = joinBytes(...PARTS);
export const SIDE_FILES = { 'data/mesh é.bin': BINARY, 'paint.ktx2': sampleKtx2({ sidePx: 8, scheme: 0 }) };

function viewOf(name: keyof typeof DATA) {
  const at = Object.keys(DATA).indexOf(name);
  return { buffer: 0, byteOffset: joinBytes(...PARTS.slice(0, at)).length, byteLength: DATA[name].byteLength };
}

const POSITIONS = { bufferView: 0, componentType: FLOAT, type: 'VEC3', count: 4 };
const INDICES = { bufferView: 1, componentType: SHORT, type: 'SCALAR', count: 12 };
const PRIMITIVE = { attributes: { POSITION: 0 }, indices: 1 };

const PLAIN = {
  asset: { version: '2.0' },
  scene: 0,
  scenes: [{ nodes: [0] }],
  nodes: [{ mesh: 0 }],
  meshes: [{ primitives: [PRIMITIVE] }],
  accessors: [POSITIONS, INDICES],
  bufferViews: [viewOf('positions'), viewOf('indices')],
  buffers: [{ byteLength: BINARY.length }],
};

const NESTED = {
  ...PLAIN,
  scenes: [{ nodes: [0] }, { nodes: [3] }],
  nodes: [
    { children: [1, 2], translation: [1, 0, 0], rotation: [0, 0, 0, 1], scale: [1, -1, 1] },
    { mesh: 0, extensions: { EXT_mesh_gpu_instancing: { attributes: { TRANSLATION: 0 } } } },
    { mesh: 0, extras: { note: 'text' } },
    { matrix: IDENTITY },
  ],
  meshes: [
    {
      primitives: [
        { ...PRIMITIVE, mode: 5 },
        { attributes: { POSITION: 2 }, mode: 1 },
      ],
    },
  ],
  accessors: [
    POSITIONS,
    INDICES,
    { ...POSITIONS, sparse: { count: 2, indices: { bufferView: 1, componentType: SHORT }, values: { bufferView: 0 } } },
  ],
  extensionsRequired: ['EXT_mesh_gpu_instancing'],
};

const SKINNED = {
  ...PLAIN,
  nodes: [{ mesh: 0, skin: 0, children: [1] }, {}],
  skins: [{ joints: [1], inverseBindMatrices: 4 }],
  meshes: [{ primitives: [{ ...PRIMITIVE, attributes: { POSITION: 0, JOINTS_0: 2, WEIGHTS_0: 3 } }] }],
  accessors: [
    POSITIONS,
    INDICES,
    { bufferView: 2, componentType: BYTE, type: 'VEC4', count: 4, normalized: false },
    { bufferView: 3, componentType: FLOAT, type: 'VEC4', count: 4, normalized: false },
    { bufferView: 3, componentType: FLOAT, type: 'MAT4', count: 1 },
  ],
  bufferViews: [{ ...viewOf('positions'), byteStride: 12 }, viewOf('indices'), viewOf('joints'), viewOf('weights')],
  animations: [{ name: 'walk' }],
  extensions: { VRM: {} },
};

const WITH_SIDE_FILES = {
  ...PLAIN,
  buffers: [{ uri: 'data/mesh%20%C3%A9.bin', byteLength: BINARY.length }],
  images: [{ uri: 'paint.ktx2', name: 'paint' }],
  textures: [{ extensions: { KHR_texture_basisu: { source: 0 } } }],
};

const WITH_DATA_URI = {
  ...PLAIN,
  buffers: [{ uri: `data:;base64,${Buffer.from(BINARY).toString('base64')}`, byteLength: BINARY.length }],
};

/** Its sizes are right, but its data is not for a decoder. */
export const COMPRESSED = {
  ...PLAIN,
  meshes: [
    { primitives: [{ ...PRIMITIVE, extensions: { KHR_draco_mesh_compression: { bufferView: 2, attributes: {} } } }] },
  ],
  bufferViews: [
    {
      buffer: 1,
      byteLength: 48,
      extensions: { EXT_meshopt_compression: { ...viewOf('positions'), count: 4, byteStride: 12 } },
    },
    viewOf('indices'),
    viewOf('draco'),
  ],
  buffers: [...PLAIN.buffers, { byteLength: 48, extensions: { EXT_meshopt_compression: { fallback: true } } }],
  extensionsUsed: ['EXT_meshopt_compression'],
};

export const MODELS = [PLAIN, NESTED, SKINNED, WITH_SIDE_FILES, WITH_DATA_URI];

export function wholeGlb(): Uint8Array {
  return joinGlb(PLAIN, BINARY);
}

/** A GLB around any text, be it JSON or not. */
export function glbAround(text: string, binary: Uint8Array): Uint8Array {
  const json = Buffer.from(text.padEnd(text.length + ((4 - (Buffer.byteLength(text) % 4)) % 4)));
  const words = (...values: number[]) => new Uint8Array(Uint32Array.from(values).buffer);
  const chunks = joinBytes(
    words(json.length),
    Buffer.from('JSON'),
    json,
    words(binary.length),
    Buffer.from('BIN\0'),
    binary,
  );
  return joinBytes(Buffer.from('glTF'), words(2, 12 + chunks.length), chunks);
}

export function sha256Of(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex');
}
