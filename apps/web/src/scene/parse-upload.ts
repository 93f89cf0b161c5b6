/** Reads an upload's GLB. The page imports this on demand, and each decoder's WebAssembly comes when a file needs it. */
import type { WebGLRenderer } from 'three';
import { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js';
import { DRACO_GLTF_CONFIG, DRACOLoader } from 'three/addons/loaders/DRACOLoader.js';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { KTX2Loader } from 'three/addons/loaders/KTX2Loader.js';
import type { Model } from './model.ts';
import { adaptMaterials } from './upload-materials.ts';

const WORKERS_PER_DECODER = 2;

let loader: GLTFLoader | null = null;

export async function parseUpload(bytes: ArrayBuffer, renderer: WebGLRenderer): Promise<Model> {
  loader ??= createLoader(renderer);
  try {
    const { scene, animations } = await loader.parseAsync(bytes, '');
    adaptMaterials(scene);
    return { scene, animations };
  } catch (error) {
    // A decoder remembers a failed download, so the next attempt needs new ones.
    loader = null;
    throw error;
  }
}

function createLoader(renderer: WebGLRenderer): GLTFLoader {
  return new GLTFLoader()
    .setDRACOLoader(new DRACOLoader().setDecoderPath(DRACO_GLTF_CONFIG).setWorkerLimit(WORKERS_PER_DECODER))
    .setKTX2Loader(new KTX2Loader().detectSupport(renderer).setWorkerLimit(WORKERS_PER_DECODER))
    .setMeshoptDecoder(MeshoptDecoder);
}
