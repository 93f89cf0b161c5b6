/** Where a vehicle's boxes are in the world. */
import { type Quaternion, quaternionFromEuler, rotate, rotateBack } from '../math/quaternion.ts';
import { difference, length3, offset, scaled, type Vec3 } from '../math/vector.ts';
import { type Box, VEHICLE_BODIES, type VehicleKind, type VehiclePose } from './vehicle-kinds.ts';

export interface PlacedBox extends Box {
  readonly rotation: Readonly<Quaternion>;
}

function furthestCornerM(kind: VehicleKind): number {
  const corners = VEHICLE_BODIES[kind].boxes.map(({ centre, halfSize }) => offset(halfSize, magnitudes(centre)));
  return Math.max(...corners.map(length3));
}

function magnitudes(vector: Readonly<Vec3>): Vec3 {
  return [Math.abs(vector[0]), Math.abs(vector[1]), Math.abs(vector[2])];
}

const RADIUS_M: Record<VehicleKind, number> = { car: furthestCornerM('car'), plane: furthestCornerM('plane') };

/** No part of the vehicle is further than this from its position. */
export function radiusOf({ kind, scale }: Pick<VehiclePose, 'kind' | 'scale'>): number {
  return RADIUS_M[kind] * scale;
}

export function rotationOf({ pitch, yaw, roll }: VehiclePose): Quaternion {
  return quaternionFromEuler([-pitch, yaw, roll]);
}

export function boxesOf(pose: VehiclePose, rotation: Readonly<Quaternion> = rotationOf(pose)): PlacedBox[] {
  return VEHICLE_BODIES[pose.kind].boxes.map(({ centre, halfSize }) => ({
    centre: offset(pose.position, rotate(rotation, centre), pose.scale),
    halfSize: scaled(halfSize, pose.scale),
    rotation,
  }));
}

/** How far a turned box reaches from its centre along each of the world's axes. */
export function extentOf({ halfSize, rotation }: PlacedBox): Vec3 {
  const left = magnitudes(rotate(rotation, [halfSize[0], 0, 0]));
  const up = magnitudes(rotate(rotation, [0, halfSize[1], 0]));
  const ahead = magnitudes(rotate(rotation, [0, 0, halfSize[2]]));
  return [left[0] + up[0] + ahead[0], left[1] + up[1] + ahead[1], left[2] + up[2] + ahead[2]];
}

/** The box that holds the seats, at scale 1. */
export function cabinOf(kind: VehicleKind): Box {
  return VEHICLE_BODIES[kind].boxes[0] as Box;
}

/** The middle of the cabin. */
export function centreOf(pose: VehiclePose): Vec3 {
  return offset(pose.position, rotate(rotationOf(pose), cabinOf(pose.kind).centre), pose.scale);
}

/** 0 inside it. */
export function distanceToBox(point: Readonly<Vec3>, box: PlacedBox): number {
  const local = rotateBack(box.rotation, difference(point, box.centre));
  const x = Math.max(0, Math.abs(local[0]) - box.halfSize[0]);
  const y = Math.max(0, Math.abs(local[1]) - box.halfSize[1]);
  const z = Math.max(0, Math.abs(local[2]) - box.halfSize[2]);
  return Math.sqrt(x * x + y * y + z * z);
}
