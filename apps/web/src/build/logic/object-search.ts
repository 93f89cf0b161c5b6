import type { Vec3, WorldObject } from '@wingyard/game';
import { entryOf, matches } from './catalog.ts';
import type { Uploads } from './transform.ts';

export interface Found {
  object: WorldObject;
  distanceM: number;
}

/** The objects whose asset matches the query, or whose id is the query, the nearest first. */
export function findObjects(objects: Iterable<WorldObject>, uploads: Uploads, query: string, from: Vec3): Found[] {
  const id = query.trim();
  const verdicts = new Map<string, boolean>();
  const found: Found[] = [];
  for (const object of objects) {
    const { asset, position } = object;
    if (!verdicts.has(asset)) verdicts.set(asset, matches(entryOf(asset, uploads), query));
    if (!verdicts.get(asset) && object.id !== id) continue;
    found.push({ object, distanceM: Math.hypot(position[0] - from[0], position[1] - from[1], position[2] - from[2]) });
  }
  return found.sort((first, second) => first.distanceM - second.distanceM);
}
