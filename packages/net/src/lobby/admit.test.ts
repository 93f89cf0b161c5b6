import { expect, test } from 'vitest';
import { Refusal } from '../index.ts';
import { arenaScene } from '../testing/arena.fixture.ts';

function doorScene() {
  const asked = [];
  const errors = [];
  const admit = ({ room, profile: { name } }) =>
    new Promise((resolve, reject) => asked.push({ room, name, resolve, reject }));
  const scene = arenaScene({ room: { admit }, host: { onError: (error) => errors.push(error) } });
  return { scene, asked, errors, pass: (ms = 500) => scene.harness.advanceAsync(ms) };
}

test('a newcomer waits with no room open, and a resume is not asked about', async () => {
  const { scene, asked, pass } = doorScene();
  const { client, line } = scene.join('Ada', { room: 'den' });
  expect([asked, scene.harness.host.rooms]).toMatchObject([[{ room: 'den', name: 'Ada' }], []]);
  asked[0].resolve();
  await pass();
  line.cut();
  await pass(3000);
  expect([client.status, asked.length]).toEqual(['online', 1]);
});

test('a Refusal is final; after a failure or 30 s the client tries again', async () => {
  const { scene, asked, errors, pass } = doorScene();
  const { client } = scene.join('Ada');
  asked[0].reject(new Error('The database is down.'));
  await pass(36_000);
  expect([asked.length, errors.length]).toEqual([3, 1]);
  asked[1].resolve();
  asked[2].reject(new Refusal('Not you.', 'banned'));
  await pass();
  expect([client.closeReason, scene.rooms]).toEqual([{ code: 'banned', message: 'Not you.' }, []]);
});

test('one who leaves while waiting opens no room', async () => {
  const { scene, asked, pass } = doorScene();
  scene.join('Ada').client.leave();
  await pass();
  asked[0].resolve();
  await pass();
  expect(scene.rooms).toEqual([]);
});

test('a profile that is a function is asked again for each attempt', async () => {
  const { scene, asked, pass } = doorScene();
  scene.join('Ada', { profile: () => ({ name: `Attempt ${asked.length + 1}` }) });
  asked[0].reject(new Error('The login has expired.'));
  await pass(3000);
  expect(asked.map(({ name }) => name)).toEqual(['Attempt 1', 'Attempt 2']);
});

test('one who is refused as busy tries again', async () => {
  const { scene, asked, errors, pass } = doorScene();
  const { client } = scene.join('Ada');
  asked[0].reject(new Refusal('In a moment.', 'busy'));
  await pass(2000);
  asked[1].resolve();
  await pass();
  expect([client.status, errors]).toEqual(['online', []]);
});
