/** The authority over a world. It only wires the parts to the room. */
import {
  type Cancel,
  type Player,
  Refusal,
  type Room,
  type RoomRules,
  type RoomType,
  simulatedRoom,
} from '@wingyard/net';
import { SEND_HZ, STEP_HZ } from '../movement/grids.ts';
import { onFoot, stepPlayer } from '../movement/player.ts';
import { teleportWalker } from '../movement/walker.ts';
import type { Physics } from '../physics/collision.ts';
import { DEFAULT_MAX_AWAKE_PROPS } from '../props/prop-rules.ts';
import { CHAT_LIMIT } from '../protocol/chat.ts';
import { cleanName, NAME_LIMIT } from '../protocol/names.ts';
import { type Sandbox, sandbox } from '../protocol/sandbox.ts';
import type { Hold, Worlds } from '../site/worlds.ts';
import type { PlayerRecord } from '../store/world-store.ts';
import { arrivalPlace } from './arrival.ts';
import { buildingHandlers, followLayout } from './building.ts';
import { Chat } from './chat.ts';
import { checkEntry, Door } from './door.ts';
import { Fleet } from './fleet.ts';
import { Ghosts, loadGhosts } from './ghosts.ts';
import type { Profile } from './identity.ts';
import { Pads } from './pads.ts';
import { People } from './people.ts';
import { Props } from './props.ts';
import { Refuges } from './safe-ground.ts';
import { Scenery } from './scenery.ts';
import { Seats } from './seats.ts';
import { Voice } from './voice.ts';

export interface PresenceNews {
  change: 'joined' | 'dropped' | 'resumed' | 'left';
  world: string;
  player: number;
  name: string;
}

export interface WorldGauges {
  vehicles: number;
  /** Of the engine's fixed heap. */
  physicsFreeBytes: number;
}

export interface WorldRoomOptions {
  worlds: Worlds;
  /** Called for each world that opens, because an instance of the engine has a fixed heap. */
  loadPhysics(): Promise<Physics>;
  /** In one world, held places included. Default 200. */
  maxPlayers?: number;
  /** In characters. Default 24. */
  maxNameLength?: number;
  /** In characters. Default 200. */
  maxChatLength?: number;
  /** In one world. Default 300. */
  maxAwakeProps?: number;
  /** May throw a Refusal. It gets the keys that everyone in the world came with, the newcomer's last. */
  checkCrowd?(keys: string[]): void;
  onPresence?(news: PresenceNews): void;
  /** Called for each world that opens, with a way to read its gauges until what it returns is called. */
  watchWorld?(name: string, read: () => WorldGauges): Cancel;
}

/** One room for each stored world, by its name. */
export function worldRoom(options: WorldRoomOptions): RoomType {
  return simulatedRoom(sandbox, {
    stepHz: STEP_HZ,
    sendHz: SEND_HZ,
    maxPlayers: options.maxPlayers,
    admit: ({ room, profile }) => admit(options.worlds, room, profile),
    create: (room) => openWorld(room, options),
  });
}

export function admit(worlds: Worlds, name: string | null, profile: Profile): Promise<void> {
  return worlds.use(name ?? '', (site) => checkEntry(site, profile));
}

interface Loaded {
  hold: Hold;
  physics: Physics;
  gone: PlayerRecord[];
}

export async function openWorld(room: Room<Sandbox>, options: WorldRoomOptions): Promise<RoomRules<Sandbox>> {
  const hold = await options.worlds.hold(room.name);
  try {
    const [physics, gone] = await Promise.all([options.loadPhysics(), loadGhosts(hold.site)]);
    return rulesOf(room, { hold, physics, gone }, options);
  } catch (error) {
    hold.release();
    throw error;
  }
}

function rulesOf(room: Room<Sandbox>, { hold, physics, gone }: Loaded, options: WorldRoomOptions): RoomRules<Sandbox> {
  const { site } = hold;
  const scenery = new Scenery(room, physics, site.layout);
  const fleet = new Fleet(room, scenery.collision);
  const seats = new Seats(fleet, scenery.collision);
  const people = new People(room, seats, site.layout, options.maxNameLength ?? NAME_LIMIT);
  const pads = new Pads({ fleet, isHeld: (vehicle) => seats.isHeld(vehicle), walkers: () => people.positionsOnFoot() });
  const props = new Props(room, scenery.collision, fleet, options.maxAwakeProps ?? DEFAULT_MAX_AWAKE_PROPS);
  const stopFollowing = followLayout(site.layout, room, { scenery, pads, props });
  const refuges = new Refuges(scenery.collision, (player: Player<Sandbox>) => seats.vehicleOf(player)?.state);
  const ghosts = new Ghosts(room, site, gone, refuges);
  const chat = new Chat(room, site.layout, options.maxChatLength ?? CHAT_LIMIT);
  const voice = new Voice(room, site.layout);
  const door = new Door(room, site);
  const stopGuarding = site.layout.watch({
    guardChanged() {
      ghosts.removeBanned();
      door.recheckAll();
    },
    linkRevoked() {
      room.broadcast('linkRevoked', {});
      door.recheckAll();
    },
  });
  const gauges = () => ({ vehicles: fleet.vehicles.size, physicsFreeBytes: physics.freeBytes() });
  const stopWatching = options.watchWorld?.(room.name, gauges);
  const tell = (change: PresenceNews['change'], { id, profile }: Player<Sandbox>) =>
    options.onPresence?.({ change, world: room.name, player: id, name: cleanName(profile.name) });

  return {
    join(player) {
      options.checkCrowd?.([...room.players.values()].map(({ profile }) => profile.key));
      const place = ghosts.placeOf(player) ?? arrivalPlace(scenery, player.id);
      player.state = onFoot(teleportWalker(player.state.walker, place));
      people.add(player);
      ghosts.arrived(player);
      void door.recheck(player);
      tell('joined', player);
    },
    moveRounds: true,
    move(state, controls, _, player) {
      const moved = stepPlayer(state, controls, scenery);
      props.follow(state, moved);
      return state.seat ? seats.afterStep(player, moved, controls) : moved;
    },
    step() {
      fleet.step();
      seats.clearWrecks();
      pads.step();
      props.step();
      people.follow();
      ghosts.step();
      voice.step();
    },
    packet: (player, bytes) => voice.receive(player, bytes),
    requests: {
      ...buildingHandlers(site),
      ...door.handlers,
      say(player, { text }) {
        chat.say(player, text);
        return {};
      },
      ignore(player, { identities }) {
        voice.ignore(player, identities);
        return {};
      },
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
      ghosts.left(player);
      seats.forget(player);
      voice.forget(player);
      people.remove(player);
      tell('left', player);
    },
    dispose() {
      stopFollowing();
      stopGuarding();
      stopWatching?.();
      hold.release();
      scenery.collision.dispose();
    },
  };
}
