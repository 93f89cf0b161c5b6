/**
 * What the wire's fields cannot say of scenery: that a vector has three numbers, and that all is within the engine's
 * limits. Anyone's browser can be a host, so a client checks before it draws or collides.
 */
import { decodeCollisionMesh } from '../kit/collision-mesh.ts';
import { longestSide } from '../kit/fit.ts';
import { COLLISION_LIMITS } from '../physics/collision.ts';
import type { SolidAsset } from '../protocol/asset.ts';
import { objectFromWire, type WireObject } from '../protocol/building-fields.ts';
import { MAX_ANGLE, type Spawn, type WorldObject } from '../protocol/world-object.ts';
import { quote } from '../site/denial.ts';
import type { Terrain } from '../terrain/terrain.ts';
import { decodeTerrain } from '../terrain/terrain-codec.ts';

const { maxPositionM, minScale, maxScale } = COLLISION_LIMITS;

/** Decoding is slow, and many objects share an upload. */
const wholeMeshes = new WeakSet<Uint8Array>();

export class DamagedScenery extends Error {
  override name = 'DamagedScenery';

  constructor(subject: string, why: string) {
    super(`The host sent ${subject} that is not valid, so it is left out. ${why}`);
  }
}

function isVector(vector: readonly number[], limit = Number.MAX_VALUE): boolean {
  return vector.length === 3 && vector.every((value) => Math.abs(value) <= limit);
}

export function checkedTerrain(encoded: Uint8Array): Terrain {
  try {
    return decodeTerrain(encoded);
  } catch (error) {
    throw new DamagedScenery('ground', (error as Error).message);
  }
}

export function checkedSpawn(spawn: Spawn): Spawn {
  if (isVector(spawn.position, maxPositionM) && Math.abs(spawn.yaw) <= MAX_ANGLE) return spawn;
  throw new DamagedScenery('a spawn point', `It is at [${spawn.position}], with yaw ${spawn.yaw}.`);
}

export function checkedAsset(asset: SolidAsset): SolidAsset {
  const damaged = (why: string) => new DamagedScenery(`an upload, ${quote(asset.id)},`, why);
  if (![asset.min, asset.size, asset.fit.offset].every((vector) => isVector(vector))) {
    throw damaged('Its box lacks a number.');
  }
  try {
    if (!wholeMeshes.has(asset.collisionMesh)) decodeCollisionMesh(asset.collisionMesh);
  } catch (error) {
    throw damaged((error as Error).message);
  }
  wholeMeshes.add(asset.collisionMesh);
  return asset;
}

/** An object on a damaged upload is left out with it. */
export function checkedObject(id: string, stored: WireObject, upload: SolidAsset | undefined): WorldObject {
  const { position, rotation, scale } = stored;
  if (upload) checkedAsset(upload);
  const unit = upload?.kind === 'scenery' ? longestSide(upload) : 1;
  const isScaled = isVector(scale) && scale.every((value) => value * unit >= minScale && value * unit <= maxScale);
  if (isScaled && isVector(position, maxPositionM) && isVector(rotation, MAX_ANGLE)) return objectFromWire(id, stored);
  const placement = `Its position, rotation and scale are [${position}], [${rotation}] and [${scale}].`;
  throw new DamagedScenery(`an object, ${quote(id)},`, placement);
}
