import type { Asset } from '@wingyard/game';
import { Mesh, MeshLambertMaterial, MeshStandardMaterial, type Object3D, type WebGLRenderer } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import type { Model } from './model.ts';
import { Retries } from './retries.ts';
import { UploadShelf } from './upload-shelf.ts';

export type { Model };

interface Entry {
  model: Model | null;
  retries: Retries;
}

interface UploadSource {
  /** Tells which compressed textures the GPU takes. */
  renderer: WebGLRenderer;
  fetchFile(assetId: string): Promise<ArrayBuffer>;
}

/**
 * Loads models, once each. The scene asks again every frame and is never called back,
 * so a model that arrives late cannot be applied to a player who has changed or gone.
 */
export class ModelLibrary {
  private readonly urls: ReadonlyMap<string, string>;
  private readonly entries = new Map<string, Entry>();
  private readonly loader = new GLTFLoader();
  private uploads: UploadShelf | null = null;

  constructor(urls: ReadonlyMap<string, string>) {
    this.urls = urls;
  }

  avatar(id: string): Model | null {
    return this.get(`avatars/${id}.glb`);
  }

  piece(id: string): Model | null {
    return this.get(`kit/${id}.glb`);
  }

  vehicle(id: string): Model | null {
    return this.get(`vehicles/${id}.glb`);
  }

  useUploads({ renderer, fetchFile }: UploadSource): void {
    this.uploads = new UploadShelf(async (assetId) => {
      const [{ parseUpload }, bytes] = await Promise.all([import('./parse-upload.ts'), fetchFile(assetId)]);
      return parseUpload(bytes, renderer);
    });
  }

  /** Already fitted by `asset.fit`. Null while it is loading, or if it failed. The nearest are loaded first. */
  upload(asset: Asset, distanceM = 0): Model | null {
    return this.uploads?.get(asset, distanceM) ?? null;
  }

  /** Frees every upload but these. */
  keepUploads(assets: ReadonlyMap<string, Asset>): void {
    this.uploads?.keep(assets);
  }

  /** Null while the model is loading, if it failed, or if there is no such model. */
  private get(path: string): Model | null {
    const url = this.urls.get(path);
    if (!url) return null;
    const entry = this.entries.get(path) ?? { model: null, retries: new Retries() };
    this.entries.set(path, entry);
    if (entry.retries.isDue) void this.load(url, entry);
    return entry.model;
  }

  private async load(url: string, entry: Entry): Promise<void> {
    entry.retries.begin();
    try {
      const { scene, animations } = await this.loader.loadAsync(url);
      scene.traverse(matchScenery);
      entry.model = { scene, animations };
    } catch (error) {
      console.warn(`Could not load ${url}, so a stand-in is drawn.`, error);
      entry.retries.fail();
    }
  }
}

/** Built-in models are matt and vertex-coloured, so the ground's cheap lighting suits them. */
function matchScenery(part: Object3D): void {
  if (!(part instanceof Mesh && part.material instanceof MeshStandardMaterial)) return;
  const { name, color, emissive, vertexColors, flatShading, side, transparent, opacity } = part.material;
  part.material = new MeshLambertMaterial({
    name,
    color,
    emissive,
    vertexColors,
    flatShading,
    side,
    transparent,
    opacity,
  });
  part.castShadow = true;
}
