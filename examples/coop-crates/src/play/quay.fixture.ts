import { init } from '@dimforge/rapier3d-compat';
import { Harness } from '@wingyard/net/testing';
import { quayRoom } from '../net/room.ts';
import { Quay } from './quay.ts';

await init();

/** A host with no lag and a guest on `mobile`, on the virtual clock, with their crates landed. */
export function twoPlayers({ seed = 1, framesPerSecond = 60 } = {}) {
  const clock = { now: () => harness.clock.now(), after: (ms, run) => harness.clock.after(ms, run) };
  const harness = new Harness({ seed, rooms: [quayRoom(clock)] });

  function join(link) {
    const connection = harness.connection(link, { unreliable: true });
    const quay = new Quay({ ...connection, onError: (error) => errors.push(error) });
    const player = { quay, line: connection.line, stick: [0, 0], share: 0 };
    harness.everyFrame(() => {
      player.share = quay.advance(1000 / framesPerSecond, player.stick);
    }, framesPerSecond);
    return player;
  }

  function advance(ms) {
    harness.advance(ms);
    if (errors.length > 0) throw errors[0];
  }

  /** Walks in a straight line, and stops. */
  function walk(player, [x, z]) {
    for (let tries = 0; tries < 400; tries++) {
      const [atX, , atZ] = player.quay.me.now.position;
      const left = Math.hypot(x - atX, z - atZ);
      if (left < 0.15) break;
      player.stick = [(x - atX) / Math.max(left, 0.7), (z - atZ) / Math.max(left, 0.7)];
      advance(20);
    }
    player.stick = [0, 0];
  }

  const errors = [];
  const host = join(null);
  const guest = join('mobile');
  advance(2000);
  return { harness, host, guest, advance, walk };
}

/** One player's copy of the crate that was made `index`th among those that remain. */
export const crateOf = (player, index) => [...player.quay.crates.keys()][index];

export const apart = (a, b) => Math.hypot(...a.now.position.map((value, axis) => value - b.now.position[axis]));
