/** Unpacks a model's numbers, whether plain, sparse, quantized, or compressed with Draco or meshopt. */
import { type Accessor, type GLTF, Logger, NodeIO } from '@gltf-transform/core';
import { EXTMeshoptCompression, KHRDracoMeshCompression } from '@gltf-transform/extensions';
import draco from 'draco3dgltf';
import { MeshoptDecoder } from 'meshoptimizer/decoder';
import { DRACO, damaged, type Gltf, type GltfView, MESHOPT, meshoptOf } from './gltf.ts';

const BUFFER_NAME = 'model.bin';

let dracoDecoder: Promise<unknown> | undefined;

/** In the order of the JSON's accessors. The declared sizes must have been checked. */
export async function decodeAccessors(json: Gltf, binary: Uint8Array): Promise<Accessor[]> {
  const io = new NodeIO().setLogger(new Logger(Logger.Verbosity.SILENT));
  const geometry = geometryOf(json, binary);
  if (geometry.meshes.length > 0) {
    dracoDecoder ??= draco.createDecoderModule();
    io.registerExtensions([KHRDracoMeshCompression]).registerDependencies({ 'draco3d.decoder': await dracoDecoder });
  }
  await MeshoptDecoder.ready;
  io.registerExtensions([EXTMeshoptCompression]).registerDependencies({ 'meshopt.decoder': MeshoptDecoder });
  try {
    const resources = { [BUFFER_NAME]: binary as Uint8Array<ArrayBuffer> };
    const document = await io.readJSON({ json: geometry as GLTF.IGLTF, resources });
    return document.getRoot().listAccessors();
  } catch (error) {
    // A decoder that has trapped is not to be trusted again.
    dracoDecoder = undefined;
    throw Object.assign(damaged('its geometry cannot be decoded'), { cause: error });
  }
}

/** The library is shown no more than it needs, so that it has no say on the rest. */
function geometryOf(json: Gltf, binary: Uint8Array) {
  const compressed = (json.meshes ?? []).flatMap((mesh) => mesh.primitives).filter((part) => part.extensions?.[DRACO]);
  const primitives = compressed.map(({ attributes, indices, extensions }) => ({ attributes, indices, extensions }));
  return {
    asset: { version: '2.0' },
    extensionsUsed: [MESHOPT, DRACO],
    buffers: [{ uri: BUFFER_NAME, byteLength: binary.length }],
    bufferViews: (json.bufferViews ?? []).map(inFirstBuffer),
    accessors: (json.accessors ?? []).map((accessor) => ({ ...accessor, extensions: undefined })),
    meshes: primitives.length > 0 ? [{ primitives }] : [],
  };
}

function inFirstBuffer(view: GltfView) {
  const compressed = meshoptOf(view);
  const extensions = compressed && { [MESHOPT]: compressed };
  return { ...view, buffer: 0, byteStride: view.byteStride || undefined, extensions };
}
