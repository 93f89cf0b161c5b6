/** Adds up what a model says that it will unpack to, before anything is allocated for it. */
import { DRACO, damaged, type Gltf, type GltfAccessor, itemAt, meshoptOf } from './gltf.ts';
import { checkBytes, checkCount, MODEL_LIMITS } from './upload-limits.ts';

const COMPONENT_BYTES = { 5120: 1, 5121: 1, 5122: 2, 5123: 2, 5125: 4, 5126: 4 };
const COMPONENTS = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT2: 4, MAT3: 9, MAT4: 16 };
/** Three indices for a face, or three coordinates for a point. */
const DRACO_ITEM_BYTES = 12;
const DRACO_HEADER = { method: 8, flags: 10, end: 11 };
const DRACO_METADATA_FLAG = 0x80;
const DRACO_EDGEBREAKER = 1;
const MAX_VARINT_BYTES = 5;

/** Needs the JSON alone. */
export function checkDeclaredSizes(json: Gltf): void {
  const { accessors = [], bufferViews = [] } = json;
  checkCount('The model has', accessors.length, MODEL_LIMITS.accessors, 'accessors');
  const decoded = accessors.map(
    (accessor) => (accessor.count + (accessor.sparse?.count ?? 0)) * elementBytes(accessor),
  );
  checkBytes("The model's accessors declare", sum(decoded), MODEL_LIMITS.decodedBytes);
  const unpacked = bufferViews.flatMap((view) => meshoptOf(view) ?? []).map((view) => view.count * view.byteStride);
  checkBytes("The model's meshopt data declares", sum(unpacked), MODEL_LIMITS.decodedBytes);
  for (const [index, accessor] of accessors.entries()) checkAccessorFits(json, accessor, index);
}

/** A Draco stream has counts of its own, which need not agree with the accessors. */
export function checkDracoSizes({ meshes = [] }: Gltf, views: Uint8Array[]): void {
  const primitives = meshes.flatMap((mesh) => mesh.primitives);
  const streams = primitives.flatMap((primitive) => primitive.extensions?.[DRACO]?.bufferView ?? []);
  const items = streams.map((index) => countDracoItems(itemAt(views, index, 'buffer view')));
  checkBytes("The model's Draco data declares", sum(items) * DRACO_ITEM_BYTES, MODEL_LIMITS.decodedBytes);
}

function checkAccessorFits(json: Gltf, accessor: GltfAccessor, index: number): void {
  function checkRun(place: { bufferView?: number; byteOffset?: number }, count: number, itemBytes: number): void {
    if (place.bufferView === undefined || count === 0) return;
    const view = itemAt(json.bufferViews, place.bufferView, 'buffer view');
    const compressed = meshoptOf(view);
    const available = compressed ? compressed.count * compressed.byteStride : view.byteLength;
    const needed = (place.byteOffset ?? 0) + (count - 1) * (view.byteStride || itemBytes) + itemBytes;
    if (needed > available) throw damaged(`accessor ${index} declares ${needed} bytes, and its data has ${available}`);
  }
  checkRun(accessor, accessor.count, elementBytes(accessor));
  const { sparse } = accessor;
  if (!sparse) return;
  if (sparse.count > accessor.count) throw damaged(`accessor ${index} has more sparse values than values`);
  checkRun(sparse.indices, sparse.count, COMPONENT_BYTES[sparse.indices.componentType]);
  checkRun(sparse.values, sparse.count, elementBytes(accessor));
}

/** Its faces and its points together. Counts that hide behind metadata are left to the memory cap. */
function countDracoItems(stream: Uint8Array): number {
  if (String.fromCharCode(...stream.subarray(0, 5)) !== 'DRACO') throw damaged('its Draco data has no header');
  if ((stream[DRACO_HEADER.flags] ?? 0) & DRACO_METADATA_FLAG) return 0;
  let at = DRACO_HEADER.end + (stream[DRACO_HEADER.method] === DRACO_EDGEBREAKER ? 1 : 0);
  function readVarint(): number {
    let value = 0;
    for (let place = 0; place < MAX_VARINT_BYTES; place++) {
      const byte = stream[at++] ?? 0;
      value += (byte & 0x7f) * 0x80 ** place;
      if (byte < 0x80) break;
    }
    return value;
  }
  return readVarint() + readVarint();
}

function elementBytes({ componentType, type }: GltfAccessor): number {
  return COMPONENT_BYTES[componentType] * COMPONENTS[type];
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
