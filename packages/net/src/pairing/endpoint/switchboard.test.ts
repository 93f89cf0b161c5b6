/** The endpoint against peers that break its rules. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../testing/seeded-random.ts';
import { VirtualClock } from '../../testing/virtual-clock.ts';
import { decodeMessage, encodeMessage } from '../messages.ts';
import { CODE, pairingScene, SECRET } from '../pairing.fixture.ts';

const VERSION = { type: 'version', version: 1 };
const data = (length) => ({ type: 'data', bytes: new Uint8Array(length) });

function endpoint(options = {}) {
  const clock = new VirtualClock();
  const scene = pairingScene({ clock, random: seededRandom(1) }, { link: null, ...options });

  function peer(...opening) {
    const link = scene.connect();
    const heard = [];
    const end = { link, heard, isClosed: false, refusal: () => heard.find(({ type }) => type === 'refused') };
    link.listen({
      message: (bytes) => heard.push(decodeMessage(bytes)),
      close: () => Object.assign(end, { isClosed: true }),
    });
    end.send = (...messages) => {
      for (const message of messages) link.send(message instanceof Uint8Array ? message : encodeMessage(message));
      clock.advance(1);
    };
    end.send(...opening);
    return end;
  }
  const host = (secret = SECRET) => peer(VERSION, { type: 'host', secret });
  const ring = () => peer(VERSION, { type: 'call', code: CODE });
  function call(listed = host()) {
    const guest = ring();
    const { ticket } = listed.heard.at(-1);
    return { guest, ticket, answerer: peer(VERSION, { type: 'answer', ticket }) };
  }
  return { scene, clock, peer, host, ring, call };
}

test('both ends get the ICE servers, which are none by default, and bad ones are refused at the start', () => {
  expect(endpoint().call().guest.heard).toEqual([{ type: 'paired', iceServers: [], canRelay: true }]);
  const turn = { urls: 'turn:turn.invalid:3478', username: 'u', credential: 'c' };
  expect(endpoint({ iceServers: [turn] }).call().answerer.heard[0].iceServers).toEqual([
    { ...turn, urls: [turn.urls] },
  ]);
  expect(() => endpoint({ iceServers: [{ urls: 'stun.invalid' }] })).toThrow('looks like "stun:host:port"');
  expect(() => endpoint({ iceServers: [{ urls: turn.urls }] })).toThrow('needs a username');
  expect(() => endpoint({ iceServers: Array(9).fill(turn) })).toThrow('takes 8 servers');
});

test('another version is told which side is older, and a silent peer is dropped', () => {
  const { peer, clock } = endpoint();
  expect(peer({ ...VERSION, version: 0 }).refusal().code).toBe('client-older');
  expect(peer({ ...VERSION, version: 2 }, Uint8Array.of(200)).refusal().code).toBe('host-older');
  const silent = peer(VERSION);
  clock.advance(5000);
  expect([silent.refusal().code, silent.isClosed]).toEqual(['silent', true]);
});

test('a call is answered once, and only with its ticket', () => {
  const { call, peer } = endpoint();
  const { ticket, guest } = call();
  for (const other of [ticket, 'guess']) expect(peer(VERSION, { type: 'answer', ticket: other }).isClosed).toBe(true);
  expect(guest.isClosed).toBe(false);
});

test('with the relay off nothing but a little signalling passes, and not for long', () => {
  const { call, host, clock } = endpoint({ relay: false });
  const listed = host();
  for (const message of [{ type: 'relay' }, data(1)]) {
    const { guest, answerer } = call(listed);
    guest.send(message);
    expect(answerer.heard.map(({ type }) => type)).toEqual(['paired', 'refused']);
  }
  const chatty = call(listed);
  chatty.guest.send(...Array(5).fill({ type: 'signal', kind: 'offer', text: 'x'.repeat(8000) }));
  expect(chatty.guest.refusal().message).toBe('Pairing took more than 32768 bytes.');
  const { guest } = call(listed);
  clock.advance(15_000);
  expect(guest.refusal().message).toBe('The pairing took too long.');
});

test('a relayed call ends when it floods or falls silent, and others go on', () => {
  const { call, host, clock } = endpoint({ maxRelayBytesPerSecond: 1000 });
  const listed = host();
  const [loud, quiet] = [call(listed), call(listed)];
  quiet.guest.send({ type: 'relay' }, data(1));
  loud.guest.send({ type: 'relay' }, data(19_000), data(2000));
  expect([loud.answerer.refusal().message, quiet.guest.isClosed]).toEqual([
    "The relay's limit is 1000 bytes a second.",
    false,
  ]);
  clock.advance(59_000);
  expect(quiet.guest.isClosed).toBe(false);
  clock.advance(1000);
  expect(quiet.guest.refusal().code).toBe('silent');
});

test("a slow guest's backlog counts at its host until it drains, and has a limit", () => {
  const { scene, clock } = endpoint({ opensAfterMs: null });
  let atHost = null;
  scene.host((link) => {
    atHost = link;
  });
  scene.guest()();
  const toGuest = scene.ends.at(-1);
  clock.advance(2000);
  toGuest.bufferedBytes += 50_000;
  atHost.send(Uint8Array.of(1));
  clock.advance(200);
  expect(atHost.bufferedBytes).toBe(50_000);
  toGuest.bufferedBytes -= 50_000;
  clock.advance(200);
  expect([atHost.bufferedBytes, scene.switchboard.calls.size]).toEqual([0, 1]);
  toGuest.bufferedBytes += 5_000_000;
  atHost.send(Uint8Array.of(1));
  clock.advance(1);
  expect(scene.switchboard.calls.size).toBe(0);
});

test('hosts, calls, relays and rings each have a limit that the refusal names', () => {
  const { host, call, ring } = endpoint({ maxHosts: 1, maxCallsPerHost: 2, maxRelays: 1 });
  const listed = host();
  expect(host('another secret').refusal().message).toMatch('limit of 1 hosts');
  const [first, second] = [call(listed), call(listed)];
  expect(ring().refusal().message).toMatch('limit of 2 guests for one host');
  for (const { guest } of [first, second]) guest.send({ type: 'relay' });
  expect([first.guest.isClosed, second.guest.refusal().message]).toEqual([false, expect.stringMatching('1 relayed')]);
  for (let count = 0; count < 100; count++) ring().link.close();
  expect(listed.heard.filter(({ type }) => type === 'ring')).toHaveLength(50);
});

test('a host that speaks unasked, or does not answer a ping, is unlisted', () => {
  const { host, ring, clock } = endpoint();
  const talker = host();
  talker.send({ type: 'pong' });
  expect(talker.refusal().code).toBe('flooding');
  const mute = host();
  clock.advance(20_000);
  expect([mute.refusal().code, ring().refusal().code]).toEqual(['silent', 'host-away']);
});

test('no bytes, at any stage, make it throw or keep anything', () => {
  const typed = fc
    .tuple(fc.nat(18), fc.uint8Array({ maxLength: 6 }))
    .map(([type, rest]) => Uint8Array.of(type, ...rest));
  const posts = fc.array(fc.tuple(fc.nat(4), fc.oneof(typed, fc.uint8Array())), { maxLength: 12 });
  const property = fc.property(posts, (sent) => {
    const { scene, clock, host, call, peer } = endpoint();
    const listed = host();
    const { guest, answerer } = call(listed);
    const peers = [listed, guest, answerer, peer(), peer(VERSION)];
    for (const [index, bytes] of sent) peers[index].send(bytes);
    clock.advance(120_000);
    expect([peers.every(({ isClosed }) => isClosed), clock.pendingTimers, scene.switchboard.calls.size]).toEqual([
      true,
      0,
      0,
    ]);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
