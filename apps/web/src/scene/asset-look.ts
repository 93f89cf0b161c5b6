import { type Asset, padKind } from '@wingyard/game';
import type { Object3D } from 'three';
import type { ModelLibrary } from './model-library.ts';
import { createVehicleBody } from './vehicle-bodies.ts';

/**
 * A fresh copy of an asset to render as a thumbnail: for a vehicle, the vehicle and not its pad. Null while it loads.
 * Its geometry and materials are shared, so do not free them.
 */
export function lookOf(library: ModelLibrary, assetId: string, uploads: ReadonlyMap<string, Asset>): Object3D | null {
  const upload = uploads.get(assetId);
  if (upload) return library.upload(upload)?.scene.clone() ?? null;
  const kind = padKind(assetId);
  if (kind !== assetId) return library.piece(assetId)?.scene.clone() ?? null;
  const model = library.vehicle(kind);
  return model && createVehicleBody({ id: 0, kind, tint: null, frozen: false }, model).root;
}
