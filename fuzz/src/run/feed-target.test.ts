import { defineGame, joinRoom, simulatedRoom } from '@wingyard/net';
import { expect, test } from 'vitest';
import { verdictOf } from '../target.ts';
import { roomTarget } from '../wire/room-target.ts';
import { feed } from './feed.fixture.ts';

const targetOf = (read) => ({
  open: () => ({
    feed: (dice) =>
      verdictOf(
        () => read(dice),
        (error) => error instanceof SyntaxError,
      ),
  }),
});

test('an error that is no refusal is a finding, and its span repeats it', async () => {
  const target = targetOf((dice) => {
    if (dice.chance(0.5)) throw new SyntaxError('A refusal.');
    if (dice.chance(0.002)) throw new TypeError(`A mistake at ${dice.random()}.`);
  });
  const { findings, accepted, refused } = await feed(target, { count: 4000 });
  expect(findings.length).toBeGreaterThan(1);
  expect(accepted + refused + findings.length).toBe(4000);
  const gist = ({ kind, span, detail }) => [kind, span, detail.split('\n')[0]];
  const again = await feed(target, findings.at(-1).span);
  expect(again.findings.map(gist)).toEqual([gist(findings.at(-1))]);
});

test('a large allocation is a finding, though nothing is written to it', async () => {
  const kept = [];
  const { findings } = await feed(
    targetOf(() => kept.push(new Uint8Array(2e9))),
    { count: 1 },
  );
  expect(findings).toMatchObject([{ kind: 'memory' }]);
});

/** Its players only ever say one thing, and `fails` is the side that cannot bear anything else. */
function brittlePlay(fails) {
  const game = defineGame({ name: 'brittle' });
  const hear = (side, text) => {
    if (side === fails && text !== 'hello there') throw new Error(`The ${side} heard something else.`);
  };
  const create = (room) => ({ chat: (_, text) => hear('host', text) ?? room.say(text) });
  return () => ({
    room: simulatedRoom(game, { create }),
    join(connection) {
      const client = joinRoom(game, connection);
      client.on('chat', ({ text }) => hear('client', text));
      return {
        get isClosed() {
          return client.status === 'closed';
        },
        act: () => client.say('hello there'),
        leave: () => client.leave(),
      };
    },
  });
}

test.each(['host', 'client'])("damage reaches a %s's game code, and what that throws is a finding", async (side) => {
  const { findings } = await feed(roomTarget(side, brittlePlay(side)), { count: 150 });
  expect(findings[0].detail).toContain(`The ${side} heard something else.`);
});
