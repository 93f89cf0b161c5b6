import { seededRandom } from '@wingyard/net/testing';
import { expect, test } from 'vitest';
import { JitterBuffer } from './jitter-buffer.ts';

/** Speaks a burst from `fromMs`. `transitMs` gives each frame's time on the way, or null to lose it. */
function speak(buffer, { burst = 1, fromMs = 0, frames, transitMs }) {
  const played = [];
  let arrivalMs = 0;
  for (let index = 0; index < frames; index++) {
    const spokenMs = fromMs + index * 40;
    const transit = transitMs(spokenMs, index);
    if (transit === null) continue;
    arrivalMs = Math.max(arrivalMs, spokenMs + transit);
    const slot = buffer.place({ burst, sequence: index % 65_536 }, arrivalMs);
    if (slot) played.push({ ...slot, index, arrivalMs, delayMs: slot.startMs - spokenMs });
  }
  return played;
}

const breaksIn = (played) => played.slice(1).filter(({ isSeamless }) => !isSeamless).length;
const untilTick = (spokenMs) => 50 - (spokenMs % 50);

test('frames that come in bunches play end to end, 100 ms after the first came, past the wrap of their numbers', () => {
  const played = speak(new JitterBuffer(), { frames: 66_000, transitMs: untilTick });
  expect([played.length, breaksIn(played)]).toEqual([66_000, 0]);
  expect(new Set(played.map(({ delayMs }) => delayMs))).toEqual(new Set([150]));
});

test('a lost frame leaves a gap of its own length, and delays nothing', () => {
  const played = speak(new JitterBuffer(), { frames: 5, transitMs: (_, index) => (index === 2 ? null : 0) });
  expect(played.map(({ startMs }) => startMs)).toEqual([100, 140, 220, 260]);
  expect(played.map(({ isSeamless }) => isSeamless)).toEqual([false, true, false, true]);
});

test('the delay grows to cover a rough link, and shrinks again on a smooth one', () => {
  const buffer = new JitterBuffer();
  const rough = (_, index) => (index % 25 === 10 ? 250 : 0);
  const first = speak(buffer, { frames: 250, transitMs: rough });
  const second = speak(buffer, { burst: 2, fromMs: 20_000, frames: 250, transitMs: rough });
  expect([first.length, breaksIn(first), second.length, breaksIn(second)]).toEqual([250, 1, 250, 0]);
  expect(buffer.delayMs).toBeGreaterThan(250);
  speak(buffer, { burst: 3, fromMs: 40_000, frames: 500, transitMs: () => 0 });
  expect(buffer.delayMs).toBe(100);
});

test('after a stall of two seconds it skips ahead, and does not stay two seconds behind', () => {
  const stall = (spokenMs) => (spokenMs >= 1000 && spokenMs < 3000 ? 3000 - spokenMs : 0);
  const played = speak(new JitterBuffer(), { frames: 1500, transitMs: stall });
  expect(played.find(({ index }) => index === 100).delayMs).toBeLessThanOrEqual(520);
  expect(played.at(-1).delayMs).toBeLessThanOrEqual(220);
});

test('whatever comes, slots are in the future, at most 520 ms off, and never overlap', () => {
  const random = seededRandom(5);
  const buffer = new JitterBuffer();
  let [nowMs, endMs, slots] = [0, 0, 0];
  for (let count = 0; count < 2000; count++) {
    nowMs += random() * 80;
    const sequence = random() < 0.1 ? Math.floor(random() * 65_536) : count;
    const slot = buffer.place({ burst: Math.floor(count / 7 + random()), sequence }, nowMs);
    if (!slot) continue;
    expect(slot.startMs >= Math.max(endMs, nowMs + 15) && slot.startMs <= nowMs + 520).toBe(true);
    endMs = slot.startMs + 40;
    slots++;
  }
  expect(slots).toBeGreaterThan(1000);
});
