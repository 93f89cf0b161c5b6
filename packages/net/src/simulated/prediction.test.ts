import { expect, test } from 'vitest';
import { field, joinRoom } from '../index.ts';
import { arena, arenaScene, move, SPEED } from '../testing/arena.fixture.ts';

function watchX(user) {
  const drawn = [user.client.state.position[0]];
  user.onFrame = () => drawn.push(user.client.state.position[0]);
  return { drawn, steps: () => drawn.slice(1).map((x, index) => x - drawn[index]) };
}

function settled(options) {
  const scene = arenaScene();
  const ada = scene.join('Ada', { link: 'far', ...options });
  scene.advance(3);
  return { scene, ada, player: scene.playerOf(ada) };
}

test('input shows within a step and a frame, long before the host has it', () => {
  const { scene, ada, player } = settled();
  ada.input = { push: 1 };
  scene.advance(2 / 60);
  expect(ada.client.state.position[0]).toBeGreaterThan(0);
  expect(player.state.position[0]).toBe(0);
});

test('while the prediction holds, the exact state is never sent', () => {
  const { scene, ada } = settled();
  ada.input = { push: 1 };
  scene.advance(1);
  const before = ada.client.stats.bytesIn;
  scene.advance(10);
  // The state alone would be 10 bytes a snapshot.
  expect((ada.client.stats.bytesIn - before) / 200).toBeLessThan(4);
});

test('a push from the host corrects the simulation at once, with later input replayed, and is drawn eased', () => {
  const { scene, ada, player } = settled();
  ada.input = { push: 1 };
  scene.advance(1);
  const { steps } = watchX(ada);
  const before = ada.client.predicted.position[0];
  const sizes = [];
  ada.client.on('correction', (change) => sizes.push(change.after.position[0] - change.before.position[0]));
  player.state = { ...player.state, position: [player.state.position[0] + 3, 0, 0] };
  scene.advance(0.2);
  expect(ada.client.predicted.position[0]).toBeCloseTo(before + 0.2 * SPEED + 3, 0);
  expect(ada.client.predicted.position[0] - ada.client.state.position[0]).toBeGreaterThan(2);
  scene.advance(1);
  expect(ada.client.predicted.position[0] - ada.client.state.position[0]).toBeLessThan(0.11);
  expect(Math.min(...steps())).toBeGreaterThan(0.09);
  expect(Math.max(...steps())).toBeLessThan(0.35);
  expect(sizes).toEqual([expect.closeTo(3)]);
  expect(ada.client.stats.corrections).toBe(1);
});

test('a room whose `move` rounds for itself is predicted as well, and its state is kept as it is given', () => {
  const rounded = (state, input) => field.record(arena.state).round(move(state, input));
  let given = null;
  const scene = arenaScene({
    rules: () => ({ moveRounds: true, move: (state, input) => (given = rounded(state, input)) }),
  });
  const ada = scene.join('Ada', { link: 'far' });
  ada.input = { push: 0.37 };
  scene.advance(5);
  expect(scene.playerOf(ada).state).toBe(given);
  expect([given.position[0] > 5, ada.client.stats.corrections]).toEqual([true, 0]);
});

test('after a silence, play goes on as soon as the host is heard, without a round trip', () => {
  const scene = arenaScene();
  const ada = scene.join('Ada', { link: { roundTripMs: 300, jitterMs: 0, silenceEveryMs: 8000, silenceMs: 2000 } });
  const idleFrames = [];
  let steps = 0;
  let sinceStall = null;
  ada.readInput = () => ({ push: ++steps % 2 });
  ada.onFrame = () => {
    if (ada.client.stalled) sinceStall = 0;
    else if (sinceStall !== null && steps === 0) sinceStall++;
    else if (sinceStall !== null) {
      idleFrames.push(sinceStall);
      sinceStall = null;
    }
    steps = 0;
  };
  scene.advance(25);
  expect(idleFrames).toHaveLength(3);
  expect(Math.max(...idleFrames)).toBeLessThanOrEqual(1);
});

test('a silence leaves the player about where the host froze them, and not a second further on', () => {
  const scene = arenaScene();
  const ada = scene.join('Ada', { link: { roundTripMs: 100, jitterMs: 0, silenceEveryMs: 8000, silenceMs: 2500 } });
  const errors = [];
  ada.client.on('correction', ({ before, after }) => errors.push(Math.abs(before.position[0] - after.position[0])));
  ada.input = { push: 1 };
  scene.advance(10);
  expect(errors.length).toBeGreaterThan(0);
  // The host repeats the last input for half of the second in which the client went on.
  expect(Math.max(...errors)).toBeLessThan(0.75 * SPEED);
});

test('after a pause, no input is lost though the way to the host has grown longer', () => {
  const scene = arenaScene();
  const connection = scene.harness.connection(null);
  let upMs = 30;
  const connect = () => {
    const link = connection.connect();
    const send = (bytes) => scene.clock.after(upMs, link.send.bind(link, bytes.slice()));
    return { reliable: true, bufferedBytes: 0, send, listen: link.listen.bind(link), close: () => link.close() };
  };
  const client = joinRoom(arena, { ...connection, connect, profile: { name: 'Ada' }, move });
  let readInput = () => ({ push: 0 });
  scene.harness.everyFrame(() => client.update(readInput));
  scene.advance(3);
  readInput = null;
  upMs = 170;
  scene.advance(5);
  const given = new Map();
  readInput = (step) => given.set(step, { push: step % 2 ? 1 : -1 }).get(step);
  scene.advance(3);
  const applied = scene.applied.filter(({ step }) => given.has(step));
  expect(applied.length).toBeGreaterThan(100);
  expect(applied[0].step).toBe([...given.keys()][0]);
  expect(applied.filter(({ step, push }) => given.get(step).push !== push)).toEqual([]);
});

test('a teleport is not eased', () => {
  const { scene, ada, player } = settled();
  const { drawn } = watchX(ada);
  player.state = { ...player.state, position: [50, 0, 0], teleports: player.state.teleports + 1 };
  scene.advance(1);
  expect([...new Set(drawn)]).toEqual([0, 50]);
});

test('the smallest difference counts as a correction', () => {
  let isOff = false;
  const { scene, ada } = settled({ move: (state, input) => move(state, isOff ? { push: 0.1 } : input) });
  isOff = true;
  scene.advance(1 / 60);
  isOff = false;
  scene.advance(2);
  expect(ada.client.stats.corrections).toBe(1);
  expect(ada.client.predicted.position).toEqual([0, 0, 0]);
});

test('a client whose arithmetic always differs a little stays close, and is drawn smoothly', () => {
  const { scene, ada, player } = settled({ move: (state, input) => move(state, { push: input.push * 1.1 }) });
  ada.input = { push: 1 };
  scene.advance(2);
  const { steps } = watchX(ada);
  scene.advance(10);
  expect(ada.client.stats.corrections).toBeGreaterThan(100);
  expect(Math.min(...steps())).toBeGreaterThan(0.08);
  expect(Math.max(...steps())).toBeLessThan(0.12);
  ada.input = {};
  scene.advance(2);
  expect(ada.client.state.position[0]).toBeCloseTo(player.state.position[0], 3);
});

test('a resume is drawn without a jump', () => {
  const { scene, ada, player } = settled();
  ada.input = { push: 1 };
  scene.advance(1);
  const { steps } = watchX(ada);
  ada.line.cut();
  scene.advance(4);
  expect(player.frozen).toBe(false);
  expect(Math.max(...steps().map(Math.abs))).toBeLessThan(0.25);
});

test('a client with no `move` sends input, and is never corrected', () => {
  const { scene, ada, player } = settled({ move: undefined });
  ada.input = { push: 1 };
  scene.advance(2);
  expect(player.state.position[0]).toBeGreaterThan(10);
  expect(ada.client.stats.corrections).toBe(0);
});

test('a `move` that changes its argument predicts and draws as well as a pure one', () => {
  const inPlace = (state, input, step) => {
    state.position[0] += input.push * SPEED * step.seconds;
    return state;
  };
  const { scene, ada } = settled({ move: inPlace, framesPerSecond: 165 });
  ada.input = { push: 1 };
  scene.advance(1);
  const { steps } = watchX(ada);
  scene.advance(2);
  expect(Math.min(...steps())).toBeGreaterThan(0.03);
  expect(ada.client.stats.corrections).toBe(0);
});

test('a `move` that throws is reported, and the player follows the host', () => {
  const errors = [];
  const broken = () => {
    throw new Error('bug');
  };
  const { scene, ada, player } = settled({ move: broken, onError: (error) => errors.push(error.message) });
  ada.input = { push: 1 };
  scene.advance(1);
  ada.input = {};
  scene.advance(2);
  expect(new Set(errors)).toEqual(new Set(['bug']));
  expect(ada.client.predicted.position).toEqual(player.state.position);
});
