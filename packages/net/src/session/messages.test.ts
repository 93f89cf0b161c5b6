import { deflateRawSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { Refusal } from '../index.ts';
import { arenaScene } from '../testing/arena.fixture.ts';
import { rawClient } from '../testing/raw-client.fixture.ts';
import { MessageType } from '../wire/message-type.ts';

const noise = (scene, length) => Uint8Array.from({ length }, () => scene.harness.random() * 256);

function expectSameThings(scene, user) {
  expect(new Map(user.client.collections.things)).toEqual(new Map(scene.room.collections.things));
}

test('all that is due in a send tick travels in one frame, edits first and state last', () => {
  const scene = arenaScene();
  const raw = rawClient(scene).join('Ada');
  expect(raw.frames[0]).toEqual([MessageType.welcome]);
  raw.frames.length = 0;
  scene.room.say('hello');
  scene.room.broadcast('news', { number: 1 });
  scene.room.collections.things.set('a', { size: 1 });
  scene.advance(0.1);
  expect(raw.frames).toEqual([[12, 3, 4, 2], [2]]);
});

test('chat reaches others only through the game, as it was typed', () => {
  const scene = arenaScene();
  const [ada, bo] = [scene.join('Ada'), scene.join('Bo')];
  const heard = [];
  bo.client.on('chat', (line) => heard.push(line));
  ada.hide();
  expect(ada.client.say('\ufeff<b>こんにちは</b> 👋')).toBe(true);
  scene.room.say('private', { to: [scene.playerOf(ada)] });
  scene.advance(0.2);
  expect(heard).toEqual([{ from: ada.client.playerId, text: '\ufeff<b>こんにちは</b> 👋' }]);
});

test('a listener that throws is reported, and the rest of the frame is still read', () => {
  const scene = arenaScene();
  const errors = [];
  const ada = scene.join('Ada', { onError: (error) => errors.push(error.message) });
  ada.client.onEvent('news', () => {
    throw new Error('bug');
  });
  scene.room.broadcast('news', {});
  const dot = scene.room.spawn('dot');
  scene.advance(0.05);
  expect(errors).toEqual(['bug']);
  expect(ada.client.entities.dot.has(dot.id)).toBe(true);
});

describe('collections', () => {
  function stockedScene(options) {
    const scene = arenaScene(options);
    scene.join('Bo');
    const { things } = scene.room.collections;
    for (let index = 0; index < 5000; index++) things.set(`thing ${index}`, { size: scene.harness.random() });
    return { scene, things };
  }

  function whileAway(scene, user, action) {
    const changed = [];
    const before = user.client.stats.bytesIn;
    user.client.on('change', ({ key }) => changed.push(key));
    user.line.cut();
    action();
    scene.advance(2);
    expectSameThings(scene, user);
    return { changed, bytes: user.client.stats.bytesIn - before };
  }

  test('a join gets everything, exactly and compressed, and a resume only what it missed', () => {
    const { scene, things } = stockedScene();
    const ada = scene.join('Ada');
    expectSameThings(scene, ada);
    expect(ada.client.stats.bytesIn).toBeLessThan(5000 * 14);

    const { changed, bytes } = whileAway(scene, ada, () => {
      things.delete('thing 1');
      things.set('thing 2', { size: 0.1 });
      things.set('new', { size: 3 });
    });
    expect(changed.sort()).toEqual(['new', 'thing 1', 'thing 2']);
    expect(bytes).toBeLessThan(500);
  });

  test('a client that missed more removals than are remembered is sent the whole', () => {
    const { scene, things } = stockedScene();
    const { changed } = whileAway(scene, scene.join('Ada'), () => {
      for (let index = 0; index < 4500; index++) things.delete(`thing ${index}`);
    });
    expect(changed).toHaveLength(4500);
  });

  test('after a restart, revisions from the old room count for nothing', () => {
    const { scene } = stockedScene();
    const ada = scene.join('Ada');
    scene.harness.restartHost();
    scene.join('Cy');
    for (let index = 0; index < 6000; index++) scene.room.collections.things.set('only', { size: index });
    scene.advance(3);
    expectSameThings(scene, ada);
  });

  test('changes made while a welcome is being compressed follow it', async () => {
    let finish = null;
    const compress = (bytes) =>
      new Promise((resolve) => {
        finish = () => resolve(deflateRawSync(bytes));
      });
    const scene = arenaScene({ host: { compress } });
    const ada = scene.join('Ada');
    scene.room.collections.things.set('meanwhile', { size: 1 });
    const dot = scene.room.spawn('dot');
    scene.advance(1);
    expect(ada.client.status).toBe('connecting');
    finish();
    await scene.harness.advanceAsync(200);
    expectSameThings(scene, ada);
    expect(ada.client.entities.dot.has(dot.id)).toBe(true);
  });

  test('a welcome that takes a minute to arrive is split, and its parts keep both sides alive', () => {
    const scene = arenaScene();
    scene.join('Bo');
    scene.room.collections.things.set('big', { note: noise(scene, 500_000) });
    const { line } = scene.harness.connection();
    let busyUntilMs = 0;
    const connect = () => {
      const link = line.connect();
      const trickle = (listener) => (bytes) => {
        busyUntilMs = Math.max(busyUntilMs, scene.clock.now()) + bytes.length / 8;
        scene.clock.after(busyUntilMs - scene.clock.now(), () => listener.message(bytes));
      };
      return { ...link, listen: (listener) => link.listen({ ...listener, message: trickle(listener) }) };
    };
    const ada = scene.join('Ada', { connect });
    scene.advance(55);
    expect(ada.client.status).toBe('connecting');
    scene.advance(30);
    expect(ada.client.collections.things.get('big').note).toHaveLength(500_000);
    expect(scene.log).toEqual(['join Bo', 'join Ada']);
  });
});

describe('requests', () => {
  test.each([
    ['before it arrives', 0.06],
    ['after it ran, before the reply', 0.16],
  ])('one whose link is cut %s takes effect once', async (_, seconds) => {
    const scene = arenaScene();
    const ada = scene.join('Ada', { link: 'far' });
    scene.advance(0.01);
    const reply = ada.client.request('add', { amount: 7 });
    scene.advance(seconds);
    ada.line.silence();
    expect(scene.total).toBe(seconds > 0.1 ? 7 : 0);
    scene.advance(12);
    expect(scene.log).toContain('resume Ada');
    expect([await reply, scene.total]).toEqual([{ total: 7 }, 7]);
  });

  test('many, over a link that keeps breaking, each run once and in order', async () => {
    const scene = arenaScene();
    const ada = scene.connect('Ada', { link: 'mobile', retryFirstMs: 50 });
    const replies = Array.from({ length: 250 }, () => ada.client.request('add', { amount: 1 }));
    for (let cuts = 0; cuts < 30; cuts++) {
      scene.advance(0.2 + scene.harness.random() * 0.3);
      ada.line.cut();
    }
    scene.advance(10);
    expect((await Promise.all(replies)).map(({ total }) => total)).toEqual(replies.map((_, index) => index + 1));
  });

  test('after a reload, new ones are not taken for old ones', async () => {
    const scene = arenaScene();
    const ada = scene.join('Ada');
    ada.client.request('add', { amount: 1 });
    scene.advance(1);
    const reply = scene.join('Ada', { token: ada.client.token }).client.request('add', { amount: 2 });
    scene.advance(1);
    expect(await reply).toEqual({ total: 3 });
  });

  test('one that a restart leaves unanswered is not sent again, and says so', async () => {
    const scene = arenaScene({ rules: () => ({ requests: { add: () => new Promise(() => scene.total++) } }) });
    const reply = scene.join('Ada').client.request('add', {});
    scene.advance(1);
    scene.harness.restartHost();
    scene.advance(5);
    await expect(reply).rejects.toThrow('may or may not have taken effect');
    expect(scene.total).toBe(1);
  });

  test("a refusal is shown, a fault's details are not, and neither ends the room", async () => {
    const errors = [];
    const add = async (_, { amount }) => {
      throw amount === 1 ? new Refusal('Too little.') : new Error('secret path');
    };
    const host = { onError: (error) => errors.push(error.message) };
    const scene = arenaScene({ host, rules: () => ({ requests: { add } }) });
    const { client } = scene.join('Ada');
    const outcomes = Promise.allSettled([client.request('add', { amount: 1 }), client.request('add', { amount: 2 })]);
    await scene.harness.advanceAsync(300);
    const [refused, failed] = (await outcomes).map(({ reason }) => reason);
    expect(refused).toEqual(new Refusal('Too little.'));
    expect(failed.message).toBe('The host failed while handling the request.');
    expect([errors, client.status]).toEqual([['secret path'], 'online']);
  });

  test('one over the limit is rejected without being sent, and one just under it is split and arrives', async () => {
    const scene = arenaScene();
    const { client } = scene.join('Ada');
    await expect(client.request('add', { padding: new Uint8Array(66_000) })).rejects.toThrow('limit of 65536 bytes');
    const reply = client.request('add', { amount: 1, padding: new Uint8Array(65_500) });
    scene.advance(1);
    expect(await reply).toEqual({ total: 1 });
  });

  test("a burst of them is paced to the host's rate limits", async () => {
    const scene = arenaScene();
    const { client } = scene.join('Ada');
    const large = Array.from({ length: 40 }, () =>
      client.request('add', { amount: 1, padding: new Uint8Array(60_000) }),
    );
    scene.advance(60);
    expect(scene.total).toBe(40);
    await Promise.all(large);
    for (let round = 0; round < 100; round++) {
      for (let count = 0; count < 20; count++) client.request('add', { amount: 1 }).catch(() => {});
      scene.advance(0.05);
    }
    scene.advance(10);
    expect(scene.log).toEqual(['join Ada']);
    expect(scene.total).toBeGreaterThan(400);
  });
});
