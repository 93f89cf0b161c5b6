/** Reads an upload's GLB. The page imports this on demand, and each decoder's WebAssembly comes when a file needs it. */
import type { WebGLRenderer } from 'three';
import { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js';
import { DRACO_GLTF_CONFIG, DRACOLoader } from 'three/addons/loaders/DRACOLoader.js';
import { type GLTF, GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { Transcoder } from './transcoder.ts';
import { adaptMaterials } from './upload-materials.ts';

const WORKERS_PER_DECODER = 2;

interface Decoders {
  draco: DRACOLoader;
  ktx2: Transcoder;
  /** Files that they are reading now. */
  jobs: number;
}

let current: Decoders | null = null;

export async function parseUpload(bytes: ArrayBuffer, renderer: WebGLRenderer): Promise<GLTF> {
  current ??= createDecoders(renderer);
  const decoders = current;
  const { draco, ktx2 } = decoders;
  const loader = new GLTFLoader().setDRACOLoader(draco).setKTX2Loader(ktx2).setMeshoptDecoder(MeshoptDecoder);
  decoders.jobs++;
  try {
    const gltf = await loader.parseAsync(bytes, '');
    adaptMaterials(gltf.scene);
    return gltf;
  } catch (error) {
    // A decoder remembers a failed download, so the next attempt needs new ones.
    if (current === decoders) current = null;
    throw error;
  } finally {
    decoders.jobs--;
    if (decoders.jobs === 0 && decoders !== current) for (const decoder of [draco, ktx2]) decoder.dispose();
  }
}

function createDecoders(renderer: WebGLRenderer): Decoders {
  return {
    draco: new DRACOLoader().setDecoderPath(DRACO_GLTF_CONFIG).setWorkerLimit(WORKERS_PER_DECODER),
    ktx2: new Transcoder().detectSupport(renderer).setWorkerLimit(WORKERS_PER_DECODER),
    jobs: 0,
  };
}
