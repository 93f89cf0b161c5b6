import { expect, test } from 'vitest';
import { TEST_LINKS } from '../link/conditioner.ts';
import { arenaScene } from '../testing/arena.fixture.ts';
import { rawClient } from '../testing/raw-client.fixture.ts';
import { MessageType } from '../wire/message-type.ts';

const sized = (length, first = 0) => Uint8Array.from({ length }, (_, index) => (index === 0 ? first : 0));

/** Every packet is passed on to everyone else. */
function relayScene() {
  const received = [];
  const rules = (room) => ({
    packet(from, bytes) {
      received.push(bytes);
      room.sendPacket(bytes, { from, to: [...room.players.values()].filter((player) => player !== from) });
    },
  });
  const scene = arenaScene({ rules });
  function join(name, options) {
    const user = Object.assign(scene.join(name, options), { packets: [] });
    user.client.on('packet', (packet) => user.packets.push(packet));
    return user;
  }
  return { scene, join, received };
}

/** A client's link with a narrow stretch in one direction. As on a real network, its sender cannot see the queue. */
function narrowLink(scene, direction, bytesPerSecond) {
  const { connect: open } = scene.harness.connection('wifi');
  const narrow = { bytesPerSecond, worstWaitMs: 0, connect };
  let freeAtMs = 0;
  const slowly = (pass) => (bytes) => {
    const nowMs = scene.clock.now();
    freeAtMs = Math.max(freeAtMs, nowMs) + (1000 * bytes.length) / narrow.bytesPerSecond;
    narrow.worstWaitMs = Math.max(narrow.worstWaitMs, freeAtMs - nowMs);
    scene.clock.after(freeAtMs - nowMs, () => pass(bytes));
  };
  const along = (way, pass) => (way === direction ? slowly(pass) : pass);
  function connect() {
    const link = open();
    return {
      reliable: true,
      bufferedBytes: 0,
      listen: (listener) => link.listen({ ...listener, message: along('down', listener.message) }),
      send: along('up', (bytes) => link.send(bytes)),
      close: () => link.close(),
    };
  }
  return narrow;
}

test('packets reach those whom the host chooses, whole, in order and with their sender', () => {
  const { scene, join } = relayScene();
  const [ada, bo] = [join('Ada', { link: 'far' }), join('Bo', { link: 'far' })];
  expect([ada.client.sendPacket(sized(1200, 1)), ada.client.sendPacket(sized(0))]).toEqual([true, true]);
  scene.advance(1);
  scene.room.sendPacket(sized(3, 9));
  scene.advance(1);

  const [from, fromNobody] = [ada.client.playerId, { from: null, bytes: sized(3, 9) }];
  expect(bo.packets).toEqual([{ from, bytes: sized(1200, 1) }, { from, bytes: sized(0) }, fromNobody]);
  expect(ada.packets).toEqual([fromNobody]);
});

test('a packet has at most 1,200 bytes, and a flood of them closes that connection', () => {
  const { scene, join, received } = relayScene();
  const ada = join('Ada');
  expect(() => ada.client.sendPacket(sized(1201))).toThrow('at most 1200 bytes');
  expect(() => scene.room.sendPacket(sized(1201))).toThrow('at most 1200 bytes');
  const large = rawClient(scene).join('Eve');
  large.channel.send(MessageType.packet, sized(1201));
  scene.advance(0.1);
  expect([large.bye.code, received]).toEqual(['malformed', []]);

  const many = rawClient(scene).join('Mal', { token: 'e'.repeat(32) });
  for (let count = 0; count < 1000; count++) many.channel.send(MessageType.packet, sized(1));
  scene.advance(0.1);
  expect([many.bye.code, ada.client.status]).toEqual(['flooding', 'online']);
});

test("packets share the snapshot's frame", () => {
  const { scene, join } = relayScene();
  const ada = join('Ada');
  const raw = rawClient(scene).join('Eve');
  scene.harness.everyFrame(() => ada.client.sendPacket(sized(100)), 25);
  scene.advance(0.5);
  const withPackets = raw.frames.filter((types) => types.includes(MessageType.packet));
  expect(withPackets.length).toBeGreaterThan(5);
  expect(new Set(withPackets.map((types) => types.at(-1)))).toEqual(new Set([MessageType.state]));
});

test('a client that sends all that it can is paced, and is neither closed nor corrected', () => {
  const { scene, join, received } = relayScene();
  const ada = join('Ada', { link: 'wifi' });
  ada.input = { push: 1 };
  ada.onFrame = () => {
    for (let count = 0; count < 5; count++) ada.client.sendPacket(sized(200));
    ada.client.say('hello');
  };
  scene.advance(30);
  expect(received.length / 30).toBeGreaterThan(38);
  expect(received.length / 30).toBeLessThan(45);
  expect([scene.log, ada.client.stats.corrections]).toEqual([['join Ada'], 0]);
});

test('nothing is kept for or from a player who has dropped', () => {
  const { scene, join, received } = relayScene();
  const [ada, bo] = [join('Ada'), join('Bo')];
  bo.line.cut();
  scene.advance(0.1);
  expect([ada.client.sendPacket(sized(5)), bo.client.sendPacket(sized(6))]).toEqual([true, false]);
  scene.advance(3);
  expect([bo.client.status, bo.packets, received]).toEqual(['online', [], [sized(5)]]);
});

test('a slow reader loses packets, and not one snapshot', () => {
  const { scene } = relayScene();
  const raw = rawClient(scene).join('Eve');
  const count = (type) => raw.frames.flat().filter((seen) => seen === type).length;
  const statesBefore = count(MessageType.state);
  scene.onStep = (room) => room.sendPacket(sized(1000));
  raw.line.choke();
  scene.advance(3);
  raw.line.unchoke();
  scene.advance(0.001);
  expect([count(MessageType.packet), count(MessageType.state) - statesBefore]).toEqual([8, 60]);
});

test('a client puts at most 2 kB of packets ahead of its input', () => {
  const { join } = relayScene();
  const { client } = join('Ada');
  expect([1, 2, 3].map(() => client.sendPacket(sized(1000)))).toEqual([true, true, false]);
});

test.each(['up', 'down'])('packets do not build a queue in a narrow link %s, and all pass once it widens', (way) => {
  const { scene, join, received } = relayScene();
  const narrow = narrowLink(scene, way, 4000);
  const ada = join('Ada', { connect: narrow.connect });
  const arrived = way === 'up' ? received : ada.packets;
  scene.harness.everyFrame(() => (way === 'up' ? ada.client : scene.room).sendPacket(sized(300)), 25);
  scene.advance(30);
  // Sending them all would have built a queue of half a minute.
  expect(narrow.worstWaitMs).toBeLessThan(1500);
  expect(arrived.length).toBeGreaterThan(200);
  expect(scene.log).toEqual(['join Ada']);

  narrow.bytesPerSecond = 1e6;
  scene.advance(3);
  arrived.length = 0;
  scene.advance(10);
  expect(Math.abs(arrived.length - 250)).toBeLessThan(4);
});

test('a link that is only slow, or has become so, carries every packet', () => {
  const { scene, join } = relayScene();
  const ada = join('Ada', { link: 'lan' });
  scene.harness.everyFrame(() => scene.room.sendPacket(sized(100)), 25);
  scene.advance(2);
  ada.line.link = { ...TEST_LINKS.far, roundTripMs: 700 };
  scene.advance(15);
  ada.packets.length = 0;
  scene.advance(10);
  expect(Math.abs(ada.packets.length - 250)).toBeLessThan(4);
});
