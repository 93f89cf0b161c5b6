/** Game code that does the unexpected. */
import { expect, test } from 'vitest';
import { Refusal } from '../index.ts';
import { arenaScene, labelsSeenBy } from '../testing/arena.fixture.ts';

function sceneWith(rules, { room, host } = {}) {
  const errors = [];
  const scene = arenaScene({ rules, room, host: { ...host, onError: (error) => errors.push(error.message) } });
  return { scene, errors };
}

test('an async callback that rejects ends its room, as if it had thrown', async () => {
  const { scene, errors } = sceneWith(() => ({ chat: () => Promise.reject(new Error('bug')) }));
  scene.join('Ada').client.say('hello');
  await scene.harness.advanceAsync(200);
  expect([errors, scene.log]).toEqual([['bug'], ['join Ada', 'dispose']]);
});

test('an async `join` lets nobody in, and is named as the mistake', async () => {
  const { scene, errors } = sceneWith(() => ({ join: () => Promise.reject(new Refusal('Wrong password.')) }));
  const { client } = scene.connect('Eve');
  await scene.harness.advanceAsync(200);
  expect(client.status).toBe('connecting');
  expect(errors[0]).toContain('`join` cannot be async');
});

test("a handler may return another library's promise", async () => {
  // biome-ignore lint/suspicious/noThenProperty: such a promise is the subject
  const add = () => ({ then: (resolve) => resolve({ total: 9 }) });
  const { scene } = sceneWith(() => ({ requests: { add } }));
  const reply = scene.join('Ada').client.request('add', {});
  await scene.harness.advanceAsync(200);
  expect(await reply).toEqual({ total: 9 });
});

test('a player who is kicked in `join` leaves only once it has returned', () => {
  const { scene, errors } = sceneWith((room) => ({
    join(player) {
      if (player.profile.name === 'Eve') player.kick('No.');
      player.focus = room.spawn('dot', { label: player.profile.name });
    },
  }));
  const [ada, eve] = [scene.join('Ada'), scene.join('Eve')];
  expect([errors, labelsSeenBy(ada), eve.client.closeReason.code]).toEqual([[], ['Ada'], 'kicked']);
});

test('a room is not disposed under a handler that kicks its last player', () => {
  const { scene } = sceneWith((_, { log }) => ({
    requests: {
      add(player) {
        player.kick('No.');
        log.push('handled');
      },
    },
  }));
  scene
    .join('Ada')
    .client.request('add', {})
    .catch(() => {});
  scene.advance(1);
  expect(scene.log).toEqual(['join Ada', 'handled', 'leave Ada', 'dispose']);
});

test('what is spawned while frames are being written reaches everyone whole', () => {
  const rules = (room) => ({ drop: () => void room.spawn('score', { points: 7 }) });
  const { scene } = sceneWith(rules, { host: { maxBacklogBytes: 100 } });
  const [slow, bystander] = [scene.join('Ada'), scene.join('Bo')];
  const entered = [];
  bystander.client.on('enter', ({ entity }) => entered.push(entity.latest.points));
  slow.line.choke();
  slow.line.isDown = true;
  scene.advance(4);
  expect(entered).toEqual([7]);
  expect(scene.log).not.toContain('resume Bo');
});

test('a room that does not open in time is given up, and tried again', () => {
  const openings = [new Promise(() => {}), {}];
  const { scene, errors } = sceneWith(undefined, { room: { create: () => openings.shift() } });
  const { client } = scene.join('Ada', { room: 'den' });
  scene.advance(32);
  expect([errors, client.status]).toEqual([['The room "den" did not open within 30000 ms.'], 'online']);
});

test('a listener that subscribes itself again is called once for each event', () => {
  const { scene } = sceneWith();
  const { client } = scene.join('Ada');
  let calls = 0;
  const listenOnce = () => {
    const cancel = client.onEvent('news', () => {
      cancel();
      if (++calls < 100) listenOnce();
    });
  };
  listenOnce();
  scene.room.broadcast('news', {});
  scene.advance(0.1);
  expect(calls).toBe(1);
});
