/** Everything that can be placed: the kit, the vehicles and a world's uploads. */
import { KIT, KIT_GROUPS } from '@wingyard/art/catalog';
import { defaultScale, type Vec3 } from '@wingyard/game';
import type { Uploads } from './transform.ts';

export const GROUPS = [...KIT_GROUPS, 'Vehicles', 'Uploads'] as const;

export type Group = (typeof GROUPS)[number];

export interface Entry {
  id: string;
  label: string;
  group: Group;
}

const BUILT_IN: readonly Entry[] = [
  ...KIT,
  { id: 'car', label: 'Car', group: 'Vehicles' },
  { id: 'plane', label: 'Plane', group: 'Vehicles' },
];
const BUILT_IN_BY_ID = new Map(BUILT_IN.map((entry) => [entry.id, entry]));
/** The runway's model is 1 m square, with a pattern drawn for this size. */
const RUNWAY_SCALE: Vec3 = [24, 1, 280];

export function entryOf(id: string, uploads: Uploads): Entry {
  const upload = uploads.get(id);
  if (!upload) return BUILT_IN_BY_ID.get(id) ?? { id, label: id, group: 'Things' };
  return { id, label: upload.kind === 'scenery' ? upload.name : `${upload.name} (${upload.kind})`, group: 'Uploads' };
}

export function scaleWhenPlaced(id: string, uploads: Uploads): Vec3 {
  return id === 'runway' ? [...RUNWAY_SCALE] : defaultScale(uploads.get(id));
}

export function makesPad(id: string, uploads: Uploads): boolean {
  const kind = uploads.get(id)?.kind ?? id;
  return kind === 'car' || kind === 'plane';
}

/** Uploads come first, the newest at the top. */
export function allEntries(uploads: Uploads): Entry[] {
  return [...[...uploads.keys()].reverse().map((id) => entryOf(id, uploads)), ...BUILT_IN];
}

/** Whether every word of the query is in the entry's label or group, whatever the case and accents. */
export function matches({ label, group }: Entry, query: string): boolean {
  const text = fold(`${label} ${group}`);
  const words = fold(query).split(/\s+/);
  return words.every((word) => text.includes(word));
}

function fold(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}
