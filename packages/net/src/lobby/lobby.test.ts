import { describe, expect, test } from 'vitest';
import { createHost, defineGame, field, joinRoom, Refusal, simulatedRoom } from '../index.ts';
import { withPrefix } from '../session/messages.ts';
import { arena, arenaScene, labelsSeenBy } from '../testing/arena.fixture.ts';
import { rawClient } from '../testing/raw-client.fixture.ts';
import { MessageType, PROTOCOL_VERSION } from '../wire/message-type.ts';

const occupancy = (scene) => scene.harness.host.rooms.map((room) => room.players);

describe('finding a room', () => {
  test('without a name, a room with a free slot is joined, or else a new one opened', () => {
    const scene = arenaScene({ room: { maxPlayers: 2 } });
    const [ada, bo, cy] = ['Ada', 'Bo', 'Cy'].map((name) => scene.join(name));
    expect(occupancy(scene)).toEqual([2, 1]);
    expect([labelsSeenBy(ada), labelsSeenBy(cy)]).toEqual([['Ada', 'Bo'], ['Cy']]);

    bo.client.leave();
    expect(scene.join('Di').client.room).toBe(ada.client.room);
  });

  test('a named room is for those who name it, and when full refuses for good', () => {
    const scene = arenaScene({ room: { maxPlayers: 2 } });
    scene.join('Ada', { room: 'den' });
    expect(scene.join('Stranger').client.room).not.toBe('den');
    scene.join('Bo', { room: 'den' });
    const { client } = scene.join('Cy', { room: 'den' });
    scene.advance(60);
    expect(client.status).toBe('closed');
    expect(client.closeReason).toEqual({ code: 'full', message: 'The room is full: it holds 2 players.' });
    expect(occupancy(scene)).toEqual([2, 1]);
  });

  test('one room can be closed, and its players come back to a new one', () => {
    const stopping = [];
    const scene = arenaScene({ rules: (room) => ({ leave: () => stopping.push(room.isShuttingDown) }) });
    const [ada, bo, cy] = [
      ['Ada', 'den'],
      ['Bo', 'den'],
      ['Cy', 'hall'],
    ].map(([name, room]) => scene.join(name, { room }).client);
    bo.leave();
    scene.advance(0.1);
    scene.harness.host.closeRoom('den', 'It has moved.');
    scene.advance(0.1);
    expect([ada.closeReason, cy.status]).toEqual([{ code: 'shutdown', message: 'It has moved.' }, 'online']);
    scene.advance(2);
    expect([ada.status, scene.rooms.length, stopping]).toEqual(['online', 3, [false, true]]);
  });

  test('a rush is welcomed a few in each tick, in order, and those who play miss no snapshot', () => {
    const scene = arenaScene({ host: { maxWelcomeBytesATick: 25_000 } });
    const first = scene.join('First').client;
    scene.room.collections.things.set('map', { size: 1, note: new Uint8Array(10_000) });
    const rush = Array.from({ length: 8 }, (_, index) => scene.connect(`Guest ${index}`).client);
    const counts = [];
    for (let tick = 0; tick < 3; tick++) {
      scene.harness.advance(50);
      counts.push(rush.findLastIndex(({ status }) => status === 'online') + 1);
      expect(first.time.snapshotStep).toBe(scene.room.step);
    }
    expect([counts, rush[7].entities.dot.size]).toEqual([[3, 6, 8], 9]);
  });

  test('a player who resumes in every tick does not keep a newcomer waiting', () => {
    const scene = arenaScene({ host: { maxWelcomeBytesATick: 1 } });
    const { token } = scene.join('Rude').client;
    const newcomer = scene.connect('New').client;
    for (let tick = 0; tick < 3; tick++) {
      joinRoom(arena, { ...scene.harness.connection(null), profile: { name: 'Rude' }, token });
      scene.harness.advance(50);
    }
    expect([newcomer.status, scene.log.filter((line) => line === 'resume Rude').length]).toEqual(['online', 3]);
  });

  test('a host has a limit on rooms', () => {
    const scene = arenaScene({ host: { maxRooms: 1 } });
    scene.join('Ada', { room: 'one' });
    expect(scene.join('Bo', { room: 'two' }).client.closeReason.message).toContain('limit of 1 rooms');
  });

  test('a token taken to another room ends the player in the first', () => {
    const scene = arenaScene();
    const ada = scene.join('Ada', { room: 'one' });
    scene.join('Ada', { room: 'two', token: ada.client.token });
    expect(scene.harness.host.rooms).toEqual([{ type: 'arena', name: 'two', players: 1 }]);
  });
});

describe('a room that takes time to open', () => {
  function slowScene() {
    const opening = {};
    opening.promise = new Promise((resolve, reject) => Object.assign(opening, { resolve, reject }));
    const opened = { count: 0, disposed: 0 };
    const create = () => {
      opened.count++;
      return opening.promise;
    };
    const finish = () => opening.resolve({ dispose: () => opened.disposed++ });
    return { scene: arenaScene({ room: { create } }), opened, finish, fail: opening.reject };
  }

  test('opens once for all who wait', async () => {
    const { scene, opened, finish } = slowScene();
    const users = [scene.join('Ada'), scene.join('Bo')];
    scene.advance(25);
    finish();
    await scene.harness.advanceAsync(100);
    expect(users.map(({ client }) => client.status)).toEqual(['online', 'online']);
    expect(opened.count).toBe(1);
  });

  test.each([
    ['they gave up', (_, user) => user.client.leave()],
    ['the host closed', (scene) => scene.harness.host.close()],
  ])('is disposed if meanwhile %s', async (_, giveUp) => {
    const { scene, opened, finish } = slowScene();
    giveUp(scene, scene.join('Ada'));
    scene.advance(0.1);
    finish();
    await scene.harness.advanceAsync(100);
    expect(opened.disposed).toBe(1);
    expect(occupancy(scene)).toEqual([]);
  });

  test('can refuse', async () => {
    const { scene, fail } = slowScene();
    const { client } = scene.join('Ada');
    fail(new Refusal('No such place.'));
    await scene.harness.advanceAsync(100);
    expect(client.closeReason).toEqual({ code: 'refused', message: 'No such place.' });
    expect(occupancy(scene)).toEqual([]);
  });
});

test('an empty room is disposed, timers and all, but not while a slot is held', () => {
  const scene = arenaScene();
  const ada = scene.join('Ada');
  ada.hide();
  ada.line.isDown = true;
  ada.line.cut();
  scene.advance(44);
  expect(occupancy(scene)).toEqual([1]);
  scene.advance(2);
  expect(scene.log).toEqual(['join Ada', 'drop Ada', 'leave Ada', 'dispose']);

  ada.client.leave();
  scene.advance(0);
  expect(occupancy(scene)).toEqual([]);
  expect(scene.clock.pendingTimers).toBe(0);
});

describe('a mismatch is refused for good', () => {
  test.each([
    [{ version: 0 }, 'client-older', 'the client is older'],
    [{ version: 2 }, 'host-older', 'the host is older'],
    [{ input: { push: field.number({ min: -2, max: 2 }) } }, 'schema-mismatch', 'different fields'],
    [{ name: 'chess' }, 'refused', 'no game named "chess"'],
  ])('%j', (changes, code, message) => {
    const scene = arenaScene();
    const { client } = scene.join('Ada', { game: defineGame({ ...arena, ...changes }) });
    expect(client.status).toBe('closed');
    expect(client.closeReason).toEqual({ code, message: expect.stringContaining(message) });
    expect(scene.log).toEqual([]);
  });

  test.each([
    [PROTOCOL_VERSION - 1, 'client-older'],
    [PROTOCOL_VERSION + 1, 'host-older'],
  ])('protocol %i, whatever its hello looks like', (version, code) => {
    const scene = arenaScene();
    const raw = rawClient(scene);
    raw.channel.send(MessageType.hello, withPrefix(version, Uint8Array.of(1, 2, 3)));
    scene.advance(0.1);
    expect(raw.bye.code).toBe(code);
  });
});

test('a game can refuse a player, who then leaves no trace', () => {
  const join = () => {
    throw new Refusal('Not you.', 'banned');
  };
  const scene = arenaScene({ rules: () => ({ join }) });
  expect(scene.join('Ada').client.closeReason).toEqual({ code: 'banned', message: 'Not you.' });
  expect(scene.log).toEqual(['dispose']);
});

test.each(['join', 'move', 'step', 'chat', 'drop', 'resume', 'leave'])(
  'a %s that throws ends its own room alone',
  (name) => {
    const errors = [];
    const fault = () => {
      throw new Error('bug');
    };
    const rules = (room) => (room.name === 'broken' ? { [name]: fault } : {});
    const scene = arenaScene({ rules, host: { onError: (error) => errors.push(error.message) } });
    const bystander = scene.join('Ada', { room: 'sound' });
    const victim = scene.join('Bo', { room: 'broken' });
    victim.client.say('hello');
    scene.advance(0.2);
    victim.line.cut();
    scene.advance(3);
    victim.client.leave();
    scene.advance(1);

    expect(errors).toContain('bug');
    expect(scene.log).toContain('dispose');
    expect(scene.log).not.toContain('drop Ada');
    expect(bystander.client.status).toBe('online');
    expect(scene.harness.host.rooms.map((room) => room.name)).toEqual(['sound']);
  },
);

test.each([
  [() => simulatedRoom(arena, { stepHz: 60, sendHz: 25 }), 'sendHz (25) must divide stepHz (60)'],
  [() => simulatedRoom(arena, { stepHz: 10, sendHz: 10 }), 'stepHz must be a whole number from 20 to 60, not 10'],
  [() => createHost({ rooms: [], holdMs: -1 }), 'holdMs must be a number from 0 up, not -1'],
  [() => createHost({ rooms: [simulatedRoom(arena, {}), simulatedRoom(arena, {})] }), 'named "arena"'],
  [
    () => simulatedRoom(defineGame({ name: 'a', entities: { b: { viewRadius: 5, fields: {} } } }), {}),
    'named position',
  ],
])('a bad setting is named: %s', (attempt, message) => {
  expect(attempt).toThrow(message);
});
