import { describe, expect, test } from 'vitest';
import { Body, CHANNELS, distance, openYard } from './yard.fixture.ts';

const idOf = (player) => player.client.playerId;

/** Ann drives the car flat out. Bob is nearer to it than Cy. */
function driving(options) {
  const world = openYard(options);
  const [ann, cy, bob] = [world.join(), world.join({ x: -300 }), world.join({ x: 100 })];
  ann.car.shared.possess();
  ann.car.pedal = 1;
  world.advance(1000);
  expect([bob.car.remote, cy.car.remote]).toEqual([{ throttle: 1 }, { throttle: 1 }]);
  return { world, ann, bob, cy };
}

describe.each(CHANNELS)('over $channel', ({ unreliable }) => {
  test('of two who want one car at once, one gets it', async () => {
    const world = openYard({ unreliable });
    const players = [world.join({ link: 'far' }), world.join({ link: 'wifi' }), world.join({ link: 'far' })];
    const { epoch } = world.room.entities.get('car');
    const answers = players.map(({ car }) => car.shared.possess());
    world.advance(400);
    expect(await Promise.all(answers)).toEqual([false, true, false]);
    expect(players.map(({ car }) => car.shared.isControlled)).toEqual([false, true, false]);
    for (const { car } of players) expect(car.shared).toMatchObject({ owner: 2, possessor: 2, epoch: epoch + 1 });
  });

  test('a release makes the input neutral everywhere, at once for the one who lets go', () => {
    const { world, ann, bob, cy } = driving({ unreliable });
    ann.car.inputs = [];
    ann.car.shared.release();
    expect(ann.car).toMatchObject({ inputs: [null], shared: { isControlled: false, isMine: true } });
    world.advance(200);
    expect([bob.car.remote, cy.car.remote]).toEqual([null, null]);
  });

  test.each([
    ['leaves', ({ client }) => client.leave()],
    ['is dropped', ({ line }) => Object.assign(line, { isDown: true }).cut()],
    ['hides their tab', (player) => player.hide()],
  ])('when the driver %s, the nearest player takes over with neutral input', (_, vanish) => {
    const { world, ann, bob, cy } = driving({ unreliable });
    vanish(ann);
    world.advance(200);
    expect(world.room.entities.get('car')).toMatchObject({ owner: { id: idOf(bob) }, possessor: null });
    expect([bob.car.remote, cy.car.remote]).toEqual([null, null]);
    expect(ann.car.shared.isControlled).toBe(false);
    expect(bob.car.applied.at(-1).snap).toBe(true);
    expect(bob.car.velocity[0]).toBeGreaterThan(5);
  });

  test('a silent driver loses their throttle after the coast, and the car after 4 s', () => {
    const { world, ann, bob } = driving({ unreliable });
    ann.line.silence();
    world.advance(1100);
    expect(bob.car.remote).toEqual({ throttle: 1 });
    world.advance(400);
    expect(bob.car.remote).toBe(null);
    world.advance(2400);
    expect(world.ownerOf('car')).toBe(idOf(ann));
    bob.car.inputs = [];
    world.advance(300);
    expect(world.ownerOf('car')).toBe(idOf(bob));
    expect(bob.car).toMatchObject({ inputs: [null], velocity: [0, 0, 0] });
  });

  test('a crate that is hit is never corrected on the hitter, and others see it move with no pause', () => {
    const world = openYard({ unreliable });
    const [ann, bob] = [world.join({ link: 'far' }), world.join({ link: 'far' })];
    bob.crate.applied = [];
    bob.crate.velocity = [2, 0, 0];
    bob.crate.shared.claim();
    expect(bob.crate.shared).toMatchObject({ isMine: true, owner: idOf(ann) });
    world.advance(330);
    expect(ann.crate.velocity[0]).toBeGreaterThan(0);
    world.advance(2000);
    expect(bob.crate).toMatchObject({ applied: [], velocity: [2, 0, 0], shared: { owner: idOf(bob) } });
    expect(distance(ann.crate, bob.crate)).toBeLessThan(0.1);
  });

  test('a crate stays with a player who keeps pushing it, and passes a cool-down after they stop', () => {
    const world = openYard({ unreliable });
    const [ann, bob] = [world.join(), world.join()];
    const stopAnn = world.harness.everyFrame(() => ann.crate.shared.claim());
    world.advance(700);
    const { epoch } = world.room.entities.get('crate');
    world.harness.everyFrame(() => bob.crate.shared.claim());
    bob.crate.applied = [];
    world.advance(4000);
    expect(world.room.entities.get('crate').epoch).toBe(epoch);
    expect(bob.crate.applied.length).toBeGreaterThan(200);
    stopAnn();
    world.advance(2700);
    expect(world.ownerOf('crate')).toBe(idOf(bob));
  });

  test('a slow reader skips states but misses no grant', () => {
    const world = openYard({ unreliable, host: { skipSnapshotsAtBytes: 200 } });
    const [ann, bob] = [world.join(), world.join()];
    const grants = [];
    bob.client.on('grant', ({ id, possessor }) => id === 'car' && grants.push(possessor));
    ann.crate.velocity = [1, 0, 0];
    bob.line.choke();
    const before = bob.client.stats.bytesIn;
    world.advance(1000);
    ann.car.shared.possess();
    world.advance(1000);
    ann.car.shared.release();
    world.advance(1000);
    bob.line.unchoke();
    world.advance(150);
    expect(grants).toEqual([idOf(ann), null]);
    expect(bob.client.stats.bytesIn - before).toBeLessThan(900);
    expect(bob.crate.applied.at(-1).state.position[0]).toBeGreaterThan(2.9);
  });
});

test('a free entity passes to a player who is much nearer, and no more than once in a cool-down', () => {
  const world = openYard();
  const [ann, bob] = [world.join({ x: 10 }), world.join({ x: -6 })];
  const stand = (player, x) => Object.assign(player.heroOf(player), { position: [x, 0, 0] });
  world.advance(1500);
  expect(world.ownerOf('crate')).toBe(idOf(ann));
  stand(bob, -4);
  world.advance(300);
  expect(world.ownerOf('crate')).toBe(idOf(bob));
  stand(ann, 0);
  world.advance(600);
  expect(world.ownerOf('crate')).toBe(idOf(bob));
  world.advance(800);
  expect(world.ownerOf('crate')).toBe(idOf(ann));
});

test('what is possessed passes neither to a hitter nor to someone nearer, and need not be input-driven', () => {
  const world = openYard();
  const [ann, bob] = [world.join({ x: 90 }), world.join({ x: 100 })];
  ann.crate.shared.possess();
  bob.heroOf(bob).position = [0, 0, 0];
  world.advance(20);
  bob.crate.shared.claim();
  world.advance(2000);
  expect(bob.crate.shared).toMatchObject({ isMine: false, owner: idOf(ann), possessor: idOf(ann) });
  expect([...ann.errors, ...bob.errors]).toEqual([]);
});

test("a dropped player's character freezes, goes on when they resume, and leaves with them", () => {
  const world = openYard();
  const [ann, bob] = [world.join(), world.join()];
  const [hero, seen] = [ann.heroOf(ann), bob.heroOf(ann)];
  hero.pedal = 1;
  world.advance(1000);
  Object.assign(ann.line, { isDown: true }).cut();
  world.advance(3000);
  expect(seen).toMatchObject({ remote: null, shared: { isFrozen: true, owner: idOf(ann) } });
  expect(seen.read().sleeping).toBe(true);
  expect(distance(seen, world.room.entities.get(seen.shared.id).state)).toBeLessThanOrEqual(0.02);
  expect(bob.client.players.get(idOf(ann))).toBe('dropped');

  const missed = bob.client.spawn('crate');
  bob.crate.shared.remove();
  ann.line.isDown = false;
  world.advance(6000);
  expect(seen).toMatchObject({ remote: { throttle: 1 }, shared: { isFrozen: false } });
  expect(hero.applied).toEqual([]);
  expect([ann.bodies.has(missed.id), ann.bodies.has('crate')]).toEqual([true, false]);
  ann.client.leave();
  world.advance(200);
  expect(seen.shared.isRemoved).toBe(true);
});

test('a reloaded page gets its character back where it was', () => {
  const world = openYard();
  const ann = world.join();
  ann.heroOf(ann).position = [9, 0, 1];
  world.advance(200);
  const reloaded = world.join({ token: ann.client.token });
  expect(reloaded.heroOf(reloaded)).toMatchObject({ position: [9, 0, 1], shared: { isControlled: true } });
});

test('a hidden tab stays current with no update, and snaps when it is shown', () => {
  const world = openYard();
  const [ann, bob] = [world.join(), world.join()];
  bob.hide();
  ann.crate.position = [1, 0, 0];
  ann.car.shared.possess();
  const { id } = ann.client.spawn('crate');
  world.advance(16_000);
  expect(bob.client.status).toBe('online');
  expect([bob.car.shared.possessor, bob.bodies.has(id)]).toEqual([idOf(ann), true]);
  expect(ann.client.players.get(idOf(bob))).toBe('away');
  bob.show();
  world.advance(20);
  expect(bob.crate.position).toEqual([1, 0, 0]);
});

test('with nobody to take over, a hidden driver keeps the car and a dropped one only owns it', () => {
  const world = openYard();
  const ann = world.join();
  ann.car.shared.possess();
  world.advance(200);
  ann.hide();
  world.advance(5000);
  expect(ann.car.shared.isControlled).toBe(true);
  ann.line.cut();
  world.advance(100);
  expect(world.room.entities.get('car')).toMatchObject({ owner: { id: idOf(ann) }, possessor: null });
});

test("the room's rules can refuse a possession, a spawn and a removal", async () => {
  const no = () => false;
  const world = openYard({ rules: { allowPossess: no, allowSpawn: no, allowRemove: no } });
  const ann = world.join();
  const spawned = ann.client.spawn('crate');
  const answers = [ann.car.shared.possess(), ann.crate.shared.remove()];
  expect(ann.bodies.get(spawned.id)).toBeInstanceOf(Body);
  world.advance(200);
  expect(await Promise.all(answers)).toEqual([false, false]);
  expect(ann.bodies.has(spawned.id)).toBe(false);
});

test("nobody can remove another's entity, or take or remove a character", async () => {
  const world = openYard();
  const [ann, bob] = [world.join(), world.join()];
  const answers = [bob.crate.shared.remove(), bob.heroOf(ann).shared.possess(), bob.heroOf(bob).shared.remove()];
  world.advance(200);
  expect(await Promise.all(answers)).toEqual([false, false, false]);
});
