import { VEHICLE_KINDS, type VehicleKind } from '../movement/vehicle-kinds.ts';

/** The vehicle that an object with this asset is a pad for, if any. An upload's id ends in its kind. */
export function padKind(asset: string): VehicleKind | null {
  return VEHICLE_KINDS.find((kind) => asset === kind || asset.endsWith(`-${kind}`)) ?? null;
}
