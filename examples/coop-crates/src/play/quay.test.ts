import { seededRandom } from '@wingyard/net/testing';
import { expect, test } from 'vitest';
import { apart, crateOf, twoPlayers } from './quay.fixture.ts';

const HEAVY = 1;

function pushHeavyCrate(pushers) {
  const scene = twoPlayers();
  scene.walk(scene.guest, [-4.05, 3]);
  scene.walk(scene.host, [-3.15, 3]);
  for (const name of pushers) scene[name].stick = [0, -1];
  scene.advance(3000);
  const crate = crateOf(scene.guest, HEAVY);
  expect(apart(crate, crateOf(scene.host, HEAVY))).toBeLessThan(0.1);
  return { ...scene, metres: 1 - crate.now.position[2], isGuests: scene.guest.quay.crates.get(crate).isMine };
}

test('a crate passes to whoever pushes it, and two push a heavy one twice as far, onto the tally', () => {
  const alone = pushHeavyCrate(['guest']);
  expect(alone.isGuests).toBe(true);
  expect(alone.metres).toBeGreaterThan(2);
  const together = pushHeavyCrate(['host', 'guest']);
  expect(together.metres).toBeGreaterThan(2 * alone.metres);
  expect(together.guest.quay.client.collections.tally.get('now')).toEqual({ round: 1, loaded: 1, total: 4 });
});

test('of two who reach for the car, one drives it', () => {
  const { host, guest, advance, walk } = twoPlayers();
  walk(host, [2.6, 5.6]);
  walk(guest, [2.6, 4]);
  for (const { quay } of [guest, host]) quay.useCar();
  advance(1000);
  expect([host, guest].map(({ quay }) => quay.sharedCar.isControlled)).toEqual([true, false]);
});

test.each([
  [1, 60],
  [2, 20],
])('after half a minute of shoving, both see the same quay: seed %d, %d frames a second', (seed, framesPerSecond) => {
  const { host, guest, advance } = twoPlayers({ seed, framesPerSecond });
  const random = seededRandom(seed);
  for (let move = 0; move < 40; move++) {
    for (const player of [host, guest]) {
      const { pieces, me } = player.quay;
      const [x, , z] = pieces[Math.floor(random() * pieces.length)].now.position;
      const heading = Math.atan2(x - me.now.position[0], z - me.now.position[2]);
      player.stick = [Math.sin(heading), Math.cos(heading)];
      if (random() < 0.4) player.quay.useCar();
    }
    advance(800);
  }
  for (const player of [host, guest]) player.stick = [0, 0];
  advance(8000);
  const gaps = host.quay.pieces.map((piece, index) => apart(piece, guest.quay.pieces[index]));
  expect(gaps.length).toBeGreaterThanOrEqual(7);
  expect(Math.max(...gaps)).toBeLessThan(0.03);
});
