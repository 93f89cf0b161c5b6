/** A world's uploaded assets. The models have passed the upload checks before they come here. */
import { fitModel } from '../kit/fit.ts';
import { type Asset, assetId, type CheckedModel, type SolidAsset } from '../protocol/asset.ts';
import type { Caller } from './access.ts';
import { Denial, quote } from './denial.ts';
import { parse, SCHEMAS } from './parse.ts';
import type { WorldLimits } from './site-context.ts';
import type { SiteParts } from './site-parts.ts';

const MEGABYTE = 1_000_000;

export class Uploads {
  private readonly parts: SiteParts;

  constructor(parts: SiteParts) {
    this.parts = parts;
  }

  /** `choices` may have `name`, `kind` and `facing`. A model that the world has as that kind already is left as it is. */
  add(caller: Caller, model: CheckedModel, choices: unknown): Promise<Asset> {
    const { queue, access, layout } = this.parts;
    return queue.run(async () => {
      await access.require('builder', caller, layout);
      const { name = 'Model', kind = 'scenery', facing = model.facing } = parseAssetChoices(choices);
      const known = layout.assets.get(assetId(model.facts.file, kind));
      if (known) return withoutMesh(known);
      return this.save({ ...model.facts, collisionMesh: model.collisionMesh, name, kind, facing }, model.glb);
    });
  }

  /** Renames or turns one. With another `kind`, it adds the same model as that kind and leaves this one be. */
  change(caller: Caller, id: string, choices: unknown): Promise<Asset> {
    const { queue, access, layout } = this.parts;
    return queue.run(async () => {
      await access.require('builder', caller, layout);
      const asset = this.existing(id);
      const { kind = asset.kind, ...changes } = parseAssetChoices(choices);
      const target = layout.assets.get(assetId(asset.file, kind)) ?? asset;
      const { name = target.name, facing = target.facing } = changes;
      return this.save({ ...target, name, kind, facing });
    });
  }

  /** For good: history cannot bring back its objects, unless the same model is uploaded again. */
  remove(caller: Caller, id: string): Promise<void> {
    const { queue, access, layout, store } = this.parts;
    return queue.run(async () => {
      await access.require('owner', caller, layout);
      const { name } = this.existing(id);
      const uses = [...layout.objects.values()].filter(({ asset }) => asset === id).length;
      if (uses > 0) throw new Denial('conflict', `${quote(name)} is still in use. Delete its objects (${uses}) first.`);
      await queue.commit(
        store.deleteAsset(layout.name, id),
        () => layout.setAsset(id, null),
        () => !layout.assets.has(id),
      );
    });
  }

  list(): Asset[] {
    return [...this.parts.layout.assets.values()].map(withoutMesh);
  }

  async readFile(id: string): Promise<Uint8Array> {
    const { layout, store } = this.parts;
    const glb = await store.readFile(layout.name, this.existing(id).file);
    if (!glb) throw unknownAsset(id);
    return glb;
  }

  private existing(id: string): SolidAsset {
    const asset = this.parts.layout.assets.get(id);
    if (!asset) throw unknownAsset(id);
    return asset;
  }

  private async save(chosen: Omit<SolidAsset, 'id' | 'fit'>, glb?: Uint8Array): Promise<Asset> {
    const { layout, queue, store, limits } = this.parts;
    const id = assetId(chosen.file, chosen.kind);
    const asset = { ...chosen, id, fit: fitModel(chosen, chosen.kind, chosen.facing) };
    if (!layout.assets.has(id)) checkAssetTotals([...layout.assets.values(), asset], limits);
    await queue.commit(
      store.saveAsset(layout.name, asset, glb),
      () => layout.setAsset(id, asset),
      () => layout.assets.get(id)?.name === asset.name && layout.assets.get(id)?.facing === asset.facing,
    );
    return withoutMesh(asset);
  }
}

export function parseAssetChoices(choices: unknown) {
  return parse('The asset', SCHEMAS.assetChoices, choices);
}

export function checkAssetTotals(assets: Asset[], { maxAssets, maxAssetBytes }: WorldLimits): void {
  if (assets.length > maxAssets) throw new Denial('limit', `A world can hold at most ${maxAssets} uploads.`);
  const sizes = new Map(assets.map(({ file, bytes }) => [file, bytes]));
  if ([...sizes.values()].reduce((sum, bytes) => sum + bytes, 0) <= maxAssetBytes) return;
  throw new Denial('limit', `A world's uploads can add up to at most ${maxAssetBytes / MEGABYTE} MB.`);
}

function withoutMesh({ collisionMesh: _, ...asset }: SolidAsset): Asset {
  return asset;
}

function unknownAsset(id: string): Denial {
  return new Denial('missing', `There is no upload ${quote(id)} in this world.`);
}
