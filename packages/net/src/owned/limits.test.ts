import { describe, expect, test } from 'vitest';
import { joinOwnedRoom, joinRoom, ownedRoom } from '../index.ts';
import { Channel } from '../session/channel.ts';
import { encode } from '../wire/compound-fields.ts';
import { MessageType } from '../wire/message-type.ts';
import { report } from './control.ts';
import { encodeOwnerFrame } from './frames.ts';
import { JsonPacker } from './packed-json.ts';
import { Body, distance, openYard, yard } from './yard.fixture.ts';

const pack = (value) => new JsonPacker(4).pack(value, 4096);
const AT_REST = new Body().read();

/** A player who has stopped playing, and writes their own messages. */
function forger(world) {
  let channel = null;
  const wrap = (connect) => () => {
    const link = connect();
    channel = new Channel({ ...link, listen() {} }, 0, {});
    return link;
  };
  const player = world.join({ wrap });
  let sequence = 1000;
  player.sendState = (id, state, changes) => {
    const { number, epoch } = world.room.entities.get(id);
    const entries = [{ number, epoch, state, input: null, ...changes }];
    player.pause();
    channel.send(
      MessageType.input,
      encodeOwnerFrame({ sequence: sequence++, sentAtMs: 0, capturedAtMs: 1e9, entries }),
    );
    world.advance(200);
  };
  player.sendAsks = (asks) => channel.send(MessageType.control, encode(report, { isHidden: false, fulls: [], asks }));
  return player;
}

test('the host ignores a state from a non-owner or an older epoch', () => {
  const world = openYard();
  const [owner, other, bob] = [forger(world), forger(world), world.join()];
  const moved = pack({ ...AT_REST, position: [50, 0, 0] });
  other.sendState('crate', moved);
  owner.sendState('crate', moved, { epoch: world.room.entities.get('crate').epoch - 1 });
  expect(world.room.entities.get('crate').state.position).toEqual([0, 0, 0]);
  expect(bob.crate.position).toEqual([0, 0, 0]);
  owner.sendState('crate', moved);
  expect(bob.crate.position).toEqual([50, 0, 0]);
  expect(bob.crate.applied.at(-1).ageMs).toBeGreaterThan(100);
});

describe('only its own connection is closed by', () => {
  const spawn = (id, kind) => ({ verb: 'spawn', id, origin: { kind, data: new Uint8Array(7) } });
  const claims = Array(256).fill({ verb: 'claim', id: 'crate' });
  test.each([
    ['a state that is cut off', 'cut off', (eve) => eve.sendState('crate', pack(AT_REST).slice(0, 5))],
    ['a large state', 'over 512 bytes', (eve) => eve.sendState('crate', pack('x'.repeat(600)))],
    [
      'a deep state',
      'nested',
      (eve) => eve.sendState('crate', Uint8Array.of(0xcb, 0x2c, 0xb2, 0xcb, 0x2c, 0xb2, 0xcb)),
    ],
    ['a NaN', 'not finite', (eve) => eve.sendState('crate', Uint8Array.of(0x6f, ...Array(8).fill(0xff)))],
    ['a bad input', 'cut off', (eve) => eve.sendState('crate', pack(AT_REST), { input: new Uint8Array(0) })],
    ['a spawn of no kind', 'no entity number 9', (eve) => eve.sendAsks([spawn('#1.a', 9)])],
    ["a spawn with another's id", "another's id", (eve) => eve.sendAsks([spawn('#2.a', 1)])],
    ['a flood of asks', 'more than 240', (eve) => Array(5).fill(claims).map(eve.sendAsks)],
  ])('%s', (_, why, misbehave) => {
    const world = openYard();
    const [eve, bob] = [forger(world), world.join()];
    misbehave(eve);
    world.advance(200);
    expect(eve.client.closeReason.message).toContain(why);
    expect(bob).toMatchObject({ errors: [], client: { status: 'online' }, crate: { shared: { isMine: true } } });
  });
});

test("well-formed nonsense never reaches a replica's body, and is reported once", () => {
  const world = openYard();
  const [eve, bob] = [forger(world), world.join()];
  const changes = [{ position: 'far' }, { position: [1] }, { velocity: [1e300, 0, 0] }, { rotation: [0, 0, 0, 0] }];
  for (const state of [...changes.map((change) => ({ ...AT_REST, sleeping: false, ...change })), null, 7, {}]) {
    eve.sendState('crate', pack(state));
    expect(bob.crate.read()).toEqual(AT_REST);
  }
  expect(bob.errors.map(({ message }) => message)).toEqual([
    `The entity "crate" could not take its owner's state: its position is out of range, or not shaped like the one here`,
  ]);
});

test('a NaN or a throw in one entity stops only that entity, and is named', () => {
  const world = openYard();
  const ann = world.join();
  const throwing = () => {
    throw new Error('no model');
  };
  const bob = world.join({ spawners: { hero: throwing, crate: throwing } });
  ann.crate.position = [Number.NaN, 0, 0];
  ann.car.position = [30, 0, 0];
  world.advance(500);
  expect(ann.errors.map(({ message }) => message)).toEqual([
    'The entity "crate" could not send its state: position holds NaN',
  ]);
  expect(bob.errors.map(({ message }) => message)).toEqual(['no model', 'no model']);
  expect([bob.crate.position[0], bob.car.position[0]]).toEqual([0, 30]);
});

test('spawns are limited for each player and for the room, and never keep a character out', () => {
  const world = openYard({ maxSpawnsPerPlayer: 2, maxEntities: 5 });
  const [ann, bob] = [forger(world), world.join()];
  const spawnThree = ({ client }) => [1, 2, 3].map(() => client.spawn('crate'));
  const anns = spawnThree(ann);
  world.advance(200);
  ann.sendAsks([{ verb: 'spawn', id: '#1.more', origin: world.room.entities.get(anns[0].id).origin }]);
  world.advance(200);
  const bobs = spawnThree(bob);
  world.advance(200);
  expect([...anns, ...bobs].map((shared) => shared?.isRemoved)).toEqual([
    false,
    false,
    undefined,
    false,
    true,
    undefined,
  ]);
  expect(world.room.spawn('crate')).toBe(null);
  const cy = world.join();
  expect(cy.heroOf(cy).shared.isControlled).toBe(true);
});

function tumbling(count, options) {
  const tumbler = (index) =>
    Object.assign(new Body([index * 0.731 - 30, 1.234, 17.89]), { rotation: [0.1826, 0.3651, 0.5477, 0.7303] });
  const scene = () => Object.fromEntries(Array.from({ length: count }, (_, index) => [`c${index}`, tumbler(index)]));
  const world = openYard({ scene, nearerShare: 0, ...options });
  const [ann, bob] = [world.join(), world.join()];
  for (const body of ann.bodies.values()) {
    Object.assign(body, { velocity: [2.345, -0.678, 1.234], angularVelocity: [0.011, 0.012, 0.013], friction: 0 });
  }
  return { world, ann, bob };
}

test('a moving body costs under 1.5 kB a second, in one frame a tick', () => {
  const { world, ann, bob } = tumbling(9);
  const { channel } = ann.client.session.dialer.connection;
  const send = channel.link.send;
  let frames = 0;
  channel.link.send = (bytes) => {
    frames += bytes[0] === MessageType.ping || bytes[0] === MessageType.pong ? 0 : 1;
    send(bytes);
  };
  const [sent, received] = [ann.client.stats.bytesOut, bob.client.stats.bytesIn];
  world.harness.everyFrame(() => ann.c0.shared.snap(), 2);
  world.advance(2000);
  expect(frames).toBe(60);
  expect((ann.client.stats.bytesOut - sent) / 10 / 2).toBeLessThan(1500);
  expect((bob.client.stats.bytesIn - received) / 10 / 2).toBeLessThan(1500);
});

test.each([
  ['its owner may send', {}],
  ['the host may relay', { host: { maxBytesPerSecond: 1e6 }, relayBytesPerSecond: 40_000 }],
])('100 moving crates, more than %s, take turns behind the character', (_, options) => {
  const { world, ann, bob } = tumbling(100, options);
  world.advance(700);
  const [sent, received] = [ann.client.stats.bytesOut, bob.client.stats.bytesIn];
  for (const body of bob.bodies.values()) body.applied = [];
  world.advance(1000);
  const ratesHz = [...bob.bodies.values()].map(({ applied }) => new Set(applied.map(({ state }) => state)).size - 1);
  expect(Math.min(...ratesHz.slice(0, 100))).toBeGreaterThanOrEqual(7);
  expect(ratesHz[100]).toBeGreaterThanOrEqual(27);
  expect(bob.client.stats.bytesIn - received).toBeLessThan(46_000);
  if (!options.host) expect(ann.client.stats.bytesOut - sent).toBeLessThan(46_000);
  expect(ann.client.stats.deferredStates > 0).toBe(!options.host);
  expect(bob.client.stats.outcomes.coast).toBe(0);
  expect(distance(ann.c99, bob.c99)).toBeLessThan(0.3);
});

test('mistakes in setting up are named', () => {
  const world = openYard({ scene: () => ({ crate: new Body(), late: new Body() }) });
  const { client, errors } = world.join({ scene: () => ({ crate: new Body(), typo: new Body() }) });
  const tuned = (networkTuning) => Object.assign(new Body(), { networkTuning });
  expect(errors[0].message).toContain('no entity "typo"');
  expect(() => client.register('other', new Body())).toThrow('no entity "other"');
  expect(() => client.register('crate', new Body())).toThrow('registered already');
  expect(() => client.register('late', {})).toThrow('needs the methods');
  expect(() => client.register('late', tuned({ deadzone: Number.NaN }))).toThrow('deadzone must be a number');
  expect(() => client.register('late', tuned({ snap: 1 }))).toThrow('no tuning named snap');
  expect(() => client.update()).toThrow("step's length");
  expect(() => joinOwnedRoom(yard, world.harness.connection())).toThrow('Give it a function in spawners');
  expect(() => ownedRoom(yard, { scene: ['a', 'a'] })).toThrow('twice');
  expect(() => ownedRoom(yard, { sendHz: 500 })).toThrow('sendHz must be from 10 to 60');

  const wrongKind = joinRoom(yard, world.harness.connection());
  world.advance(100);
  expect(wrongKind.closeReason.message).toContain('one kind of room');
});
