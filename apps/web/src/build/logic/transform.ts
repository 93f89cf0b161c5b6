/** Moving, turning and resizing objects, one or many. Each function returns new objects. */
import {
  type Asset,
  COLLISION_LIMITS,
  longestSide,
  MAX_VEHICLE_SCALE,
  MIN_VEHICLE_SCALE,
  type ObjectPatch,
  padKind,
  type Vec3,
  type WorldObject,
} from '@wingyard/game';
import { Box3, Euler, MathUtils, Matrix4, Quaternion, Vector3 } from 'three';
import { roundAngle, roundLength, roundScale } from './numbers.ts';

export type Axis = 0 | 1 | 2;
export type Uploads = ReadonlyMap<string, Asset>;

export const AXES: readonly Axis[] = [0, 1, 2];
export const UP: Axis = 1;

/** Keeps a rounded scale inside the authority's limits. */
const LIMIT_MARGIN = 1.0001;

export function mapVector(vector: Readonly<Vec3>, change: (value: number, axis: Axis) => number): Vec3 {
  return [change(vector[0], 0), change(vector[1], 1), change(vector[2], 2)];
}

export function isPad({ asset }: Pick<WorldObject, 'asset'>): boolean {
  return padKind(asset) !== null;
}

export function orientationOf({ rotation }: Pick<WorldObject, 'rotation'>): Quaternion {
  return new Quaternion().setFromEuler(new Euler(...rotation, 'YXZ'));
}

export function matrixOf(object: Omit<WorldObject, 'id'>): Matrix4 {
  return new Matrix4().compose(new Vector3(...object.position), orientationOf(object), new Vector3(...object.scale));
}

/** What a group turns and grows about: the middle of its origins, at the height of the lowest. */
export function pivotOf(objects: readonly WorldObject[]): Vec3 {
  const box = new Box3().setFromPoints(objects.map(({ position }) => new Vector3(...position)));
  return box.getCenter(new Vector3()).setY(box.min.y).toArray();
}

export function moved(objects: readonly WorldObject[], by: Readonly<Vec3>): WorldObject[] {
  return objects.map((object) => at(object, new Vector3(...object.position).add(new Vector3(...by))));
}

/** About a world axis through the group's pivot. A pad stays level. */
export function turned(objects: readonly WorldObject[], axis: Axis, angle: number): WorldObject[] {
  if (angle === 0) return [...objects];
  const pivot = new Vector3(...pivotOf(objects));
  const turn = new Quaternion().setFromAxisAngle(new Vector3().setComponent(axis, 1), angle);
  return objects.map((object) => {
    const position = new Vector3(...object.position).sub(pivot).applyQuaternion(turn).add(pivot);
    const [pitch, yaw, roll] = object.rotation;
    if (axis === UP) return { ...at(object, position), rotation: [pitch, roundAngle(yaw + angle), roll] };
    if (isPad(object)) return at(object, position);
    const { x, y, z } = new Euler().setFromQuaternion(orientationOf(object).premultiply(turn), 'YXZ');
    return { ...at(object, position), rotation: mapVector([x, y, z], roundAngle) };
  });
}

export function scaleRange(asset: string, uploads: Uploads): [least: number, most: number] {
  if (padKind(asset)) return [MIN_VEHICLE_SCALE, MAX_VEHICLE_SCALE];
  const upload = uploads.get(asset);
  const { minScale, maxScale } = COLLISION_LIMITS;
  if (!upload) return [minScale, maxScale];
  return [(minScale / longestSide(upload)) * LIMIT_MARGIN, maxScale / longestSide(upload) / LIMIT_MARGIN];
}

/**
 * Along one of the object's own axes, or with null all round. A group and a pad always grow all round.
 * It stops where the first object reaches its limit, so that proportions hold.
 */
export function resized(objects: readonly WorldObject[], axis: Axis | null, by: number, uploads: Uploads) {
  const isUniform = axis === null || objects.length > 1 || objects.some(isPad);
  const axes = isUniform ? AXES : [axis];
  let factor = by;
  for (const { asset, scale } of objects) {
    const [least, most] = scaleRange(asset, uploads);
    for (const each of axes) factor = MathUtils.clamp(factor, least / scale[each], most / scale[each]);
  }
  if (factor === 1) return [...objects];
  const pivot = new Vector3(...pivotOf(objects));
  return objects.map((object): WorldObject => {
    const position = new Vector3(...object.position).sub(pivot).multiplyScalar(factor).add(pivot);
    const scale = mapVector(object.scale, (value, each) => (axes.includes(each) ? roundScale(value * factor) : value));
    return { ...at(object, position), scale };
  });
}

/** Only the fields that differ, so that what another builder changes meanwhile is kept. */
export function patchesBetween(before: readonly WorldObject[], after: readonly WorldObject[]): ObjectPatch[] {
  return after.flatMap((object, index) => {
    const old = before[index] ?? object;
    const patch: ObjectPatch = { id: object.id };
    for (const field of ['position', 'rotation', 'scale'] as const) {
      if (AXES.some((axis) => object[field][axis] !== old[field][axis])) patch[field] = object[field];
    }
    if (object.tint !== old.tint) patch.tint = object.tint ?? null;
    if (object.collision !== old.collision) patch.collision = object.collision ?? 'mesh';
    return Object.keys(patch).length > 1 ? [patch] : [];
  });
}

/** A coordinate that has not moved keeps its exact value. */
function at(object: WorldObject, position: Vector3): WorldObject {
  const limitM = COLLISION_LIMITS.maxPositionM;
  const place = (old: number, axis: Axis) => {
    const wanted = roundLength(MathUtils.clamp(position.getComponent(axis), -limitM, limitM));
    return wanted === roundLength(old) ? old : wanted;
  };
  return { ...object, position: mapVector(object.position, place) };
}
