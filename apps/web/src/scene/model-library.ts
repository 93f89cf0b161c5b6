import { type AnimationClip, Mesh, MeshLambertMaterial, MeshStandardMaterial, type Object3D } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';

const RETRY_AFTER_MS = 10_000;
const MAX_ATTEMPTS = 5;

export interface Model {
  scene: Object3D;
  animations: AnimationClip[];
}

interface Entry {
  model: Model | null;
  attempts: number;
  nextAttemptMs: number;
}

/**
 * Loads models by path, once each. The scene asks again every frame and is never called back,
 * so a model that arrives late cannot be applied to a player who has changed or gone.
 */
export class ModelLibrary {
  private readonly urls: ReadonlyMap<string, string>;
  private readonly entries = new Map<string, Entry>();
  private readonly loader = new GLTFLoader();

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

  /** Null while the model is loading, if it failed, or if there is no such model. */
  private get(path: string): Model | null {
    const url = this.urls.get(path);
    if (!url) return null;
    const entry = this.entries.get(path) ?? { model: null, attempts: 0, nextAttemptMs: 0 };
    this.entries.set(path, entry);
    if (performance.now() >= entry.nextAttemptMs) void this.load(url, entry);
    return entry.model;
  }

  private async load(url: string, entry: Entry): Promise<void> {
    entry.attempts++;
    entry.nextAttemptMs = Number.POSITIVE_INFINITY;
    try {
      const { scene, animations } = await this.loader.loadAsync(url);
      scene.traverse(matchScenery);
      entry.model = { scene, animations };
    } catch (error) {
      console.warn(`Could not load ${url}, so a stand-in is drawn.`, error);
      if (entry.attempts < MAX_ATTEMPTS) entry.nextAttemptMs = performance.now() + RETRY_AFTER_MS;
    }
  }
}

/** Built-in models are matt and vertex-coloured, so the ground's cheap lighting suits them. */
function matchScenery(part: Object3D): void {
  if (!(part instanceof Mesh && part.material instanceof MeshStandardMaterial)) return;
  const { name, color, vertexColors, flatShading, side } = part.material;
  part.material = new MeshLambertMaterial({ name, color, vertexColors, flatShading, side });
  part.castShadow = true;
}
