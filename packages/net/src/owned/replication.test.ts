import { describe, expect, test } from 'vitest';
import { DEFAULT_CORRECTION_TUNING } from '../index.ts';
import { Body, CHANNELS, distance, openYard, runsOf } from './yard.fixture.ts';

describe.each(CHANNELS)('over $channel', ({ unreliable }) => {
  test('a replica follows its owner in present time, and gets the true age of each state', () => {
    const world = openYard({ unreliable });
    world.advance(12_345);
    const [ann, bob] = [world.join({ link: 'far' }), world.join({ link: 'far' })];
    ann.crate.velocity = [5, 0, 0];
    world.advance(3000);

    const { ageMs, state } = bob.crate.applied.at(-1);
    const trueAgeMs = ((ann.crate.position[0] - state.position[0]) / 5) * 1000;
    expect(ageMs).toBeGreaterThan(180);
    expect(Math.abs(ageMs - trueAgeMs)).toBeLessThan(25);
    expect(distance(ann.crate, bob.crate)).toBeLessThan(0.2);
    expect(ann.crate.applied).toEqual([]);
    const blends = [...bob.bodies.values()].flatMap((body) => body.applied).filter((call) => call.outcome === 'blend');
    expect(bob.client.stats.outcomes.blend).toBe(blends.length);
  });

  test('states come 30 times a second while it moves, and twice while it rests', () => {
    const world = openYard({ unreliable });
    const [ann, bob] = [world.join({ link: 'lan' }), world.join({ link: 'lan' })];
    const statesIn4s = () => {
      bob.crate.applied = [];
      world.advance(4000);
      return new Set(bob.crate.applied.map(({ state }) => state)).size - 1;
    };
    expect(statesIn4s()).toBe(8);
    ann.crate.velocity = [1, 0, 0];
    world.advance(200);
    expect(statesIn4s()).toBe(120);
  });

  test('a slow but steady link never coasts', () => {
    const world = openYard({ unreliable });
    const link = { roundTripMs: 700, jitterMs: 40 };
    const [ann, bob] = [world.join({ link }), world.join({ link })];
    world.advance(1500);
    ann.crate.velocity = [3, 0, 0];
    world.advance(5000);
    expect(bob.crate.applied.at(-1).ageMs).toBeGreaterThan(650);
    expect(bob.crate.position[0]).toBeGreaterThan(12);
    expect(bob.client.stats.outcomes.coast).toBe(0);
  });

  function stall(silenceMs, tuning) {
    const world = openYard({ unreliable, tuning });
    const [ann, bob] = [world.join(), world.join()];
    ann.crate.velocity = [8, 0, 0];
    world.advance(2000);
    const from = bob.crate.applied.length;
    ann.line.link = { roundTripMs: 60, jitterMs: 0, silenceMs, silenceEveryMs: world.harness.clock.now() + silenceMs };
    world.advance(silenceMs - 50);
    return { world, ann, bob, from };
  }

  test('a stalled link coasts, and then corrects once', () => {
    const { world, ann, bob, from } = stall(2000);
    const runs = runsOf(bob.crate, from);
    expect(runs.slice(runs.indexOf('coast'))).toEqual(['coast', 'snap', 'none']);
    const coasts = bob.crate.applied.slice(from).filter(({ outcome }) => outcome === 'coast');
    expect(coasts[0].sinceReceivedMs).toBeCloseTo(258, -1.3);
    expect(coasts.at(-1).sinceReceivedMs).toBeCloseTo(992, -1.3);
    expect(bob.crate.applied.slice(from).filter(({ outcome }) => outcome === 'snap')).toHaveLength(1);

    world.advance(2000);
    expect(distance(ann.crate, bob.crate)).toBeLessThan(0.3);
  });

  test('a stall that ends within the window is coasted through, and what was missed takes one snap', () => {
    const { world, ann, bob, from } = stall(700);
    Object.assign(ann.crate, { position: [ann.crate.position[0], 0, 5], velocity: [0, 0, 0] });
    world.advance(1000);
    const outcomes = bob.crate.applied.slice(from).map(({ outcome }) => outcome);
    expect(outcomes.filter((outcome) => outcome === 'snap')).toHaveLength(1);
    expect(outcomes.lastIndexOf('coast')).toBeLessThan(outcomes.indexOf('snap'));
    expect(outcomes).toContain('coast');
    expect(distance(ann.crate, bob.crate)).toBeLessThan(0.001);
  });

  test('`coastMaxMs: 0` turns coasting off', () => {
    const { bob } = stall(2000, { coastMaxMs: 0 });
    expect(bob.crate.applied.at(-1).sinceReceivedMs).toBeGreaterThan(1500);
    expect(bob.client.stats.outcomes.coast).toBe(0);
  });

  test('a late joiner snaps to full states, and gets spawns and removals', () => {
    const world = openYard({ unreliable, scene: () => ({ crate: new Painted(), coin: new Body() }) });
    const ann = world.join();
    Object.assign(ann.crate, { position: [0.5, 0, 0], paint: 'red' });
    const kept = ann.client.spawn('crate', { position: [3, 0, 0] });
    ann.client.spawn('crate', { position: [4, 0, 0] }).remove();
    ann.coin.shared.remove();
    ann.bodies.get(kept.id).position = [3.5, 0, 0];
    world.advance(1000);

    const bob = world.join();
    expect(bob.crate.applied[0]).toMatchObject({ snap: true, outcome: 'snap', state: { paint: 'red' } });
    expect(bob.crate.applied.at(-1).snap).toBe(false);
    expect(bob.crate.applied.at(-1).state.paint).toBeUndefined();
    expect(bob.crate.position).toEqual([0.5, 0, 0]);
    expect(bob.coin.shared.isRemoved).toBe(true);
    expect(bob.bodies.get(kept.id).applied[0]).toMatchObject({ snap: true, state: { position: [3.5, 0, 0] } });
    for (const { bodies } of [ann, bob])
      expect([...bodies.keys()].sort()).toEqual([...world.room.entities.keys()].sort());
    expect(world.room.entities.size).toBe(4);
  });
});

/** Its paint travels only in its full state. */
class Painted extends Body {
  paint = 'bare';

  captureFullNetworkState() {
    return { ...this.read(), paint: this.paint };
  }

  applyNetworkState(state, context) {
    this.paint = state.paint ?? this.paint;
    return super.applyNetworkState(state, context);
  }
}

const paintedScene = () => ({ crate: new Painted() });

test('a change to the full state just as someone joins still reaches them', () => {
  const world = openYard({ scene: paintedScene });
  const ann = world.join({ link: 'far' });
  ann.crate.paint = 'blue';
  const bob = world.arrive({ link: 'lan' });
  world.advance(1000);
  expect(bob.crate.applied[0].state.paint).toBe('bare');
  expect(bob.crate.paint).toBe('blue');
});

test('an heir gets the full state as it was when its owner left', () => {
  const world = openYard({ scene: paintedScene });
  const [ann, bob] = [world.join(), world.join()];
  world.advance(3000);
  Object.assign(ann.crate, { paint: 'green', position: [0.3, 0, 0] });
  ann.client.leave();
  world.advance(300);
  expect(bob.crate).toMatchObject({ paint: 'green', position: [0.3, 0, 0], shared: { isMine: true } });
  expect(bob.crate.applied.at(-1).snap).toBe(true);
});

test('`snap` sets every replica outright, and not its owner', () => {
  const world = openYard({ scene: paintedScene });
  const [ann, bob] = [world.join(), world.join()];
  world.advance(3000);
  bob.crate.applied = [];
  Object.assign(ann.crate, { paint: 'gold', position: [1, 0, 0] });
  ann.crate.shared.snap();
  world.advance(300);
  expect(runsOf(bob.crate)).toEqual(['none', 'snap', 'none']);
  expect(bob.crate.paint).toBe('gold');
  expect(ann.crate.applied).toEqual([]);
});

test("an entity's tuning is merged over the room's", () => {
  const scene = () => ({
    slack: Object.assign(new Body(), { networkTuning: { snapDistance: 50 } }),
    crate: new Body(),
  });
  const world = openYard({ scene, tuning: { snapDistance: 1, deadzone: 0.05 } });
  const [ann, bob] = [world.join(), world.join()];
  for (const body of [ann.slack, ann.crate]) body.position = [1.5, 0, 0];
  for (const body of [bob.slack, bob.crate]) body.applied = [];
  world.advance(300);
  expect(runsOf(bob.slack)).toEqual(['none', 'blend']);
  expect(runsOf(bob.crate)).toEqual(['none', 'snap', 'none']);
  expect(bob.slack.applied[0].tuning).toEqual({ ...DEFAULT_CORRECTION_TUNING, snapDistance: 50, deadzone: 0.05 });
});

test('an entity whose sync was off when it was registered is neither captured nor corrected', () => {
  const off = () => ({ crate: Object.assign(new Body(), { isNetworkSyncEnabled: false }) });
  const on = () => ({ crate: new Body() });
  for (const [owners, others] of [
    [off, on],
    [on, off],
  ]) {
    const world = openYard({ scene: on });
    const [ann, bob] = [world.join({ scene: owners }), world.join({ scene: others })];
    for (const { crate } of [ann, bob]) crate.isNetworkSyncEnabled = true;
    ann.crate.velocity = [1, 0, 0];
    world.advance(700);
    expect(ann.crate.captures > 0).toBe(owners === on);
    expect(bob.crate.applied).toEqual([]);
  }
});

test('states that are repeated and reordered never take a replica back', () => {
  const world = openYard({ unreliable: true });
  const { clock, random } = world.harness;
  const muddle = (deliver) => (bytes) => {
    for (const copy of [bytes, bytes]) clock.after(random() * 150, () => deliver(copy));
  };
  const wrap = (connect) => () => {
    const link = connect();
    const listen = (listener) => link.listen({ ...listener, unreliableMessage: muddle(listener.unreliableMessage) });
    return { ...link, listen, sendUnreliable: muddle(link.sendUnreliable) };
  };
  const [ann, bob] = [world.join({ wrap }), world.join({ wrap })];
  ann.crate.velocity = [2, 0, 0];
  world.advance(3000);
  const heard = bob.crate.applied.map(({ state }) => state.position[0]);
  expect(heard).toEqual(heard.toSorted((a, b) => a - b));
  expect(heard.at(-1)).toBeGreaterThan(5);
});

test('a state that overtakes the welcome is let pass', () => {
  const world = openYard({ unreliable: true });
  world.join().crate.velocity = [1, 0, 0];
  const wrap = (connect) => () => {
    const link = connect();
    const late = (listener) => (bytes) => world.harness.clock.after(200, () => listener.message(bytes));
    return { ...link, listen: (listener) => link.listen({ ...listener, message: late(listener) }) };
  };
  expect(world.join({ wrap }).client).toMatchObject({ status: 'online', closeReason: null });
});

test('an event comes after the spawn that it speaks of', async () => {
  const drop = () => world.room.broadcast('dropped', { id: world.room.spawn('crate', { position: [49, 0, 0] }).id });
  const world = openYard({ rules: { requests: { drop } } });
  const [ann, bob] = [world.join(), world.join({ x: 50 })];
  const owners = [];
  ann.client.onEvent('dropped', ({ id }) => owners.push(ann.client.entities.get(id).owner));
  const reply = ann.client.request('drop', {});
  world.advance(300);
  await reply;
  expect(owners).toEqual([bob.client.playerId]);
});

test('after a host restart the spawns are made anew, and the scene goes on from where it was', () => {
  const world = openYard();
  const ann = world.join();
  const firstHero = ann.heroOf(ann);
  ann.crate.position = [7, 0, 0];
  world.harness.restartHost();
  world.advance(2500);
  expect(firstHero.shared.isRemoved).toBe(true);
  expect(ann.heroOf(ann).shared.isControlled).toBe(true);
  expect(world.join().crate.position).toEqual([7, 0, 0]);

  for (const { client, pause } of world.players) {
    client.leave();
    pause();
  }
  world.advance(500);
  expect(world.harness.clock.pendingTimers).toBe(0);
});
