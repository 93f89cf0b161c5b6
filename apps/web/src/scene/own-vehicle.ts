import type { VehicleView, WorldView } from '@wingyard/game';

/** The vehicle that the player sits in, in either seat. */
export function ownVehicle({ me, vehicles }: WorldView): VehicleView | null {
  return me && me.vehicle !== null ? (vehicles.get(me.vehicle) ?? null) : null;
}
