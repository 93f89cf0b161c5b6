import { AVATARS, DEFAULT_AVATAR } from '@wingyard/art/catalog';
import type { Asset, VehicleKind } from '@wingyard/game';
import { Mesh, MeshLambertMaterial, MeshStandardMaterial, type Object3D, type WebGLRenderer } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { AvatarShelf } from './avatars/avatar-shelf.ts';
import type { Model } from './model.ts';
import { ModelPacks } from './model-packs.ts';
import { Retries } from './retries.ts';
import { UploadShelf } from './upload-shelf.ts';

export type { Model };

/** Made once, because every figure asks in every frame. */
const AVATAR_PATHS = new Map(AVATARS.map(({ id }) => [id, avatarPath(id)]));
const DEFAULT_AVATAR_PATH = avatarPath(DEFAULT_AVATAR);
const VEHICLE_PATHS: Record<VehicleKind, string> = { car: 'vehicles/car.glb', plane: 'vehicles/plane.glb' };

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
  private readonly packs = new ModelPacks();
  private uploads: UploadShelf | null = null;
  private avatars: AvatarShelf | null = null;

  constructor(urls: ReadonlyMap<string, string>) {
    this.urls = urls;
  }

  /** A built-in avatar, or one of these uploads. Any other id gives the default one. Ask every frame, or it is freed. */
  avatar(id: string, uploads: ReadonlyMap<string, Asset>): Model | null {
    const upload = uploads.get(id);
    if (upload?.kind === 'avatar') return this.avatars?.get(upload) ?? null;
    return this.get(AVATAR_PATHS.get(id) ?? DEFAULT_AVATAR_PATH);
  }

  piece(id: string): Model | null {
    return this.get(`kit/${id}.glb`);
  }

  /** Starts on the kit and the vehicles, so that a world need not open with stand-ins. */
  loadAhead(): void {
    for (const path of this.urls.keys()) if (/^(kit|vehicles)\//.test(path)) this.get(path);
  }

  vehicle(kind: VehicleKind): Model | null {
    return this.get(VEHICLE_PATHS[kind]);
  }

  useUploads({ renderer, fetchFile }: UploadSource): void {
    this.uploads = new UploadShelf(async (assetId) => {
      const [{ parseUpload }, bytes] = await Promise.all([import('./parse-upload.ts'), fetchFile(assetId)]);
      const { scene, animations } = await parseUpload(bytes, renderer);
      return { scene, animations };
    });
    const loadBuiltIn = () => this.loader.loadAsync(this.urls.get(DEFAULT_AVATAR_PATH) ?? '');
    this.avatars = new AvatarShelf(async (asset) => {
      const [{ parseAvatar }, bytes] = await Promise.all([import('./avatars/parse-avatar.ts'), fetchFile(asset.id)]);
      return parseAvatar(bytes, asset, renderer, loadBuiltIn);
    });
  }

  /** Call once a frame, after drawing. */
  freeUnusedAvatars(dt: number): void {
    this.avatars?.age(dt);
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
      const packed = await this.packs.bytesAt(url);
      const { scene, animations } = await (packed ? this.loader.parseAsync(packed, '') : this.loader.loadAsync(url));
      scene.traverse(matchScenery);
      entry.model = { scene, animations };
    } catch (error) {
      console.warn(`Could not load ${url}, so a stand-in is drawn.`, error);
      entry.retries.fail();
    }
  }
}

function avatarPath(id: string): string {
  return `avatars/${id}.glb`;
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
