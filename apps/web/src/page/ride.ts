import { batch, signal } from '@preact/signals';
import { heightAt, SEA_LEVEL_M, type Vec3, type VehicleKind, type VehicleView, type WorldView } from '@wingyard/game';
import type { Boarding, Role } from '../input/intent.ts';
import { ownVehicle } from '../scene/own-vehicle.ts';

const REFUSAL_SHOWN_S = 3;
const KMH_PER_M_S = 3.6;

/** The ray from the camera through a point on the screen, in CSS pixels. */
export type RayAt = (x: number, y: number) => { origin: Vec3; direction: Vec3 };

export function roleIn(view: WorldView | null): Role {
  if (!view?.me || view.me.vehicle === null) return 'walker';
  const vehicle = ownVehicle(view);
  return vehicle?.driver === view.me.id ? vehicle.kind : 'passenger';
}

/** Asks for seats, and tells the interface about the vehicle that the player sits in or stands by. */
export class Ride implements Boarding {
  /** What the player sits in. */
  readonly kind = signal<VehicleKind | null>(null);
  readonly speedKmh = signal(0);
  /** Over the ground or the sea. */
  readonly altitudeM = signal(0);
  readonly canTakeWheel = signal(false);
  /** What the player could board now, and whether it already has a driver. */
  readonly offered = signal<VehicleKind | null>(null);
  readonly isOfferDriven = signal(false);
  /** Why a seat was just refused. */
  readonly refusal = signal<string | null>(null);

  private readonly rayAt: RayAt;
  private view: WorldView | null = null;
  private isAsking = false;
  private refusedForS = 0;

  constructor(rayAt: RayAt) {
    this.rayAt = rayAt;
  }

  boardAt(x: number, y: number): boolean {
    const { origin, direction } = this.rayAt(x, y);
    const vehicle = this.view?.vehicleOnRay(origin, direction) ?? null;
    void this.ask(vehicle);
    return vehicle !== null;
  }

  boardNearest(): void {
    void this.ask(this.view?.boardable ?? null);
  }

  takeWheel(): void {
    if (this.view?.canTakeWheel) void this.ask(ownVehicle(this.view));
  }

  /** Call after each frame. */
  refresh(view: WorldView | null, dt: number): void {
    this.view = view;
    this.refusedForS += dt;
    batch(this.publish);
  }

  private readonly publish = (): void => {
    const { view } = this;
    const vehicle = view && ownVehicle(view);
    const offer = view?.boardable;
    this.kind.value = vehicle?.kind ?? null;
    this.canTakeWheel.value = view?.canTakeWheel ?? false;
    this.offered.value = offer?.kind ?? null;
    this.isOfferDriven.value = Boolean(offer && offer.driver !== null);
    if (this.refusedForS > REFUSAL_SHOWN_S) this.refusal.value = null;
    if (!vehicle || !view.terrain) return;
    const { position } = vehicle;
    const groundM = Math.max(SEA_LEVEL_M, heightAt(view.terrain, position[0], position[2]));
    this.speedKmh.value = Math.round(Math.abs(vehicle.speed) * KMH_PER_M_S);
    this.altitudeM.value = Math.max(0, Math.round(position[1] - groundM));
  };

  /** One request at a time: a second would only be refused, after the first had been granted. */
  private async ask(vehicle: VehicleView | null): Promise<void> {
    const { view } = this;
    if (!view || !vehicle || this.isAsking) return;
    this.isAsking = true;
    try {
      const refusal = await view.board(vehicle.id);
      this.refusedForS = 0;
      this.refusal.value = view === this.view ? refusal : null;
    } finally {
      this.isAsking = false;
    }
  }
}
