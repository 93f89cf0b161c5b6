import { seededRandom } from '@wingyard/net/testing';
import { expect, test } from 'vitest';
import { Governor, LADDER } from './governor.ts';

const TIER_COSTS = { high: 1, medium: 0.45, low: 0.15 };
const nameOf = ({ tier, resolution }) => `${tier} ${resolution}`;

/** A screen that shows a frame at its next refresh. `highMs` is how long the best picture takes to draw. */
function device(settings, tier = 'high') {
  const state = { hertz: 60, hitchEvery: Number.POSITIVE_INFINITY, ...settings };
  const governor = new Governor(tier);
  const random = seededRandom(7);
  let frame = 0;

  function nextFrameMs() {
    const { tier, resolution } = governor.rung;
    const drawMs = governor.isProbing ? 1 : state.highMs * TIER_COSTS[tier] * resolution ** 2;
    const hitchMs = ++frame % state.hitchEvery === 0 ? 400 : 0;
    const refreshMs = 1000 / state.hertz;
    return Math.ceil((drawMs * (0.97 + 0.06 * random()) + hitchMs) / refreshMs) * refreshMs + random() - 0.5;
  }

  /** Gives the rungs that it moved to, and the shares of the time that frames were late or undrawn. */
  function run(seconds) {
    const result = { moves: [], lateShare: 0, undrawnShare: 0 };
    for (let ms = 0; ms < seconds * 1000; ) {
      const before = governor.rung;
      const frameMs = nextFrameMs();
      if (frameMs > 20) result.lateShare += frameMs / 1000 / seconds;
      if (governor.isProbing) result.undrawnShare += frameMs / 1000 / seconds;
      governor.sample(frameMs);
      if (governor.rung !== before) result.moves.push(nameOf(governor.rung));
      ms += frameMs;
    }
    return result;
  }
  return { state, governor, run };
}

test('a slow device loses resolution, then a tier, and stops at the first picture that it holds', () => {
  const { run } = device({ highMs: 45 });
  expect(run(15).moves).toEqual(['high 0.85', 'high 0.7', 'medium 1', 'medium 0.85']);
});

test('a device at the margin tries the better picture ever more rarely', () => {
  const { run, governor } = device({ highMs: 20 });
  const { moves, lateShare } = run(600);
  expect(moves).toEqual(['high 0.85', 'high 1', 'high 0.85', 'high 1', 'high 0.85', 'high 1', 'high 0.85']);
  expect(lateShare).toBeLessThan(0.03);
  expect([run(900).moves, nameOf(governor.rung)]).toEqual([[], 'high 0.85']);
});

test('when the load has passed it climbs back, and a phone no higher than where it began', () => {
  const { state, run, governor } = device({ highMs: 130 }, 'medium');
  run(20);
  expect(governor.rung.tier).toBe('low');
  state.highMs = 3;
  expect(run(300).moves).toEqual(['low 1', 'medium 0.6', 'medium 0.7', 'medium 0.85', 'medium 1']);
});

test('a device that holds nothing ends on the last rung, even at two frames a second', () => {
  const { run, governor } = device({ highMs: 7000 });
  run(400);
  expect(governor.rung).toBe(LADDER.at(-1));
});

test('hitches, loading and a hidden tab change nothing', () => {
  const { state, run, governor } = device({ highMs: 8, hitchEvery: 25 });
  expect(run(60)).toMatchObject({ moves: [], undrawnShare: 0 });
  state.highMs = 200;
  for (let second = 0; second < 20; second++) {
    governor.rest();
    expect(run(1).moves).toEqual([]);
  }
  state.highMs = 8;
  governor.rest();
  governor.sample(600_000);
  expect(run(10).moves).toEqual([]);
});

test('a cap of 30 frames a second costs no quality, and is asked about once', () => {
  const { run } = device({ highMs: 8, hertz: 30 });
  const { moves, undrawnShare } = run(600);
  expect(moves).toEqual([]);
  expect(undrawnShare * 600).toBeCloseTo(0.2, 1);
});

test('under a cap it holds 30, and 60 again once the cap is lifted', () => {
  const { state, run } = device({ highMs: 40, hertz: 30 });
  expect(run(15).moves).toEqual(['high 0.85']);
  Object.assign(state, { hertz: 60, highMs: 8 });
  run(3);
  state.highMs = 30;
  expect(run(10).moves).toEqual(['high 0.7']);
});

test.each([90, 120, 144])('a %i Hz screen gives up nothing to go beyond 60, and still holds 60', (hertz) => {
  expect(device({ highMs: 10.5, hertz }).run(60).moves).toEqual([]);
  expect(device({ highMs: 24, hertz }).run(15).moves[0]).toBe('high 0.85');
});

test('one late frame while it asks about a cap is not taken for a cap', () => {
  const { governor, run } = device({ highMs: 20 });
  while (!governor.isProbing) run(0.001);
  for (const refreshes of [1, 1, 1, 1, 4, 1]) governor.sample((refreshes * 1000) / 60);
  expect(run(10).moves).toEqual(['high 0.85']);
});

test('a picture that has held for minutes comes back as soon after the sixth busy spell as after the first', () => {
  const { state, run } = device({ highMs: 8 });
  for (let spell = 0; spell < 6; spell++) {
    state.highMs = 20;
    expect(run(10).moves).toEqual(['high 0.85']);
    state.highMs = 8;
    expect(run(30).moves).toEqual(['high 1']);
    run(600);
  }
});
