/** The server's worlds, and their addresses. */
import { signal } from '@preact/signals';
import type { ServerApi } from './server-api.ts';

export interface ListedWorld {
  name: string;
  players: number;
}

/** Rises when this page has added or deleted a world, so that every list of them loads again. */
export const directoryRevision = signal(0);

/** This world first, then the busiest, then by name. */
export async function listWorlds(api: ServerApi): Promise<ListedWorld[]> {
  const worlds = await api.json<ListedWorld[]>('GET', '/api/worlds');
  const isCurrent = ({ name }: ListedWorld) => Number(name === api.world);
  return worlds.sort(
    (first, second) =>
      isCurrent(second) - isCurrent(first) ||
      second.players - first.players ||
      first.name.localeCompare(second.name, undefined, { numeric: true }),
  );
}

export function worldPath(name: string): string {
  return `/w/${encodeURIComponent(name)}`;
}

/** Keeps the options that are about this device, and not about this world. */
export function worldAddress(name: string, search: string): string {
  const quality = new URLSearchParams(search).get('quality');
  return worldPath(name) + (quality ? `?${new URLSearchParams({ quality })}` : '');
}
