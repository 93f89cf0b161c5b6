/** Each identity's last visit, which becomes a ghost. */
import type { PlayerRecord } from '@wingyard/game';
import { put, type Reading, remove, type WorldRow, type Writing } from './tables.ts';

export function savePlayers(tx: Writing, { name }: WorldRow, players: readonly PlayerRecord[]): void {
  for (const player of players) put(tx, 'players', [name, player.identity], { world: name, player });
}

export async function listPlayers(
  tx: Reading,
  world: string,
  { since, limit }: { since: number; limit: number },
): Promise<PlayerRecord[]> {
  const recent = IDBKeyRange.bound([world, since], [world, Infinity]);
  const found: PlayerRecord[] = [];
  let cursor = await tx.objectStore('players').index('byTime').openCursor(recent, 'prev');
  while (cursor && found.length < limit) {
    found.push(cursor.value.player);
    cursor = await cursor.continue();
  }
  return found;
}

export async function forgetPlayers(tx: Writing, { name }: WorldRow, before: number): Promise<void> {
  const old = IDBKeyRange.bound([name], [name, before], false, true);
  for (const key of await tx.objectStore('players').index('byTime').getAllKeys(old)) remove(tx, 'players', key);
}
