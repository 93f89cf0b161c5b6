import { EventEmitter } from 'node:events';
import { setImmediate as settle } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Turns } from './turns.ts';

test('tasks wait in order, a full line refuses, and a failure frees its turn', async () => {
  const turns = new Turns('uploads', { atOnce: 1, waiting: 2 });
  const started = [];
  let fail = null;
  const first = turns.run(
    () =>
      new Promise((_, reject) => {
        fail = reject;
      }),
  );
  const waiting = ['second', 'third'].map((name) => turns.run(async () => started.push(name)));
  await expect(turns.run(async () => {})).rejects.toMatchObject({
    kind: 'busy',
    message: expect.stringContaining('3 uploads at a time'),
  });
  expect(started).toEqual([]);

  fail(new Error('broken'));
  await expect(first).rejects.toThrow('broken');
  await Promise.all(waiting);
  expect(started).toEqual(['second', 'third']);
});

test.each(['socket', 'outgoing'])('a turn to send ends once, when the %s closes', async (closing) => {
  const turns = new Turns('exports', { atOnce: 1, waiting: 2 });
  const ends = { socket: Object.assign(new EventEmitter(), { setTimeout() {} }), outgoing: new EventEmitter() };
  await turns.takeUntilSent({ env: { incoming: { socket: ends.socket }, outgoing: ends.outgoing } });
  let started = 0;
  for (let count = 0; count < 2; count++) turns.run(() => new Promise(() => started++));
  await settle();
  expect(started).toBe(0);

  ends[closing].emit('close');
  await settle();
  expect(started).toBe(1);
  for (const end of Object.values(ends)) end.emit('close');
  await settle();
  expect(started).toBe(1);
});
