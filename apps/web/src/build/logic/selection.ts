/** Which objects are selected. One edit must be able to change them all. */
import { MAX_EDIT_OBJECTS } from '@wingyard/game';

export interface Chosen {
  ids: readonly string[];
  /** How many did not fit. */
  leftOut: number;
}

export function withAdded(selection: readonly string[], ids: readonly string[]): Chosen {
  const all = [...new Set([...selection, ...ids])];
  return { ids: all.slice(0, MAX_EDIT_OBJECTS), leftOut: Math.max(0, all.length - MAX_EDIT_OBJECTS) };
}

export function withToggled(selection: readonly string[], id: string): Chosen {
  if (!selection.includes(id)) return withAdded(selection, [id]);
  return { ids: selection.filter((other) => other !== id), leftOut: 0 };
}
