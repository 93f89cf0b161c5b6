/** Compares what each client holds with what the server has, once all have come to rest. */
import { isDeepStrictEqual } from 'node:util';
import { sandbox, type Vec3, type WorldObject } from '@wingyard/game';
import type { LightBot } from '../load/light-bot.ts';
import { apart } from '../load/places.ts';

/** Half the wire's centimetre, and a little for floating point. */
const SAME_M = 0.0051;
/** Nearer than this to the edge of a view, an entity may be seen or not. */
const EDGE_M = 0.1;
const KINDS = ['walker', 'car', 'plane'] as const;

type Client = LightBot['client'];
type Kind = (typeof KINDS)[number];
/** By entity id. */
type Places = Map<number, Readonly<Vec3>>;

const placement = ({ asset, position, rotation, scale }: Omit<WorldObject, 'id' | 'tint' | 'collision'>) =>
  JSON.stringify([asset, position, rotation, scale]);

/**
 * Each bot's `predicted` must be the exact state that the server last sent it. That gives the server's walkers. It does
 * not tell where its vehicles and props are except through the clients, so those must agree with each other.
 */
export function findDifferences(
  bots: readonly LightBot[],
  stored: WorldObject[],
): { faults: string[]; sightings: number } {
  const clients = bots.map(({ client }) => client);
  const objects = new Map(stored.map((object) => [object.id, placement(object)]));
  const ids = clients.map(({ playerId }) => String(playerId)).sort();
  const places = {
    walker: walkerPlaces(clients),
    car: seenPlaces(clients, 'car'),
    plane: seenPlaces(clients, 'plane'),
  };

  const faults: string[] = [];
  let sightings = 0;
  for (const client of clients) {
    const fault = (what: string) => faults.push(`Player ${client.playerId} ${what}.`);
    const { collections } = client;
    const held = new Map([...collections.objects].map(([id, object]) => [id, placement(object)]));
    if (!isDeepStrictEqual(held, objects)) fault('holds other objects than are stored');
    if (!isDeepStrictEqual([...collections.roster.keys()].sort(), ids)) fault('has the wrong roster');
    if (!isDeepStrictEqual(collections.restingProps, clients[0]?.collections.restingProps))
      fault('has props elsewhere');
    for (const kind of KINDS) {
      sightings += client.entities[kind].size;
      checkView(client, kind, places[kind], fault);
    }
  }
  return { faults, sightings };
}

function walkerPlaces(clients: Client[]): Places {
  const bodyOf = ({ collections, playerId }: Client) => collections.roster.get(String(playerId))?.body ?? 0;
  return new Map(clients.map((client) => [bodyOf(client), client.predicted.walker.position]));
}

function seenPlaces(clients: Client[], kind: Kind): Places {
  const seen = clients.flatMap(({ entities }) => [...entities[kind].values()]);
  return new Map(seen.map(({ id, latest }) => [id, latest.position]));
}

function checkView(client: Client, kind: Kind, places: Places, fault: (what: string) => void): void {
  const seen = client.entities[kind];
  for (const { id, latest } of seen.values()) {
    const place = places.get(id);
    const isThere = place?.every((value, axis) => Math.abs(value - (latest.position[axis] as number)) <= SAME_M);
    if (!isThere) fault(`sees a ${kind} at ${latest.position}, which is at ${place}`);
  }
  const withinM = sandbox.entities[kind].viewRadius - EDGE_M;
  for (const [id, place] of places)
    if (!seen.has(id) && apart(place, client.predicted.walker.position) < withinM)
      fault(`does not see the ${kind} at ${place}`);
}
