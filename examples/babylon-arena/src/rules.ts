/** The server's netcode: it turns the library's callbacks into calls on one room's match. */
import { type Player, type Random, type Room, type RoomRules, simulatedRoom } from '@wingyard/net';
import { Drones } from './drones.ts';
import { type Arena, game, MAX_PLAYERS, STEP_HZ } from './game.ts';
import { Match } from './match.ts';
import { move } from './move.ts';

const MAX_ROUND_SECONDS = 3600;

interface ArenaOptions {
  roundSeconds?: number;
  hasDrones?: boolean;
  random?: Random;
}

export function arenaRooms({ roundSeconds = 60, hasDrones = true, random = Math.random }: ArenaOptions = {}) {
  if (!(Number.isInteger(roundSeconds) && roundSeconds >= 1 && roundSeconds <= MAX_ROUND_SECONDS)) {
    throw new RangeError(
      `A round lasts a whole number of seconds from 1 to ${MAX_ROUND_SECONDS}, not ${roundSeconds}.`,
    );
  }
  return simulatedRoom(game, {
    // Matchmaking: a client that names no room gets one with a free slot, or else a new one.
    maxPlayers: MAX_PLAYERS,
    stepHz: STEP_HZ,
    create: (room) => rules(room, new Match(room, roundSeconds, random), hasDrones),
  });
}

function rules(room: Room<Arena>, match: Match, hasDrones: boolean): RoomRules<Arena> {
  const drones = new Drones(match);
  const keyOf = (player: Player<Arena>) => String(player.id);
  return {
    join(player) {
      drones.leave();
      match.add(keyOf(player), player, player.profile.name.trim());
      // The first two players start level. Later ones join the round that is running.
      if (match.racers.size <= 2) match.startRound();
    },
    // A dropped player keeps their slot, craft and score for 45 s.
    drop: (player) => match.scores.update(keyOf(player), { isAway: true }),
    resume: (player) => match.scores.update(keyOf(player), { isAway: false }),
    leave: (player) => match.remove(keyOf(player)),
    move,
    step() {
      if (hasDrones && room.players.size === 1) drones.step();
      match.step();
    },
  };
}
