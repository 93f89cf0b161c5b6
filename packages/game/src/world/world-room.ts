/** The authority over a world. It only wires the parts to the room. */
import { type Player, Refusal, type Room, type RoomRules, type RoomType, simulatedRoom } from '@wingyard/net';
import { onFoot, stepPlayer } from '../movement/player.ts';
import { STEP_HZ, spawnWalker } from '../movement/walker.ts';
import type { Physics } from '../physics/collision.ts';
import { cleanName } from '../protocol/names.ts';
import { type Sandbox, sandbox } from '../protocol/sandbox.ts';
import { arrivalPlace } from './arrival.ts';
import { Fleet } from './fleet.ts';
import { Pads } from './pads.ts';
import { People } from './people.ts';
import { setScenery } from './scenery.ts';
import { Seats } from './seats.ts';
import type { WorldStore } from './world-store.ts';

export interface PresenceNews {
  change: 'joined' | 'dropped' | 'resumed' | 'left';
  world: string;
  player: number;
  name: string;
}

export interface WorldRoomOptions {
  store: WorldStore;
  /** Called for each world that opens, because an instance of the engine has a fixed heap. */
  loadPhysics(): Promise<Physics>;
  /** In one world, held places included. Default 200. */
  maxPlayers?: number;
  onPresence?(news: PresenceNews): void;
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
  const fleet = new Fleet(room, surroundings.collision);
  const seats = new Seats(fleet, surroundings.collision);
  const people = new People(room, seats);
  const pads = new Pads(data.objects, {
    fleet,
    isHeld: (vehicle) => seats.isHeld(vehicle),
    walkers: () => people.positionsOnFoot(),
  });
  const tell = (change: PresenceNews['change'], { id, profile }: Player<Sandbox>) =>
    options.onPresence?.({ change, world: room.name, player: id, name: cleanName(profile.name) });

  return {
    join(player) {
      player.state = onFoot(spawnWalker(arrivalPlace(surroundings, player.id)));
      people.add(player);
      tell('joined', player);
    },
    move: (state, controls, _, player) => seats.afterStep(player, stepPlayer(state, controls, surroundings), controls),
    step() {
      fleet.step();
      seats.clearWrecks();
      pads.step();
      people.follow();
    },
    requests: {
      board(player, { vehicle }) {
        seats.board(player, vehicle);
        return {};
      },
    },
    drop: (player) => tell('dropped', player),
    resume: (player) => tell('resumed', player),
    leave(player) {
      seats.forget(player);
      people.remove(player);
      tell('left', player);
    },
    dispose: () => surroundings.collision.dispose(),
  };
}
