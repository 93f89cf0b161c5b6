/** A real room behind a browser host, with guests, an endpoint and a stand-in for WebRTC on one virtual clock. */
import { describe, expect, test } from 'vitest';
import { conditioned } from '../link/conditioner.ts';
import { arenaScene, labelsSeenBy } from '../testing/arena.fixture.ts';
import { CODE, pairingScene, SECRET } from './pairing.fixture.ts';
import { PairingLine } from './pairing-line.ts';
import { HOST_GONE, HOST_SUSPENDED } from './reasons.ts';
import { checkSecret, codeOf } from './room-code.ts';

function party(options = {}, hostOptions = {}) {
  const arena = arenaScene();
  const pairing = pairingScene(arena.harness, options);
  const host = (more) => pairing.host((link) => arena.harness.host.accept(link), { ...hostOptions, ...more });
  function join(name, code = CODE) {
    const paths = [];
    const user = arena.connect(name, { connect: pairing.guest(code, (path) => paths.push(path)) });
    arena.advance(3);
    return { ...user, paths };
  }
  return { arena, pairing, host, join };
}

test('guests play over the direct path, and the endpoint carries nothing of the game', () => {
  const { arena, pairing, host, join } = party();
  const reception = host();
  const [ada, bob] = [join('Ada'), join('Bob')];
  arena.advance(20);
  expect([labelsSeenBy(ada), ada.paths, bob.paths]).toEqual([['Ada', 'Bob'], ['direct'], ['direct']]);
  expect(reception.guests).toEqual([{ path: 'direct' }, { path: 'direct' }]);
  expect(ada.client.stats.bytesOut).toBeGreaterThan(2000);
  expect(pairing.endpointBytes).toBeLessThan(200);
});

test('the relay takes over where no direct path opens, for as long as they play', () => {
  const { arena, pairing, host, join } = party({ opensAfterMs: null });
  const reception = host();
  const ada = join('Ada');
  expect(ada.client.status).toBe('online');
  arena.advance(200);
  expect([ada.paths, reception.guests, arena.log]).toEqual([['relay'], [{ path: 'relay' }], ['join Ada']]);
  expect(pairing.endpointBytes).toBeGreaterThan(ada.client.stats.bytesOut + ada.client.stats.bytesIn - 100);
});

test.each([1400, 1480, 1500, 1520, 1600, 4000])(
  'a direct path that opens after %d ms overtakes the relay, and nothing is lost or reordered',
  (opensAfterMs) => {
    const { arena, pairing } = party({ opensAfterMs, link: 'mobile' });
    const heard = { near: [], far: [] };
    const listenTo = (link, side) =>
      link.listen({ message: (bytes) => heard[side].push(...new Uint16Array(bytes.slice().buffer)), close() {} });
    const links = [];
    const reception = pairing.host((link) => links.push({ link, sent: 0 }) && listenTo(link, 'far'));
    links.push({ link: pairing.guest()(), sent: 0 });
    listenTo(links[0].link, 'near');
    for (let step = 0; step < 800; step++) {
      for (const end of links) end.link.send(new Uint8Array(Uint16Array.of(end.sent++).buffer));
      arena.advance(0.01);
    }
    arena.advance(1);
    const upTo = (count) => Array.from({ length: count }, (_, index) => index);
    expect(heard).toEqual({ far: upTo(800), near: upTo(links[1].sent) });
    expect(reception.guests).toEqual([{ path: 'direct' }]);
  },
);

test('with the relay off, a guest without a direct path is told so, and gets in once there is one', () => {
  const { arena, pairing, host, join } = party({ opensAfterMs: null, relay: false });
  host();
  const ada = join('Ada');
  arena.advance(2.5);
  expect(ada.client.closeReason.message).toBe('No direct path to the host opened, and the server does not relay.');
  pairing.opensAfterMs = 50;
  arena.advance(10);
  expect([ada.client.status, ada.paths]).toEqual(['online', ['direct']]);
});

test('when a direct path breaks, the same player comes back by the relay', () => {
  const { arena, pairing, host, join } = party();
  host();
  const ada = join('Ada');
  const { playerId } = ada.client;
  pairing.opensAfterMs = null;
  pairing.cutDirect();
  arena.advance(5);
  expect([ada.client.status, ada.client.playerId, ada.paths]).toEqual(['online', playerId, ['direct', 'relay']]);
});

describe.each([
  ['direct', 50],
  ['relayed', null],
])('a %s guest', (_, opensAfterMs) => {
  test('is told when the host is suspended, and resumes when it wakes', () => {
    const { arena, host, join } = party({ opensAfterMs });
    const reception = host();
    const ada = join('Ada');
    reception.pause(HOST_SUSPENDED);
    arena.advance(0.3);
    expect([ada.client.status, ada.client.closeReason, reception.guests]).toEqual(['reconnecting', HOST_SUSPENDED, []]);
    arena.advance(10);
    reception.dial();
    arena.advance(20);
    expect([ada.client.status, arena.log]).toEqual(['online', ['join Ada', 'drop Ada', 'resume Ada']]);
  });

  test('is told when the host has gone, and rejoins by the same code an hour later', () => {
    const { arena, host, join } = party({ opensAfterMs });
    const reception = host();
    const ada = join('Ada');
    const told = new Set();
    ada.client.on('disconnect', ({ message }) => told.add(message));
    ada.hide();
    reception.close(HOST_GONE);
    arena.harness.restartHost();
    arena.advance(0.3);
    expect(ada.client.closeReason).toEqual(HOST_GONE);
    arena.advance(3600);
    expect([ada.client.status, ada.client.closeReason.code]).toEqual(['reconnecting', 'host-away']);
    expect([...told]).toEqual(['The host has closed the game.', 'The host is not here.']);
    host();
    arena.advance(20);
    expect(ada.client.status).toBe('online');
  });

  test('leaves no timer behind', () => {
    const { arena, pairing, host, join } = party({ opensAfterMs });
    const reception = host();
    const ada = join('Ada');
    ada.hide();
    ada.client.leave();
    arena.advance(1);
    expect(reception.guests).toEqual([]);
    reception.close(HOST_GONE);
    arena.advance(1);
    expect([arena.clock.pendingTimers, pairing.switchboard.calls.size, pairing.switchboard.listings.size]).toEqual([
      0, 0, 0,
    ]);
  });
});

test('a host that froze without a word is reported as not answering, and is listed again when it thaws', () => {
  const { arena, pairing, host, join } = party();
  let link = null;
  const reception = host({ connect: conditioned(pairing.connect, { link: () => link, clock: arena.clock }) });
  link = { roundTripMs: 80_000, jitterMs: 0 };
  const ada = join('Ada');
  arena.advance(0.5);
  expect(ada.client.closeReason).toEqual({ code: 'host-away', message: expect.stringContaining('not answering') });
  arena.advance(30);
  expect(reception.status).toBe('reconnecting');
  link = null;
  arena.advance(60);
  expect([reception.status, ada.client.status]).toEqual(['online', 'online']);
});

test('direct guests play through a restart of the endpoint, and new ones come by the same code', () => {
  const { arena, pairing, host, join } = party();
  const reception = host();
  const ada = join('Ada');
  pairing.restartEndpoint();
  arena.advance(0.3);
  expect([reception.status, reception.closeReason.code]).toEqual(['reconnecting', 'shutdown']);
  arena.advance(2);
  join('Bob');
  expect([labelsSeenBy(ada), arena.log]).toEqual([
    ['Ada', 'Bob'],
    ['join Ada', 'join Bob'],
  ]);
});

test('a guest past the limit is refused with it, and a slot that is freed can be taken', () => {
  const { arena, host, join } = party({}, { maxLinks: 2 });
  host();
  const [ada, , cat] = ['Ada', 'Bob', 'Cat'].map((name) => join(name));
  expect([cat.client.status, cat.client.closeReason.message]).toEqual([
    'closed',
    'The host has reached its limit of 2 connections.',
  ]);
  ada.client.leave();
  arena.advance(1);
  expect(join('Cat').client.status).toBe('online');
});

test.each([[['switched']], [['switched', 'relay']], [['relay', 'switched']]])(
  'a caller who says %j and hangs up, with no direct path, does not keep a slot',
  (types) => {
    const { arena, pairing, host, join } = party({}, { maxLinks: 1 });
    host();
    const line = PairingLine.dial(pairing.connect, { type: 'call', code: CODE }, { message() {}, closed() {} });
    arena.advance(1);
    for (const type of types) line.send({ type });
    arena.advance(1);
    line.close();
    arena.advance(5);
    expect(join('Ada').client.status).toBe('online');
  },
);

test('a second tab with the secret takes the code, and the first stops for good', () => {
  const { arena, host, join } = party();
  const first = host();
  const ada = join('Ada');
  const second = host();
  arena.advance(30);
  expect([first.status, first.closeReason.code, second.status]).toEqual(['closed', 'replaced', 'online']);
  expect([ada.client.status, second.guests.length]).toEqual(['online', 1]);
});

test('a code never changes for its secret, may be typed loosely, and cannot be hosted by knowing it', () => {
  expect(codeOf(SECRET)).toBe('5y3c3690jtx8');
  const { host, join } = party();
  const reception = host();
  host({ secret: CODE });
  expect(join('Ada', ` ${CODE.toUpperCase().replace(/.{4}/g, '$&-')}`).client.status).toBe('online');
  expect(reception.guests).toHaveLength(1);
  expect(join('Bob', 'nonsense').client).toMatchObject({ status: 'closed', closeReason: { code: 'refused' } });
  expect(() => checkSecret('short')).toThrow('16 to 256 characters');
});
