import { describe, expect, test } from 'vitest';
import { Ticker } from '../lobby/ticker.ts';
import { arenaScene, SPEED } from '../testing/arena.fixture.ts';
import { rawClient } from '../testing/raw-client.fixture.ts';
import { VirtualClock } from '../testing.ts';

describe('the fixed step', () => {
  test.each([
    [60, 20],
    [30, 15],
    [20, 20],
  ])('at %i Hz, sent at %i Hz, does not drift in ten minutes', (stepHz, sendHz) => {
    const scene = arenaScene({ room: { stepHz, sendHz } });
    const ada = scene.connect('Ada', { link: 'far', framesPerSecond: 30 });
    scene.advance(0.001);
    ada.readInput = (step) => ({ push: Math.sin(step) });
    scene.advance(600.12);
    expect(scene.room.step).toBe(600 * stepHz);
    expect(ada.client.stats.corrections).toBe(0);
  });

  test('late timers do not add up, and a long stall is not raced through', () => {
    const clock = new VirtualClock();
    let lateMs = 7;
    let ticks = 0;
    const lateness = new Set();
    const lateClock = { now: () => clock.now(), after: (ms, run) => clock.after(ms + lateMs, run) };
    const monitor = { ticked: (tick) => lateness.add(tick.lateMs) };
    new Ticker({ clock: lateClock, guard: (tick) => tick(), monitor }, 50, () => ticks++);
    clock.advance(10_010);
    expect(ticks).toBe(200);
    lateMs = 5000;
    clock.advance(50);
    lateMs = 0;
    clock.advance(5100);
    expect([ticks, ...lateness]).toEqual([203, 7, 5000, 0]);
  });
});

describe('the host', () => {
  function rawScene() {
    const scene = arenaScene();
    return { scene, raw: rawClient(scene).join('Eve') };
  }

  test('gives no speed to a client that sends too fast, too much or too far ahead', () => {
    const { scene, raw } = rawScene();
    const hundred = new Array(100).fill({ push: 1 });
    let claimedStep = scene.room.step;
    scene.harness.everyFrame(() => {
      claimedStep += 100;
      raw.sendInputs(scene.room.step + 100, hundred);
      raw.sendInputs(claimedStep, hundred);
    }, 50);
    scene.advance(10);
    expect(raw.player.state.position[0]).toBeGreaterThan(10 * SPEED * 0.98);
    expect(raw.player.state.position[0]).toBeLessThanOrEqual(10 * SPEED);
    expect(new Set(scene.applied.map(({ step }) => step)).size).toBe(scene.applied.length);
  });

  test('repeats the last input without its press for 500 ms, is neutral until 1 s, and then freezes', () => {
    const { scene, raw } = rawScene();
    raw.sendInputs(scene.room.step + 3, [{ push: 1, jump: true }]);
    scene.advance(3);
    expect(scene.applied.map(({ push, jump }) => [push, jump])).toEqual([
      [1, true],
      ...new Array(30).fill([1, false]),
      ...new Array(30).fill([0, false]),
    ]);
    expect(raw.player.frozen).toBe(true);

    raw.sendInputs(scene.room.step + 3, [{ push: -1 }]);
    scene.advance(0.05);
    expect(raw.player).toMatchObject({ frozen: false, state: { position: [3, 0, 0] } });
  });

  test('discards late input, but a late press happens once, however often it is sent', () => {
    const { scene, raw } = rawScene();
    const first = scene.room.step + 1;
    raw.sendInputs(first, [{}]);
    scene.advance(0.3);
    for (let count = 0; count < 3; count++) {
      raw.sendInputs(first + 2, [{ push: 1, jump: true }, { push: 1 }]);
      scene.advance(0.1);
    }
    expect(raw.player.state).toMatchObject({ position: [0, 0, 0], jumps: 1 });
  });
});

describe('the client', () => {
  /** A different input in each step, so that any starved step is a correction. */
  const restless = (step) => ({ push: ((step % 7) - 3) / 3 });

  test.each([
    ['lan', 60],
    ['wifi', 165],
    ['far', 60],
    ['far', 30],
    ['wifi', 8],
  ])('on `%s` at %i frames a second never starves the host, and keeps its buffer short', (link, framesPerSecond) => {
    for (let seed = 1; seed <= 5; seed++) {
      const scene = arenaScene({ seed });
      const ada = scene.join('Ada', { link, framesPerSecond });
      scene.advance(framesPerSecond < 30 ? 3 : 0);
      ada.readInput = restless;
      scene.advance(60);
      expect(ada.client.stats.corrections).toBe(0);
      expect(ada.client.stats.inputBufferSteps).toBeLessThan(3 + (1.25 * 60) / framesPerSecond);
    }
  });

  test.each([1.01, 0.99])('keeps pace when its clock runs at %f of the speed', (rate) => {
    const scene = arenaScene();
    const clock = { now: () => 5e6 + scene.clock.now() * rate, after: (ms, run) => scene.clock.after(ms / rate, run) };
    const ada = scene.join('Ada', { link: 'wifi', clock });
    ada.readInput = restless;
    scene.advance(120);
    expect(ada.client.stats.corrections).toBe(0);
    expect(ada.client.stats.inputBufferSteps).toBeLessThan(5);
  });

  test.each([
    ['lan', { roundTripMs: 900, jitterMs: 20 }],
    [{ roundTripMs: 900, jitterMs: 20 }, 'lan'],
  ])('finds its pace again when the link changes from %j to %j', (before, after) => {
    const scene = arenaScene();
    const ada = scene.join('Ada', { link: before });
    ada.readInput = restless;
    scene.advance(5);
    ada.line.link = after;
    scene.advance(8);
    const { corrections } = ada.client.stats;
    scene.advance(20);
    expect(ada.client.stats.corrections).toBe(corrections);
    expect(ada.client.stats.inputBufferSteps).toBeLessThan(5);
    expect(scene.playerOf(ada).frozen).toBe(false);
  });

  test.each([0.4, 0.8, 5])(
    'jumps forward after %f s without a frame, and predicts what the host did meanwhile',
    (seconds) => {
      const scene = arenaScene();
      const ada = scene.join('Ada', { link: 'wifi' });
      ada.input = { push: 1 };
      scene.advance(2);
      ada.hide();
      ada.input = {};
      scene.advance(seconds);
      let reads = 0;
      ada.readInput = () => {
        reads++;
        return {};
      };
      ada.show();
      scene.advance(2);
      expect(reads).toBeLessThan(2.3 * 60);
      expect(ada.client.stats.corrections).toBeLessThanOrEqual(1);
      expect(ada.client.state.position[0]).toBeCloseTo(scene.playerOf(ada).state.position[0], 3);
      expect(scene.playerOf(ada).frozen).toBe(false);
    },
  );

  test('stops predicting when it has heard nothing for 1 s', () => {
    const scene = arenaScene();
    const ada = scene.join('Ada');
    ada.input = { push: 1 };
    ada.line.silence();
    scene.advance(4);
    expect(ada.client.state.position[0]).toBeCloseTo(SPEED, 0);
  });

  test('loses no press on `mobile`, and doubles none', () => {
    const scene = arenaScene();
    const ada = scene.join('Ada', { link: 'mobile' });
    let presses = 0;
    ada.readInput = (step) => ({ jump: step % 40 === 0 && ++presses > 0 });
    scene.advance(120);
    ada.readInput = () => ({});
    scene.advance(3);
    expect(scene.applied.filter(({ step, jump }) => jump && step % 40 !== 0).length).toBeGreaterThan(10);
    expect([scene.playerOf(ada).state.jumps, ada.client.state.jumps]).toEqual([presses, presses]);
  });
});

test.each([0, 1, 2])(
  "a press just before a pause is not lost when the host's state overtakes it (phase %i)",
  (phase) => {
    const scene = arenaScene();
    const ada = scene.join('Ada');
    ada.readInput = (step) => {
      if (step % 3 === phase) ada.hide();
      return { jump: step % 3 === phase };
    };
    scene.advance(0.3);
    scene.playerOf(ada).state = { ...scene.playerOf(ada).state, position: [1, 0, 0] };
    scene.advance(0.3);
    expect(scene.playerOf(ada).state.jumps).toBe(1);
  },
);

test('a probe that an outage holds up does not put the client seconds ahead', () => {
  const scene = arenaScene();
  const ada = scene.join('Ada', { link: { roundTripMs: 100, jitterMs: 0, silenceMs: 2000, silenceEveryMs: 20_000 } });
  ada.hide();
  scene.advance(17.1);
  ada.show();
  scene.advance(3);
  expect(scene.playerOf(ada).frozen).toBe(false);
  expect(ada.client.stats.inputBufferSteps).toBeLessThan(8);
});
