import { expect, test } from 'vitest';
import { loopback, loopbackPair } from '../link/loopback.ts';
import { arenaScene, labelsSeenBy } from '../testing/arena.fixture.ts';
import { servePort } from './serve-port.ts';
import { WorkerDoor } from './worker-door.ts';

/** A page's and a worker's ports. As with real ones, a post that finds no listener is lost. */
function ports(clock) {
  const listeners = [[], []];
  return [0, 1].map((side) => ({
    addEventListener: (_, listener) => listeners[side].push(listener),
    postMessage(post) {
      const data = structuredClone(post);
      clock.after(0, () => {
        for (const listener of listeners[1 - side]) listener({ data });
      });
    },
  }));
}

test('a worker that takes long to start gets its player once, and posts of the game pass by', () => {
  const arena = arenaScene();
  const [page, worker] = ports(arena.clock);
  let readies = 0;
  const door = new WorkerDoor(page, arena.clock, () => readies++);
  const ada = arena.connect('Ada', { connect: loopback(door, arena.clock) });
  arena.advance(12);
  const accepted = [];
  servePort(worker, { accept: (link) => accepted.push(link) && arena.harness.host.accept(link) });
  for (const post of [null, 'text', { id: 1 }]) for (const port of [page, worker]) port.postMessage(post);
  arena.advance(2);
  expect([labelsSeenBy(ada), accepted.length, readies]).toEqual([['Ada'], 1, 1]);
});

test("a worker that started first is found, and sees how much a guest's link still holds", () => {
  const { clock } = arenaScene();
  const [page, worker] = ports(clock);
  const links = [];
  servePort(worker, { accept: (link) => links.push(link) });
  clock.advance(100);
  const [guest] = loopbackPair(clock);
  new WorkerDoor(page, clock, () => {}).accept(guest);
  clock.advance(100);
  guest.bufferedBytes += 40_000;
  links[0].send(new Uint8Array(10));
  clock.advance(100);
  expect(links[0].bufferedBytes).toBe(40_000);
  guest.bufferedBytes -= 40_000;
  clock.advance(100);
  expect([links[0].bufferedBytes, clock.pendingTimers]).toEqual([0, 0]);
});
