import { expect, test } from 'vitest';
import { measure } from './contender.ts';
import { MeteredHost } from './metered-host.ts';
import { recordPlaza } from './plaza.ts';
import { ANIMATION, ROLL, STRIDE, X, Y, YAW, Z } from './trace.ts';
import { WingyardHost } from './wingyard-host.ts';
import { WingyardSession } from './wingyard-session.ts';

const CROWD = { name: 'crowd', style: 'smooth', entityCount: 100, size: 200, radius: null, warm: 20, ticks: 200 };
const SMALL = { ...CROWD, entityCount: 20, size: 100, radius: 40 };

function play(trace, { realCount = 2, truth = trace } = {}) {
  const session = new WingyardSession(new MeteredHost(trace), truth, realCount);
  return { ...measure(trace, session), ...session.accuracy };
}

function edited(trace, edit) {
  const frames = trace.frames.map((frame) => frame.slice());
  frames.forEach(edit);
  return { ...trace, frames };
}

test.each([
  [CROWD, 1100],
  [{ ...CROWD, name: 'spread', size: 280, radius: 100 }, 345],
  [{ ...CROWD, name: 'twitchy', style: 'twitchy' }, 2900],
])('$name arrives within 1 cm and 1 degree, under its ceiling of bytes', (workload, ceiling) => {
  const { bytesPerClientSecond, maxErrorCm, maxErrorDegrees } = play(recordPlaza(workload));
  expect(bytesPerClientSecond).toBeLessThan(ceiling);
  expect(maxErrorCm).toBeCloseTo(0.85, 1);
  expect(maxErrorDegrees).toBeCloseTo(0.5, 1);
});

test('deaf clients that repeat a real one are sent as many bytes as real ones', () => {
  const trace = recordPlaza(SMALL);
  expect(play(trace, { realCount: 1 }).bytesPerClientSecond).toBe(play(trace, { realCount: 20 }).bytesPerClientSecond);
});

test('the timed host sends the same but for input reports and heartbeats', () => {
  const trace = recordPlaza(SMALL);
  const extra = play(trace).bytesPerClientSecond - measure(trace, new WingyardHost(trace)).bytesPerClientSecond;
  expect(extra).toBeGreaterThan(0);
  expect(extra).toBeLessThan(25);
});

test('a flat world far from the origin is replicated too', () => {
  const trace = edited(recordPlaza(SMALL), (frame) => {
    for (let at = 0; at < frame.length; at += STRIDE) frame.set([frame[at + X] - 4e7, -3, frame[at + Z] + 9e8], at);
  });
  expect(play(trace, { realCount: 20 }).maxErrorCm).toBeLessThan(0.72);
});

test.each([
  [Y, 0.02, /has entity 9 [\d.]+ cm out of place/],
  [YAW, 0.04, /has entity 9 turned [\d.]+ degrees off/],
  [ROLL, 0.04, /has entity 9 turned [\d.]+ degrees off/],
  [ANIMATION, 1, /has entity 9 in the wrong animation/],
  [X, 5000, /sees 20 entities, not 19/],
])('one wrong value in column %i fails the run', (column, change, message) => {
  const trace = recordPlaza({ ...SMALL, radius: 500, ticks: 5 });
  const truth = edited(trace, (frame, tick) => {
    if (tick === 23) frame[9 * STRIDE + column] += change;
  });
  expect(() => play(trace, { truth })).toThrow(message);
});
