import type { Vec3 } from '../math/vector.ts';

/** Past this many, all are forgotten. */
const MAX_PLACES = 4096;

/** Where a walker has been found to stand still, among objects that have not changed since. */
export class RestingPlaces {
  /** By x alone: two walkers seldom share it, and then only have their moves worked out again. */
  readonly #places = new Map<number, { y: number; z: number; footingY: number }>();

  /** Undefined if it is not known. */
  footingAt(position: Readonly<Vec3>): number | undefined {
    const place = this.#places.get(position[0]);
    return place?.y === position[1] && place.z === position[2] ? place.footingY : undefined;
  }

  add([x, y, z]: Readonly<Vec3>, footingY: number): void {
    if (this.#places.size >= MAX_PLACES) this.clear();
    this.#places.set(x, { y, z, footingY });
  }

  clear(): void {
    this.#places.clear();
  }
}
