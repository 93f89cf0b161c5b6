import type { PlayerRecord } from '@wingyard/game';
import { exactJson } from '../exact-json.ts';
import { asKey, type Database } from '../tables.ts';
import { existingWorldId, worldId } from './world-id.ts';

export async function savePlayers(db: Database, name: string, players: readonly PlayerRecord[]): Promise<void> {
  const world = await existingWorldId(db, name);
  // One statement cannot change a row twice.
  const latest = new Map(players.map((player) => [asKey(player.identity), player]));
  const rows = [...latest].map(([identity, player]) => ({
    world,
    identity,
    seen_at: player.seenAt,
    player: exactJson(player),
  }));
  await db
    .insertInto('players')
    .values(rows)
    .onConflict((row) =>
      row
        .columns(['world', 'identity'])
        .doUpdateSet(({ ref }) => ({ seen_at: ref('excluded.seen_at'), player: ref('excluded.player') })),
    )
    .execute();
}

export async function listPlayers(
  db: Database,
  name: string,
  { since, limit }: { since: number; limit: number },
): Promise<PlayerRecord[]> {
  const rows = await db
    .selectFrom('players')
    .select('player')
    .where('world', '=', worldId(db, name))
    .where('seen_at', '>=', since)
    .orderBy('seen_at', 'desc')
    .limit(limit)
    .execute();
  return rows.map(({ player }) => JSON.parse(player));
}

export async function forgetPlayers(db: Database, name: string, before: number): Promise<void> {
  const world = await existingWorldId(db, name);
  await db.deleteFrom('players').where('world', '=', world).where('seen_at', '<', before).execute();
}
