import type { Animation, Asset } from '@wingyard/game';
import { Vector3 } from 'three';
import { fitMatrix, fittedBox } from '../fit-upload.ts';
import type { Model } from '../model.ts';
import { UploadShelf } from '../upload-shelf.ts';

/** Long enough to outlast a short ride, or a turn of the carousel. */
const KEEP_UNUSED_S = 30;

/** The uploaded avatars that a page holds. One that nobody has asked for in a while is freed. */
export class AvatarShelf {
  private readonly inUse = new Map<string, { asset: Asset; unusedS: number }>();
  private readonly shelf: UploadShelf;

  constructor(load: (asset: Asset) => Promise<Model>) {
    this.shelf = new UploadShelf(async (id) => {
      const asset = this.inUse.get(id)?.asset;
      if (!asset) throw new Error('It is no longer wanted.');
      return load(asset);
    }, refit);
  }

  /** Null while it is loading, or if it failed. */
  get(asset: Asset): Model | null {
    const entry = this.inUse.get(asset.id);
    if (entry?.asset === asset) entry.unusedS = 0;
    else this.inUse.set(asset.id, { asset, unusedS: 0 });
    return this.shelf.get(asset, 0);
  }

  age(dt: number): void {
    const countBefore = this.inUse.size;
    for (const entry of this.inUse.values()) {
      entry.unusedS += dt;
      if (entry.unusedS > KEEP_UNUSED_S) this.inUse.delete(entry.asset.id);
    }
    if (this.inUse.size === countBefore) return;
    this.shelf.keep(new Map([...this.inUse].map(([id, { asset }]) => [id, asset])));
  }
}

export function costumeOf(asset: Asset, mimed: ReadonlySet<Animation>): Model['costume'] {
  const size = fittedBox(asset).getSize(new Vector3());
  return { fit: fitMatrix(asset.fit), widthM: size.x, depthM: size.z, mimed };
}

/** The scene and its clips stay in the file's own space, so a new facing needs no new download. */
function refit(source: Model, asset: Asset): Model {
  return { ...source, costume: costumeOf(asset, source.costume?.mimed ?? new Set()) };
}
