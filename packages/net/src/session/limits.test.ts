import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { joinRoom } from '../index.ts';
import { arena, arenaScene } from '../testing/arena.fixture.ts';
import { helloFrom, rawClient } from '../testing/raw-client.fixture.ts';
import { MessageType } from '../wire/message-type.ts';

const bytes = (...values) => Uint8Array.from(values);
const repeat = (times, action) => (raw) => {
  for (let count = 0; count < times; count++) action(raw);
};

describe('one connection alone is closed, with a reason, for', () => {
  test.each([
    ['an empty frame', (raw) => raw.link.send(bytes()), 'malformed'],
    ['an unknown type', (raw) => raw.link.send(bytes(99, 0)), 'malformed'],
    ["the host's own type", (raw) => raw.link.send(bytes(MessageType.state, 0)), 'malformed'],
    ['a second hello', (raw) => raw.channel.send(MessageType.hello, helloFrom('Eve')), 'malformed'],
    ['a cut-off message', (raw) => raw.link.send(bytes(MessageType.chat, 9, 1)), 'malformed'],
    ['a cut-off input', (raw) => raw.link.send(bytes(MessageType.input, 5, 0b0101_0000)), 'malformed'],
    ['an input out of range', (raw) => raw.link.send(bytes(MessageType.input, 5, 0b0101_1111, 0xf0)), 'malformed'],
    ['text that is not UTF-8', (raw) => raw.channel.send(MessageType.chat, bytes(1, 0xff)), 'malformed'],
    ['an unknown request', (raw) => raw.channel.send(MessageType.request, bytes(1, 7)), 'malformed'],
    ['a part within a part', (raw) => raw.link.send(bytes(MessageType.part, 0, MessageType.part, 0)), 'malformed'],
    ['an oversized frame', (raw) => raw.link.send(new Uint8Array(65_537)), 'oversized'],
    ['oversized parts', (raw) => raw.channel.send(MessageType.chat, new Uint8Array(70_000)), 'oversized'],
    ['a flood of frames', repeat(1000, (raw) => raw.sendInputs(5, [{}])), 'flooding'],
    ['a flood within one frame', (raw) => raw.link.send(bytes(...new Array(1000).fill([8, 0]).flat())), 'flooding'],
    ['a flood of bytes', repeat(99, (raw) => raw.channel.send(MessageType.pong, new Uint8Array(9999))), 'flooding'],
  ])('%s', (_, misbehave, code) => {
    const scene = arenaScene();
    const ada = scene.join('Ada');
    const raw = rawClient(scene).join('Eve');
    misbehave(raw);
    ada.input = { push: 1 };
    scene.advance(1);

    expect(raw).toMatchObject({ isClosed: true, bye: { code } });
    expect(scene.log).toEqual(['join Ada', 'join Eve', 'drop Eve']);
    expect(scene.playerOf(ada).state.position[0]).toBeGreaterThan(5);
    expect(ada.client.stats.corrections).toBe(0);
  });
});

test('no bytes, before or after the hello, harm the host or another player', () => {
  const scene = arenaScene({ host: { holdMs: 0 } });
  const ada = scene.join('Ada');
  const frame = fc.tuple(fc.integer({ min: 0, max: 14 }), fc.boolean(), fc.uint8Array({ maxLength: 60 }));
  const property = fc.property(fc.boolean(), fc.array(frame, { maxLength: 4 }), (joins, frames) => {
    const raw = rawClient(scene);
    if (joins) raw.join('Eve');
    for (const [type, isFramed, payload] of frames) {
      if (isFramed) raw.channel.send(type, payload);
      else raw.link.send(bytes(type, ...payload));
    }
    scene.advance(0.06);
    raw.link.close();
    scene.advance(0.01);
  });
  fc.assert(property, { seed: 1, numRuns: 1500 });
  expect(scene.log).not.toContain('drop Ada');
  expect([ada.client.status, scene.room.players.size]).toEqual(['online', 1]);
});

test('a client survives any damage to what the host sends, by reconnecting', () => {
  const scene = arenaScene();
  const { line, random } = scene.harness.connection();
  let isDamaging = true;
  const damage = (frame) => frame.map((byte) => (isDamaging && random() < 0.004 ? Math.floor(random() * 256) : byte));
  const connect = () => {
    const link = line.connect();
    const listen = (listener) => link.listen({ ...listener, message: (frame) => listener.message(damage(frame)) });
    return { ...link, listen };
  };
  const bo = scene.join('Bo');
  bo.readInput = (step) => ({ push: Math.sin(step / 20) });
  const ada = scene.join('Ada', { connect, retryFirstMs: 10, retryMaxMs: 10 });
  scene.advance(300);
  expect(scene.log.filter((entry) => entry === 'resume Ada').length).toBeGreaterThan(20);

  isDamaging = false;
  line.cut();
  scene.advance(10);
  expect(ada.client.status).toBe('online');
});

test('a connection that never says hello is closed after 5 s, whatever else it says', () => {
  const scene = arenaScene();
  const raw = rawClient(scene);
  scene.harness.everyFrame(() => raw.channel.send(MessageType.pong, bytes()), 2);
  scene.advance(5.1);
  expect(raw.bye.code).toBe('silent');
});

test('arrivals past the limit are told to come back', () => {
  const scene = arenaScene({ host: { maxHandshakes: 2 } });
  const waiting = [rawClient(scene), rawClient(scene), rawClient(scene)];
  scene.advance(0.1);
  expect(waiting.map((raw) => raw.bye?.code)).toEqual([undefined, undefined, 'busy']);
  const ada = scene.join('Ada');
  scene.advance(10);
  expect(ada.client.status).toBe('online');
});

describe('a slow reader', () => {
  function chokedScene(host, client = {}) {
    const scene = arenaScene({ host });
    const [ada, bo] = [scene.join('Ada', client), scene.join('Bo')];
    ada.line.choke();
    return { scene, ada, bo };
  }

  test('skips snapshots but no edit, event or reply, and then gets a fresh baseline', async () => {
    const { scene, ada, bo } = chokedScene();
    const heard = [];
    ada.client.onEvent('news', ({ number }) => heard.push(number));
    const gone = scene.room.spawn('dot');
    const kept = ada.client.entities.dot.get(scene.playerOf(bo).focus.id);
    scene.advance(0.1);
    bo.input = { push: 1 };
    for (let number = 0; number < 3; number++) {
      scene.room.broadcast('news', { number, padding: new Uint8Array(40_000) });
      scene.room.collections.things.set(`thing ${number}`, { size: number });
      scene.advance(1);
    }
    gone.remove();
    bo.input = {};
    const reply = ada.client.request('add', { amount: 5 });
    scene.advance(0.5);
    expect(scene.playerOf(bo).state.position[0]).toBeGreaterThan(17);

    ada.line.unchoke();
    scene.advance(0);
    expect(heard).toEqual([0, 1, 2]);
    expect(ada.client.collections.things.size).toBe(3);
    expect(await reply).toEqual({ total: 5 });
    expect(kept.latest.position[0]).toBeLessThan(1);
    expect(ada.client.entities.dot.has(gone.id)).toBe(true);

    scene.advance(0.05);
    expect(kept.latest.position).toEqual(scene.playerOf(bo).state.position);
    expect(ada.client.entities.dot.has(gone.id)).toBe(false);
    expect(scene.log).toEqual(['join Ada', 'join Bo']);
  });

  test('is dropped once it has read nothing for long, even if no ping goes unanswered', () => {
    const patient = { answerWithinMs: 3_600_000 };
    const { scene } = chokedScene(patient, patient);
    scene.room.broadcast('news', { number: 0, padding: new Uint8Array(40_000) });
    const ends = () => scene.log.filter((line) => line === 'drop Ada').length;
    scene.advance(35);
    expect(ends()).toBe(0);
    scene.advance(30);
    expect(ends()).toBe(1);
  });

  test('has that long from its hello, however long the host has run', () => {
    const patient = { answerWithinMs: 3_600_000 };
    const scene = arenaScene({ host: { ...patient, skipSnapshotsAtBytes: 1 } });
    scene.advance(600);
    const connection = scene.harness.connection(null);
    joinRoom(arena, { ...connection, ...patient, profile: { name: 'Ada' } });
    connection.line.choke();
    scene.advance(25);
    expect(scene.log).toEqual(['join Ada']);
    scene.advance(20);
    expect(scene.log).toContain('drop Ada');
  });

  test('is dropped when its backlog passes the limit, and resumes', () => {
    const { scene, ada } = chokedScene({ maxBacklogBytes: 100_000 });
    for (let number = 0; number < 4; number++) {
      scene.room.broadcast('news', { number, padding: new Uint8Array(40_000) });
      scene.advance(0.1);
    }
    expect(ada.client.closeReason.code).toBe('slow');
    scene.advance(2);
    expect(scene.log).toEqual(['join Ada', 'join Bo', 'drop Ada', 'resume Ada']);
  });
});

test('one change that is larger than the backlog limit does not drop a client that reads it', () => {
  const scene = arenaScene({ host: { maxBacklogBytes: 100_000 } });
  const ada = scene.join('Ada');
  ada.line.choke();
  scene.room.collections.things.set('big', { note: new Uint8Array(500_000) });
  scene.advance(1);
  ada.line.unchoke();
  scene.advance(1);
  expect([ada.client.collections.things.size, scene.log]).toEqual([1, ['join Ada']]);
});
