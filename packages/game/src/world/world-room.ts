/** The authority over a world. It only wires the parts to the room. */
import { Refusal, type Room, type RoomRules, type RoomType, simulatedRoom } from '@wingyard/net';
import { STEP_HZ, spawnWalker, stepWalker } from '../movement/walker.ts';
import type { Physics } from '../physics/collision.ts';
import { type Sandbox, sandbox } from '../protocol/sandbox.ts';
import { arrivalPlace } from './arrival.ts';
import { People } from './people.ts';
import { setScenery } from './scenery.ts';
import type { WorldStore } from './world-store.ts';

export interface WorldRoomOptions {
  store: WorldStore;
  /** Called for each world that opens, because an instance of the engine has a fixed heap. */
  loadPhysics(): Promise<Physics>;
  /** In one world, held places included. Default 200. */
  maxPlayers?: number;
}

/** One room for each of a store's worlds, by its name. */
export function worldRoom(options: WorldRoomOptions): RoomType {
  return simulatedRoom(sandbox, {
    stepHz: STEP_HZ,
    maxPlayers: options.maxPlayers,
    create: (room) => openWorld(room, options),
  });
}

export async function openWorld(room: Room<Sandbox>, options: WorldRoomOptions): Promise<RoomRules<Sandbox>> {
  const data = await options.store.loadWorld(room.name);
  if (!data) throw new Refusal(`There is no world named ${JSON.stringify(room.name)} here.`);
  const surroundings = setScenery(room, await options.loadPhysics(), data);
  const people = new People(room);
  return {
    join(player) {
      player.state = spawnWalker(arrivalPlace(surroundings, player.id));
      people.add(player);
    },
    move: (walker, controls) => stepWalker(walker, controls, surroundings),
    step: () => people.follow(),
    drop: (player) => people.noteStatus(player),
    resume: (player) => people.noteStatus(player),
    leave: (player) => people.remove(player),
    dispose: () => surroundings.collision.dispose(),
  };
}
