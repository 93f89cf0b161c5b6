/** How the world would look with edits that are not stored yet. */
import { completeObject, type Edit, type WorldObject, type WorldView } from '@wingyard/game';

/** No stored id has a colon. */
const DRAFT_ID = 'draft:';

/** By id, with null for an object that is going. */
export type Overrides = ReadonlyMap<string, WorldObject | null>;

/** Lays the edits, in order, over what is stored now. So another builder's change to another field shows through. */
export function overridesFor(edits: readonly Edit[], view: Pick<WorldView, 'objects' | 'assets'>): Overrides {
  const overrides = new Map<string, WorldObject | null>();
  for (const { place = [], update = [], remove = [] } of edits) {
    for (const given of place) {
      const id = `${DRAFT_ID}${overrides.size}`;
      overrides.set(id, completeObject(id, given, view.assets));
    }
    for (const { id, ...patch } of update) {
      const object = overrides.has(id) ? overrides.get(id) : view.objects.get(id);
      if (object) overrides.set(id, completeObject(id, { ...object, ...patch }, view.assets));
    }
    for (const id of remove) overrides.set(id, null);
  }
  return overrides;
}
