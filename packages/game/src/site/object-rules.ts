/** What an object or a spawn point may be in a given world, beyond having the right shape. */
import { defaultScale, longestSide } from '../kit/fit.ts';
import { padKind } from '../kit/pad-kind.ts';
import { isPieceName } from '../kit/pieces.ts';
import { MAX_VEHICLE_SCALE, MIN_VEHICLE_SCALE } from '../movement/vehicle-kinds.ts';
import { COLLISION_LIMITS } from '../physics/collision.ts';
import type { Asset } from '../protocol/asset.ts';
import type { NewObject } from '../protocol/edit.ts';
import type { Spawn, WorldObject } from '../protocol/world-object.ts';
import { halfExtentM, type Terrain } from '../terrain/terrain.ts';
import { Denial, quote } from './denial.ts';
import type { WorldLimits } from './site-context.ts';

type Uploads = ReadonlyMap<string, Asset>;

const MAX_SPAWN_HEIGHT_M = 1000;

function isKnownAsset(asset: string, uploads: Uploads): boolean {
  return isPieceName(asset) || asset === padKind(asset) || uploads.has(asset);
}

/** Fills in what was left out, with the fields in their usual order. */
export function completeObject(id: string, given: NewObject, uploads: Uploads): WorldObject {
  const { asset, position, rotation = [0, 0, 0], scale = defaultScale(uploads.get(asset)), tint, collision } = given;
  const object: WorldObject = { id, asset, position, rotation, scale };
  if (tint) object.tint = tint;
  if (collision && collision !== 'mesh') object.collision = collision;
  return object;
}

/** Throws a Denial that says what is wrong with it. */
export function checkObject({ asset, scale }: WorldObject, uploads: Uploads): void {
  const upload = uploads.get(asset);
  if (!isKnownAsset(asset, uploads)) {
    throw new Denial('invalid', `There is no asset ${quote(asset)} in this world. Upload it, or use a built-in one.`);
  }
  if (upload?.kind === 'avatar')
    throw new Denial('invalid', 'An avatar cannot be placed. Add the model as scenery too.');
  if (padKind(asset)) {
    if (scale.every((value) => value === scale[0] && value >= MIN_VEHICLE_SCALE && value <= MAX_VEHICLE_SCALE)) return;
    const range = `${MIN_VEHICLE_SCALE} to ${MAX_VEHICLE_SCALE}`;
    throw new Denial('invalid', `A vehicle's scale must be the same on every axis, from ${range}, not [${scale}].`);
  }
  const unit = upload ? longestSide(upload) : 1;
  const { minScale, maxScale } = COLLISION_LIMITS;
  if (scale.every((value) => value * unit >= minScale && value * unit <= maxScale)) return;
  const [least, most] = [minScale, maxScale].map((limit) => Number((limit / unit).toPrecision(4)));
  throw new Denial('invalid', `This asset's scale must be from ${least} to ${most} on each axis, not [${scale}].`);
}

export function checkSpawn({ position: [x, y, z] }: Spawn, terrain: Terrain): void {
  const edgeM = halfExtentM(terrain);
  if (Math.max(Math.abs(x), Math.abs(z)) < edgeM && Math.abs(y) <= MAX_SPAWN_HEIGHT_M) return;
  const bounds = `${edgeM} m of the world's middle and ${MAX_SPAWN_HEIGHT_M} m of sea level`;
  throw new Denial('invalid', `The spawn point must be within ${bounds}.`);
}

export function checkObjectCount(count: number, { maxObjects }: WorldLimits): void {
  if (count > maxObjects) throw new Denial('limit', `A world can hold at most ${maxObjects} objects.`);
}

export function checkPadCount(count: number, { maxPads }: WorldLimits): void {
  if (count > maxPads) throw new Denial('limit', `A world can hold at most ${maxPads} vehicle pads.`);
}
