import { COLLISION_LIMITS } from './collision.ts';
import type { JoltProp } from './jolt-prop.ts';
import type { Bounds } from './prop-search.ts';

/** How many props one step may find in the places that edits have emptied, and what a search costs besides. */
const SEARCH_BUDGET = 4000;
const SEARCH_COST = 20;

/** The props that ought to be awake and are not yet. Only the authority keeps them: a client is told what wakes. */
export class PropAlarms {
  readonly waiting = new Set<JoltProp>();
  #vacated: { bounds: Bounds; step: number }[] = [];

  /** An edit has taken something away from there. */
  noteVacated(bounds: Bounds, step: number): void {
    if (this.#vacated.length < COLLISION_LIMITS.bodies) this.#vacated.push({ bounds, step });
  }

  /** Works through some of those places. A prop that was placed by the same edit, or since, stays as it was placed. */
  searchVacated(propsAt: (bounds: Bounds) => JoltProp[]): void {
    for (let budget = SEARCH_BUDGET; budget > 0; budget -= SEARCH_COST) {
      const place = this.#vacated.pop();
      if (!place) return;
      const found = propsAt(place.bounds);
      budget -= found.length;
      for (const prop of found) if (prop.placedInStep < place.step) this.waiting.add(prop);
    }
  }

  clear(): void {
    this.waiting.clear();
    this.#vacated = [];
  }
}
