/** Compares what each client holds with what the server has, once all have come to rest. */
import { isDeepStrictEqual } from 'node:util';
import type { Vec3, WorldObject } from '@wingyard/game';
import type { LightBot } from '../load/light-bot.ts';

/** Half the wire's centimetre, and a little for floating point. */
const SAME_M = 0.0051;

const placement = ({ asset, position, rotation, scale }: Omit<WorldObject, 'id' | 'tint' | 'collision'>) =>
  JSON.stringify([asset, position, rotation, scale]);

/** Each bot's `predicted` must be the exact state that the server last sent it. */
export function findDifferences(
  bots: readonly LightBot[],
  stored: WorldObject[],
): { faults: string[]; sightings: number } {
  const objects = new Map(stored.map((object) => [object.id, placement(object)]));
  const ids = bots.map(({ client }) => String(client.playerId)).sort();
  const places = new Map<number | undefined, Vec3>();
  for (const { client } of bots)
    places.set(client.collections.roster.get(String(client.playerId))?.body, client.predicted.walker.position);

  const faults: string[] = [];
  let sightings = 0;
  for (const { client } of bots) {
    const fault = (what: string) => faults.push(`Player ${client.playerId} ${what}.`);
    const { collections, entities } = client;
    const held = new Map([...collections.objects].map(([id, object]) => [id, placement(object)]));
    if (!isDeepStrictEqual(held, objects)) fault('holds other objects than are stored');
    if (!isDeepStrictEqual([...collections.roster.keys()].sort(), ids)) fault('has the wrong roster');
    if (!isDeepStrictEqual(collections.restingProps, bots[0]?.client.collections.restingProps))
      fault('has props elsewhere');
    for (const { id, latest } of entities.walker.values()) {
      const place = places.get(id);
      sightings++;
      const isThere = place?.every((value, axis) => Math.abs(value - (latest.position[axis] as number)) <= SAME_M);
      if (!isThere) fault(`sees a walker at ${latest.position}, whom the server has at ${place}`);
    }
  }
  return { faults, sightings };
}
