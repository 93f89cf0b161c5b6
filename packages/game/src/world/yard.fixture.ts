/** A flat world with pads, and the things that tests do to its players. */
import { flatTerrain } from '../terrain/terrain.ts';
import { worldScene } from './world.fixture.ts';

export const GROUND = 2;

export function thing(asset, [x, z], scale = [1, 1, 1]) {
  return { id: `${asset} ${x} ${z}`, asset, position: [x, GROUND, z], rotation: [0, 0, 0], scale };
}

export async function yardScene(objects, options = {}) {
  const terrain = options.terrain ?? flatTerrain({ heightM: GROUND, samples: 129, cellM: 24 });
  const scene = await worldScene({
    ...options,
    data: { terrain, spawn: { position: [0, GROUND, 0], yaw: 0 }, objects },
  });
  const hostPlayer = (player) => scene.room.players.get(player.view.me.id);

  return Object.assign(scene, {
    stateOf: (player) => hostPlayer(player).state,

    /** Moves a walker at once. */
    place(player, [x, z], { y = GROUND, ...changes } = {}) {
      const { state } = hostPlayer(player);
      const walker = { ...state.walker, position: [x, y, z], teleports: state.walker.teleports + 1, ...changes };
      hostPlayer(player).state = { ...state, walker };
    },

    /** Moves a driver's vehicle at once. */
    carry(player, [x, z], { y = GROUND, ...changes } = {}) {
      const { state } = hostPlayer(player);
      const vehicle = { ...state.vehicle, position: [x, y, z], teleports: state.vehicle.teleports + 1, ...changes };
      hostPlayer(player).state = { ...state, vehicle };
      scene.advance(0.3);
    },

    /** Gives the refusal, or null. */
    async board(player, vehicle = player.view.boardable) {
      const answer = player.view.board(vehicle.id);
      scene.advance(0.5);
      return answer;
    },

    press(player, press) {
      const { steer } = player;
      player.steer = () => {
        player.steer = steer;
        return { ...steer(), [press]: true };
      };
    },

    exit(player) {
      scene.press(player, 'exit');
      scene.advance(0.5);
    },
  });
}

export const vehiclesOf = (player) => [...player.view.vehicles.values()];
export const vehicleOf = (player) => player.view.vehicles.get(player.view.me.vehicle);
export const seenBy = (watcher, player) => watcher.view.players.get(player.view.me.id);
