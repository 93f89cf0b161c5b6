import type { Asset } from '@wingyard/game';
import { Texture } from 'three';
import { drawablesOf } from './drawable.ts';
import { fitUpload } from './fit-upload.ts';
import type { Model } from './model.ts';
import { Retries } from './retries.ts';

const MAX_LOADS_AT_ONCE = 3;

interface StoredFile {
  /** Any asset that has this file. */
  assetId: string;
  source: Model | null;
  retries: Retries;
  distanceM: number;
}

interface Fitted {
  yaw: number;
  model: Model | null;
}

/** The uploads that a page holds: each file once, and a fitted model for each asset made from it. */
export class UploadShelf {
  private readonly loadFile: (assetId: string) => Promise<Model>;
  private readonly fit: typeof tryToFit;
  private readonly files = new Map<string, StoredFile>();
  private readonly fitted = new Map<string, Fitted>();
  private readonly waiting = new Set<StoredFile>();
  private loads = 0;

  /** By default, fitting bakes the model into still geometry. */
  constructor(loadFile: (assetId: string) => Promise<Model>, fit = tryToFit) {
    this.loadFile = loadFile;
    this.fit = fit;
  }

  get(asset: Asset, distanceM: number): Model | null {
    const known = this.fitted.get(asset.id);
    // The id fixes the file and the kind, so only the facing can change.
    if (known?.yaw === asset.fit.yaw) return known.model;
    const source = this.sourceOf(asset, distanceM);
    if (!source) return null;
    if (known?.model) freeGeometry(known.model);
    const model = this.fit(source, asset);
    this.fitted.set(asset.id, { yaw: asset.fit.yaw, model });
    return model;
  }

  keep(assets: ReadonlyMap<string, Asset>): void {
    for (const [id, { model }] of this.fitted) {
      if (assets.has(id)) continue;
      if (model) freeGeometry(model);
      this.fitted.delete(id);
    }
    const hashes = new Set([...assets.values()].map(({ file }) => file));
    for (const [hash, file] of this.files) {
      if (hashes.has(hash)) continue;
      if (file.source) freeMaterials(file.source);
      this.files.delete(hash);
      this.waiting.delete(file);
    }
  }

  private sourceOf(asset: Asset, distanceM: number): Model | null {
    const file = this.files.get(asset.file) ?? { assetId: asset.id, source: null, retries: new Retries(), distanceM };
    this.files.set(asset.file, file);
    file.assetId = asset.id;
    file.distanceM = Math.min(file.distanceM, distanceM);
    if (file.retries.isDue) {
      file.retries.begin();
      this.waiting.add(file);
      // Once the frame has asked for all that it wants.
      queueMicrotask(() => this.loadNearest());
    }
    return file.source;
  }

  private async loadNearest(): Promise<void> {
    if (this.loads >= MAX_LOADS_AT_ONCE || this.waiting.size === 0) return;
    const file = [...this.waiting].reduce((nearest, each) => (each.distanceM < nearest.distanceM ? each : nearest));
    this.waiting.delete(file);
    this.loads++;
    try {
      file.source = await this.loadFile(file.assetId);
    } catch (error) {
      console.warn(`Could not load the upload ${file.assetId}, so a stand-in is drawn.`, error);
      file.retries.fail();
    }
    this.loads--;
    void this.loadNearest();
  }
}

function tryToFit({ scene, animations }: Model, asset: Asset): Model | null {
  try {
    return { scene: fitUpload(scene, asset), animations, isUpload: true };
  } catch (error) {
    console.warn(`Could not draw the upload ${asset.id}, so a stand-in is drawn.`, error);
    return null;
  }
}

function freeGeometry({ scene }: Model): void {
  for (const { geometry } of drawablesOf(scene)) geometry.dispose();
}

function freeMaterials({ scene }: Model): void {
  for (const { material } of drawablesOf(scene)) {
    for (const value of Object.values(material)) if (value instanceof Texture) value.dispose();
    material.dispose();
  }
}
