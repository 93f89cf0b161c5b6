/** The authority over a world. It only wires the parts to the room. */
import { type Player, Refusal, type Room, type RoomRules, type RoomType, simulatedRoom } from '@wingyard/net';
import { onFoot, stepPlayer } from '../movement/player.ts';
import { STEP_HZ, teleportWalker } from '../movement/walker.ts';
import type { Physics } from '../physics/collision.ts';
import { cleanName, NAME_LIMIT } from '../protocol/names.ts';
import { type Sandbox, sandbox } from '../protocol/sandbox.ts';
import type { Hold, Worlds } from '../site/worlds.ts';
import { arrivalPlace } from './arrival.ts';
import { buildingHandlers, followLayout } from './building.ts';
import { Fleet } from './fleet.ts';
import { Pads } from './pads.ts';
import { People } from './people.ts';
import { Scenery } from './scenery.ts';
import { Seats } from './seats.ts';

export interface PresenceNews {
  change: 'joined' | 'dropped' | 'resumed' | 'left';
  world: string;
  player: number;
  name: string;
}

export interface WorldRoomOptions {
  worlds: Worlds;
  /** Called for each world that opens, because an instance of the engine has a fixed heap. */
  loadPhysics(): Promise<Physics>;
  /** In one world, held places included. Default 200. */
  maxPlayers?: number;
  /** In characters. Default 24. */
  maxNameLength?: number;
  onPresence?(news: PresenceNews): void;
}

/** One room for each stored world, by its name. */
export function worldRoom(options: WorldRoomOptions): RoomType {
  return simulatedRoom(sandbox, {
    stepHz: STEP_HZ,
    maxPlayers: options.maxPlayers,
    create: (room) => openWorld(room, options),
  });
}

export async function openWorld(room: Room<Sandbox>, options: WorldRoomOptions): Promise<RoomRules<Sandbox>> {
  const hold = await options.worlds.hold(room.name);
  try {
    return rulesOf(room, hold, await options.loadPhysics(), options);
  } catch (error) {
    hold.release();
    throw error;
  }
}

function rulesOf(room: Room<Sandbox>, hold: Hold, physics: Physics, options: WorldRoomOptions): RoomRules<Sandbox> {
  const { site } = hold;
  const scenery = new Scenery(room, physics, site.layout);
  const fleet = new Fleet(room, scenery.collision);
  const seats = new Seats(fleet, scenery.collision);
  const people = new People(room, seats, options.maxNameLength ?? NAME_LIMIT);
  const pads = new Pads({ fleet, isHeld: (vehicle) => seats.isHeld(vehicle), walkers: () => people.positionsOnFoot() });
  const stopFollowing = followLayout(site.layout, room, scenery, pads);
  const tell = (change: PresenceNews['change'], { id, profile }: Player<Sandbox>) =>
    options.onPresence?.({ change, world: room.name, player: id, name: cleanName(profile.name) });

  return {
    join(player) {
      player.state = onFoot(teleportWalker(player.state.walker, arrivalPlace(scenery, player.id)));
      people.add(player);
      tell('joined', player);
    },
    move: (state, controls, _, player) => seats.afterStep(player, stepPlayer(state, controls, scenery), controls),
    step() {
      fleet.step();
      seats.clearWrecks();
      pads.step();
      people.follow();
    },
    requests: {
      ...buildingHandlers(site),
      board(player, { vehicle }) {
        seats.board(player, vehicle);
        return {};
      },
      respawn(player) {
        if (player.state.seat) throw new Refusal('Get out of this vehicle first.');
        player.state = onFoot(teleportWalker(player.state.walker, arrivalPlace(scenery, player.id)));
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
    dispose() {
      stopFollowing();
      hold.release();
      scenery.collision.dispose();
    },
  };
}
