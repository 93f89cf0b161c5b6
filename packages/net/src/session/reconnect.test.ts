import { describe, expect, test } from 'vitest';
import { arenaScene, labelsSeenBy } from '../testing/arena.fixture.ts';
import { rawClient } from '../testing/raw-client.fixture.ts';

function pair(options) {
  const scene = arenaScene(options);
  const ada = scene.join('Ada', { link: 'wifi' });
  const bo = scene.join('Bo', { link: 'wifi' });
  ada.input = { push: 1 };
  scene.advance(1);
  ada.input = {};
  scene.advance(1);
  scene.log.length = 0;
  return { scene, ada, bo, x: ada.client.state.position[0] };
}

function expectOnceEach(scene, ...users) {
  expect(scene.harness.host.rooms.map((room) => room.players)).toEqual([2]);
  for (const user of users) {
    expect(user.client.status).toBe('online');
    expect(labelsSeenBy(user)).toEqual(['Ada', 'Bo']);
  }
}

describe('the player ends in the room exactly once', () => {
  test('after a cut link', () => {
    const { scene, ada, bo, x } = pair();
    ada.line.cut();
    scene.advance(0.5);
    expect(ada.client.status).toBe('reconnecting');
    expect(scene.playerOf(ada)).toMatchObject({ status: 'dropped', frozen: true });
    scene.advance(2);
    expectOnceEach(scene, ada, bo);
    expect(scene.log).toEqual(['drop Ada', 'resume Ada']);
    expect(ada.client.state.position[0]).toBeCloseTo(x);
  });

  test('after a link goes silent, which the client notices by itself', () => {
    const { scene, ada, bo } = pair({ host: { pingEveryMs: 1e9 } });
    ada.line.silence();
    scene.advance(2);
    expect(ada.client).toMatchObject({ status: 'online', stalled: true });
    scene.advance(8);
    expectOnceEach(scene, ada, bo);
    expect(scene.log).toEqual(['drop Ada', 'resume Ada']);
  });

  test('after a reload, while the old socket is half open', () => {
    const { scene, ada, bo, x } = pair();
    ada.line.silence();
    ada.client.leave();
    const reloaded = scene.join('Ada', { token: ada.client.token });
    scene.advance(60);
    expectOnceEach(scene, reloaded, bo);
    expect(reloaded.client.playerId).toBe(ada.client.playerId);
    expect(reloaded.client.state.position[0]).toBeCloseTo(x);
  });

  test('after the hold has run out', () => {
    const { scene, ada, bo } = pair();
    const firstId = ada.client.playerId;
    ada.line.isDown = true;
    ada.line.cut();
    scene.advance(50);
    expect(labelsSeenBy(bo)).toEqual(['Bo']);
    ada.line.isDown = false;
    scene.advance(16);
    expectOnceEach(scene, ada, bo);
    expect(ada.client.playerId).not.toBe(firstId);
    expect(ada.client.state.position[0]).toBe(0);
  });

  test('after a host restart', () => {
    const { scene, ada, bo } = pair();
    scene.harness.restartHost();
    scene.advance(0.5);
    expect(ada.client.closeReason.code).toBe('shutdown');
    scene.advance(3);
    expectOnceEach(scene, ada, bo);
    ada.input = { push: 1 };
    scene.advance(1);
    expect(scene.playerOf(ada).state.position[0]).toBeGreaterThan(5);
  });

  test('after a first welcome that never arrived', () => {
    const scene = arenaScene();
    const bo = scene.join('Bo');
    const ada = scene.connect('Ada');
    scene.advance(0);
    ada.line.silence();
    scene.advance(12);
    expectOnceEach(scene, ada, bo);
  });
});

test('an abandoned attempt that arrives late does not push out a newer one', () => {
  const scene = arenaScene();
  const newer = rawClient(scene).join('Ada', { attempt: 2 });
  const abandoned = rawClient(scene).join('Ada', { attempt: 1 });
  expect([newer.isClosed, abandoned.isClosed]).toEqual([false, true]);
});

test('a dropped player is frozen at once, and the game does not move them', () => {
  const { scene, ada } = pair();
  ada.input = { push: 1 };
  scene.advance(1);
  ada.line.isDown = true;
  ada.line.cut();
  scene.applied.length = 0;
  scene.advance(10);
  expect(scene.applied.filter(({ name }) => name === 'Ada')).toEqual([]);
});

test('attempts come after 1, 2, 4, 8 and then 15 s, with jitter, for as long as it takes', () => {
  const scene = arenaScene();
  const { line } = scene.harness.connection();
  const times = [];
  const connect = () => {
    times.push(scene.clock.now());
    return line.connect();
  };
  line.isDown = true;
  const ada = scene.connect('Ada', { connect });
  ada.hide();
  scene.advance(3600);

  const waits = times.slice(1).map((time, index) => (time - times[index]) / 1000);
  for (const [index, wait] of waits.entries()) {
    const nominal = Math.min(15, 2 ** index);
    expect(wait).toBeGreaterThanOrEqual(nominal * 0.8);
    expect(wait).toBeLessThanOrEqual(Math.min(15.001, nominal * 1.2));
  }
  expect(new Set(waits).size).toBeGreaterThan(50);

  line.isDown = false;
  ada.client.retryNow();
  scene.advance(0.1);
  expect(ada.client.status).toBe('online');
});

test('a client that does not answer the ping at 10 s is dropped at 15, however much else it sends', () => {
  const scene = arenaScene();
  const raw = rawClient(scene, { answersPings: false }).join('Ada');
  scene.harness.everyFrame(() => raw.sendInputs(scene.room.step + 3, [{}]), 20);
  scene.advance(14.8);
  expect(raw.isClosed).toBe(false);
  scene.advance(0.2);
  expect(raw.bye.code).toBe('silent');
});

test('leaving frees the slot at once', () => {
  const { scene, ada, bo } = pair();
  ada.client.leave();
  scene.advance(0.2);
  expect(scene.log).toEqual(['leave Ada']);
  expect(labelsSeenBy(bo)).toEqual(['Bo']);
  expect(ada.client).toMatchObject({ status: 'closed', closeReason: { code: 'left' } });
});

describe('these are final, and the client says why', () => {
  test.each(['kicked', 'banned'])('%s', (code) => {
    const { scene, ada } = pair();
    scene.playerOf(ada).kick('Be kind.', code);
    scene.advance(120);
    ada.client.retryNow();
    scene.advance(1);
    expect(ada.client).toMatchObject({ status: 'closed', closeReason: { code, message: 'Be kind.' } });
    expect(scene.log).toEqual(['leave Ada']);
  });

  test('kicked while the link was down', () => {
    const { scene, ada } = pair();
    ada.line.cut();
    scene.playerOf(ada).kick('Be kind.');
    scene.advance(5);
    expect(ada.client).toMatchObject({ status: 'closed', closeReason: { code: 'kicked' } });
  });

  test('replaced', () => {
    const { scene, ada, bo } = pair();
    const second = scene.join('Ada', { token: ada.client.token });
    scene.advance(60);
    expect(ada.client).toMatchObject({ status: 'closed', closeReason: { code: 'replaced' } });
    expectOnceEach(scene, second, bo);
  });
});

test('a tab hidden for ten minutes, with no frames and no timers, is still connected and current', () => {
  const scene = arenaScene();
  const bo = scene.join('Bo');
  const timerless = { now: () => scene.clock.now(), after: () => () => {} };
  const ada = scene.join('Ada', { link: 'mobile', clock: timerless });
  ada.hide();
  bo.readInput = (step) => ({ push: Math.sin(step / 100) });
  scene.advance(599);
  bo.readInput = () => ({});
  scene.room.collections.things.set('late', { size: 1 });
  scene.advance(1);

  const seen = ada.client.entities.dot.get(scene.playerOf(bo).focus.id);
  expect(scene.log).toEqual(['join Bo', 'join Ada']);
  expect(seen.latest.position).toEqual(scene.playerOf(bo).state.position);
  expect(ada.client.collections.things.has('late')).toBe(true);

  ada.client.update();
  expect(seen.state.position[0]).toBeCloseTo(seen.latest.position[0]);
  ada.show();
  ada.input = { push: 1 };
  scene.advance(2);
  expect(scene.playerOf(ada).state.position[0]).toBeGreaterThan(8);
});

test('a replaced client that never heard so does not come back and push out its successor', () => {
  const { scene, ada, bo } = pair();
  ada.line.silence();
  const second = scene.join('Ada', { token: ada.client.token });
  scene.advance(30);
  expect(ada.client.closeReason.code).toBe('replaced');
  expectOnceEach(scene, second, bo);
});

test('a kick is no ban: a new client may join with the same token', () => {
  const { scene, ada, bo } = pair();
  scene.playerOf(ada).kick('Be kind.');
  expectOnceEach(scene, scene.join('Ada', { token: ada.client.token }), bo);
});

test('`retryNow` gives up an attempt that hangs, and leaves a sound connection alone', () => {
  const { scene, ada, bo } = pair();
  ada.line.cut();
  scene.advance(0.1);
  ada.client.retryNow();
  ada.line.silence();
  scene.advance(0.5);
  ada.client.retryNow();
  bo.client.retryNow();
  scene.advance(0.3);
  expectOnceEach(scene, ada, bo);
  expect(scene.log).toEqual(['drop Ada', 'resume Ada']);
});

test('when a client closes, every entity exits', () => {
  const { ada } = pair();
  const exits = [];
  ada.client.on('exit', ({ entity }) => exits.push(entity.latest.label));
  ada.client.leave();
  expect([exits.sort(), labelsSeenBy(ada)]).toEqual([['Ada', 'Bo'], []]);
});
