import { expect, onTestFinished, test, vi } from 'vitest';
import { systemClock } from './clock.ts';

test('a delay too long for setTimeout is waited in full, and an infinite one never ends', () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const fired = [];
  systemClock.after(2 ** 32, () => fired.push('long'));
  systemClock.after(Number.POSITIVE_INFINITY, () => fired.push('infinite'));
  vi.advanceTimersByTime(2 ** 32 - 1);
  expect(fired).toEqual([]);
  vi.advanceTimersByTime(2 ** 34);
  expect(fired).toEqual(['long']);
});
