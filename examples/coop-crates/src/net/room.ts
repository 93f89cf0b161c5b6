/** The room's rules. They simulate nothing: they read where each crate's owner says that it is. */
import { type Clock, type OwnedEntity, type OwnedRoom, ownedRoom, systemClock } from '@wingyard/net';
import { CRATE_DROPS, isOnZone, isSunk, type Point, walkerStart } from '../play/layout.ts';
import { game, MAX_PLAYERS } from './game.ts';

const COUNT_EVERY_MS = 200;
const CHEER_MS = 3000;
const CRATES_IN_FIRST_ROUND = 4;

type Room = OwnedRoom<typeof game>;

export function quayRoom(clock: Clock = systemClock) {
  return ownedRoom(game, {
    scene: ['car'],
    maxPlayers: MAX_PLAYERS,
    create: (room) => ({
      join(player) {
        const colour = (player.id - 1) % MAX_PLAYERS;
        room.spawnCharacter(player, 'walker', { position: walkerStart(colour), colour });
      },
      allowSpawn: () => false,
      allowRemove: () => false,
      dispose: playRounds(room, clock),
    }),
  });
}

/** Gives a function that stops it. */
function playRounds(room: Room, clock: Clock): () => void {
  let round = 0;
  let crates: (OwnedEntity<typeof game> | null)[] = [];
  let cancel = () => {};

  function startRound() {
    round++;
    for (const crate of crates) crate?.remove();
    crates = CRATE_DROPS.slice(0, CRATES_IN_FIRST_ROUND + round - 1).map((drop) => room.spawn('crate', drop));
    count();
  }

  function count() {
    crates.forEach((crate, index) => {
      if (!isFound(crate, isSunk)) return;
      crate?.remove();
      crates[index] = room.spawn('crate', CRATE_DROPS[index]);
    });
    const loaded = crates.filter((crate) => isFound(crate, isOnZone)).length;
    const told = room.collections.tally.get('now');
    if (told?.loaded !== loaded || told.round !== round) {
      room.collections.tally.set('now', { round, loaded, total: crates.length });
    }
    cancel = loaded === crates.length ? clock.after(CHEER_MS, startRound) : clock.after(COUNT_EVERY_MS, count);
  }

  startRound();
  return () => cancel();
}

/** A state is whatever JSON its owner sent, and null until they have sent one. */
function isFound(crate: { state: unknown } | null, isThere: (position: Point) => boolean): boolean {
  const position = (crate?.state as { position?: unknown } | null)?.position;
  return Array.isArray(position) && position.every(Number.isFinite) && isThere(position as Point);
}
