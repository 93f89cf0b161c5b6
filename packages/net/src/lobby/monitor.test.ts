import { expect, test } from 'vitest';
import { Refusal } from '../index.ts';
import { arenaScene } from '../testing/arena.fixture.ts';

test('a monitor hears of each tick, each refused request and each end of a connection', async () => {
  const heard = { ticks: [], ends: [], refusals: [] };
  const monitor = {
    ticked: (tick) => heard.ticks.push(tick),
    disconnected: ({ code }) => heard.ends.push(code),
    refused: (request, { message }) => heard.refusals.push([request, message]),
  };
  const add = () => Promise.reject(new Refusal('Not now.'));
  const scene = arenaScene({ host: { monitor }, room: { maxPlayers: 1 }, rules: () => ({ requests: { add } }) });
  const { client } = scene.join('Ada', { room: 'den' });
  scene.join('Bo', { room: 'den' });
  heard.ticks.length = 0;
  const asking = client.request('add', { amount: 1, padding: new Uint8Array() }).catch(() => 'refused');
  await scene.harness.advanceAsync(1000);
  client.leave();
  scene.advance(1);

  expect(await asking).toBe('refused');
  expect(heard.ticks).toEqual(Array(20).fill({ room: 'den', tookMs: 0, lateMs: 0, intervalMs: 50 }));
  expect([heard.ends, heard.refusals]).toEqual([['full', 'left'], [['add', 'Not now.']]]);
});

test('a monitor that throws is reported, and the room plays on', () => {
  const errors = [];
  const ticked = () => {
    throw new Error('A bug.');
  };
  const scene = arenaScene({ host: { monitor: { ticked }, onError: (error) => errors.push(error.message) } });
  const { client } = scene.join('Ada');
  scene.advance(1);
  expect([client.status, scene.log, errors[0]]).toEqual(['online', ['join Ada'], 'A bug.']);
});
