import { describe, expect, test } from 'vitest';
import { arena, arenaScene } from '../testing/arena.fixture.ts';

const { fields } = arena.entities.dot;

function viewerScene(options = {}) {
  const scene = arenaScene({ seed: options.seed });
  const ada = scene.join('Ada', options);
  scene.advance(3);
  return { scene, ada, seen: (entity) => ada.client.entities.dot.get(entity.id) };
}

function bytesPerSnapshot(scene, user) {
  const before = user.client.stats.bytesIn;
  scene.advance(10);
  return (user.client.stats.bytesIn - before) / 200;
}

/** A dot that moves along x, and the x at which it is drawn in each frame. */
function runner(scene, user, { fromX = 0, speed = 6 } = {}) {
  const dot = scene.room.spawn('dot', { position: [fromX, 0, 0] });
  scene.onStep = () => {
    dot.state.position[0] += speed / 60;
  };
  const drawn = [];
  user.onFrame = () => drawn.push(user.client.entities.dot.get(dot.id)?.state.position[0]);
  const speeds = () => drawn.slice(1).map((x, index) => (x - drawn[index]) * 60);
  scene.advance(1);
  drawn.length = 0;
  return { dot, drawn, speeds };
}

describe('interest', () => {
  test('each kind has its own radius, with hysteresis, and one without a radius is always in view', () => {
    const { scene, ada, seen } = viewerScene();
    const news = [];
    ada.client.on('enter', ({ kind }) => news.push(`enter ${kind}`));
    ada.client.on('exit', ({ kind }) => news.push(`exit ${kind}`));
    const dot = scene.room.spawn('dot');
    scene.room.spawn('plane', { position: [-599, 0, 0] });
    scene.room.spawn('plane', { position: [0, 0, 601] });
    scene.room.spawn('score');
    const inViewAt = (x) => {
      dot.state.position = [x, 900, 0];
      scene.advance(0.1);
      return seen(dot) !== undefined;
    };
    expect([151, 149, 164, 149, 164, 166, 151].map(inViewAt)).toEqual([false, true, true, true, true, false, false]);
    expect(news.sort()).toEqual(['enter dot', 'enter plane', 'enter score', 'exit dot']);
  });

  test('a far entity comes at a quarter of the rate, without its near-only fields', () => {
    const { scene, seen } = viewerScene();
    const state = { speed: 9, whisper: 'psst', label: 'loud' };
    const dots = [50, 100].map((x) => scene.room.spawn('dot', { ...state, position: [x, 0, 0] }));
    scene.onStep = () => {
      for (const dot of dots) dot.state.position[1] += 0.1;
    };
    const heights = dots.map(() => new Set());
    scene.advance(1);
    for (let snapshot = 0; snapshot < 40; snapshot++) {
      scene.advance(0.05);
      for (const [index, dot] of dots.entries()) heights[index].add(seen(dot).latest.position[1]);
    }
    expect(heights[0].size).toBe(40);
    expect(heights[1].size).toBeLessThanOrEqual(11);
    expect(seen(dots[0])).toMatchObject({ isNear: true, latest: state });
    expect(seen(dots[1])).toMatchObject({ isNear: false, latest: { speed: 0, whisper: '', label: 'loud' } });
  });

  test('entities at rest, and any number out of view, cost nothing', () => {
    const { scene, ada } = viewerScene();
    const alone = bytesPerSnapshot(scene, ada);
    const distant = Array.from({ length: 300 }, (_, index) =>
      scene.room.spawn('dot', { position: [200 + index, 0, 0] }),
    );
    for (let index = 0; index < 300; index++) scene.room.spawn('dot', { position: [index / 3, 0, 0], label: 'rock' });
    scene.onStep = () => {
      for (const dot of distant) dot.state.position[2] = scene.harness.random();
    };
    scene.advance(3);
    expect(ada.client.entities.dot.size).toBe(301);
    expect(bytesPerSnapshot(scene, ada)).toBeCloseTo(alone, 0);
  });

  test('rarely changing fields travel on change alone', () => {
    const { scene, ada, seen } = viewerScene();
    const { dot } = runner(scene, ada, { speed: 1 });
    const plain = bytesPerSnapshot(scene, ada);
    Object.assign(dot.state, { label: 'x'.repeat(40), scale: 2.2 });
    scene.advance(0.3);
    expect(seen(dot).state).toMatchObject({ label: 'x'.repeat(40), scale: 2.2 });
    expect(bytesPerSnapshot(scene, ada)).toBeCloseTo(plain, 0);
  });
});

test.each([1, 2, 3])('whatever entities and viewers do, every viewer ends with the truth (seed %i)', (seed) => {
  const scene = arenaScene({ seed, host: { skipSnapshotsAtBytes: 500 } });
  const { random } = scene.harness;
  const users = ['lan', 'mobile', 'tunnel'].map((link) => scene.join(link, { link }));
  const pick = (items) => items[Math.floor(random() * items.length)];
  const anywhere = () => [random() * 400 - 200, random() * 10, random() * 400 - 200];
  const dots = new Map();
  const deeds = [
    () => dots.set(scene.room.spawn('dot', { position: anywhere() }), 0),
    () => dots.set(scene.room.spawn('dot', { position: anywhere() }), random()),
    (dot) => dots.delete(dot) && dot.remove(),
    (dot) => dots.set(dot, pick([0, 0, random() - 0.5])),
    (dot) => Object.assign(dot.state, { label: pick(['a', 'b']), whisper: pick(['c', 'd']), speed: random() }),
    (dot) => Object.assign(dot.state, { position: anywhere(), teleports: dot.state.teleports + 1 }),
    (dot) => Object.assign(dot.state, { facing: [random(), random() - 0.5, 0, random() - 0.5], scale: random() }),
    () => Object.assign(pick(users), { input: { push: random() * 2 - 1 } }),
    () => random() < 0.02 && pick(users).line[pick(['choke', 'unchoke', 'unchoke', 'cut'])](),
  ];
  for (let count = 0; count < 40; count++) deeds[count % 2]();

  for (let round = 0; round < 6; round++) {
    scene.onStep = () => {
      if (random() < 0.5) pick(deeds)(pick([...dots.keys()]));
      for (const [dot, speed] of dots) dot.state.position[0] -= speed;
    };
    scene.advance(10);
    scene.onStep = () => {};
    for (const user of users) {
      user.input = {};
      user.line.unchoke();
    }
    scene.advance(10);
    for (const user of users) expectTruth(scene, user, [...dots.keys()]);
  }
});

function expectTruth(scene, user, dots) {
  const [x, , z] = scene.playerOf(user).state.position;
  const held = user.client.entities.dot;
  expect([...held.keys()].filter((id) => id > 3 && !dots.some((dot) => dot.id === id))).toEqual([]);
  for (const { id, state } of dots) {
    const distance = Math.hypot(state.position[0] - x, state.position[2] - z);
    if (distance < 150 || distance > 165) expect(held.has(id)).toBe(distance < 150);
    if (!held.has(id)) continue;
    const { isNear, latest, state: drawn } = held.get(id);
    if (distance < 60 || distance > 66) expect(isNear).toBe(distance < 60);
    for (const [key, field] of Object.entries(fields)) {
      expect(latest[key]).toEqual(field.nearOnly && !isNear ? field.initial : field.round(state[key]));
    }
    expect(drawn.position[0]).toBeCloseTo(latest.position[0], 2);
  }
}

describe('interpolation', () => {
  test.each([
    ['lan', 50, 100],
    ['far', 50, 100],
    [{ roundTripMs: 300, jitterMs: 200 }, 150, 300],
  ])('on %j others are drawn evenly, %i to %i ms behind', (link, leastMs, mostMs) => {
    const { scene, ada } = viewerScene({ link });
    const { speeds } = runner(scene, ada);
    scene.advance(8);
    expect(ada.client.stats.interpolationDelayMs).toBeGreaterThan(leastMs);
    expect(ada.client.stats.interpolationDelayMs).toBeLessThan(mostMs);
    expect(Math.min(...speeds())).toBeGreaterThan(5.3);
    expect(Math.max(...speeds())).toBeLessThan(6.7);
  });

  test('a rotation is drawn between its snapshots', () => {
    const { scene, ada, seen } = viewerScene();
    const dot = scene.room.spawn('dot');
    scene.onStep = (room) => {
      dot.state.facing = [0, Math.sin(room.step / 20), 0, Math.cos(room.step / 20)];
    };
    scene.advance(1);
    const drawn = [];
    ada.onFrame = () => drawn.push([...seen(dot).state.facing]);
    scene.advance(3);
    for (const [index, [, y, , w]] of drawn.slice(1).entries()) {
      expect(2 * Math.acos(Math.abs(y * drawn[index][1] + w * drawn[index][3]))).toBeCloseTo(0.1, 1);
    }
  });

  test('when snapshots stop, an entity carries on for 250 ms, holds, and blends back', () => {
    const { scene, ada, seen } = viewerScene();
    const { dot, drawn, speeds } = runner(scene, ada);
    ada.line.choke();
    const lastX = seen(dot).latest.position[0];
    scene.advance(0.6);
    expect(drawn.at(-1)).toBeCloseTo(lastX + 6 * 0.25);
    expect(speeds().at(-1)).toBe(0);

    ada.line.unchoke();
    scene.advance(0.5);
    expect(Math.min(...speeds())).toBeGreaterThanOrEqual(0);
    // Making up the 1.7 m in one frame would show as 100 m/s.
    expect(Math.max(...speeds())).toBeLessThan(25);
    expect(dot.state.position[0] - drawn.at(-1)).toBeLessThan(1);
  });

  test.each([10, 100])('a teleport %i m away is never interpolated, nor extrapolated', (fromX) => {
    const { scene, ada } = viewerScene();
    const { dot, drawn } = runner(scene, ada, { fromX, speed: 0 });
    dot.state.position[0] += 30;
    dot.state.teleports++;
    scene.advance(fromX === 10 ? 0.05 : 0.2);
    ada.line.choke();
    scene.advance(1);
    expect([...new Set(drawn)]).toEqual([fromX, fromX + 30]);
  });

  test.each([
    [30, 6],
    [100, -6],
  ])('changing tier, from %i m at %i m/s, shows no jump', (fromX, speed) => {
    const { scene, ada, seen } = viewerScene({ link: 'wifi' });
    const { dot, speeds } = runner(scene, ada, { fromX, speed });
    const wasNear = seen(dot).isNear;
    scene.advance(10);
    expect(seen(dot).isNear).toBe(!wasNear);
    expect(Math.min(...speeds().map((drawnSpeed) => drawnSpeed / speed))).toBeGreaterThan(0.7);
    expect(Math.max(...speeds().map((drawnSpeed) => drawnSpeed / speed))).toBeLessThan(1.3);
  });

  test('an entity that enters view is moving from its first frames', () => {
    const { scene, ada } = viewerScene({ link: 'wifi' });
    const { speeds } = runner(scene, ada, { fromX: 170, speed: -6 });
    scene.advance(5);
    const inView = speeds().filter((speed) => !Number.isNaN(speed));
    expect(inView.length).toBeGreaterThan(100);
    expect(Math.min(...inView)).toBeGreaterThan(-6.5);
    expect(Math.max(...inView.slice(1))).toBeLessThan(-5.5);
  });

  test.each([10, 100])('one that wakes %i m away starts from rest', (fromX) => {
    const { scene, ada } = viewerScene();
    const { dot, speeds } = runner(scene, ada, { fromX, speed: 0 });
    scene.advance(5);
    scene.onStep = () => {
      dot.state.position[0] += 0.1;
    };
    scene.advance(2);
    expect(Math.min(...speeds())).toBe(0);
    expect(Math.max(...speeds())).toBeLessThan(6.5);
  });
});
