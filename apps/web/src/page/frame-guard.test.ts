import { afterEach, expect, test, vi } from 'vitest';
import { FrameGuard } from './frame-guard.ts';

afterEach(() => vi.unstubAllGlobals());

function guarded() {
  const report = vi.fn();
  vi.stubGlobal('reportError', report);
  const guard = new FrameGuard();
  const run = (frames, fails) => {
    for (let frame = 0; frame < frames; frame++) {
      guard.run(() => {
        if (fails(frame)) throw new Error('No frame.');
      });
    }
  };
  return { guard, report, run };
}

test('60 failures in a row break the page, until a frame succeeds', () => {
  const { guard, report, run } = guarded();
  run(59, () => true);
  expect(guard.isBroken.value).toBe(false);
  run(1, () => true);
  expect(guard.isBroken.value).toBe(true);
  run(1, () => false);
  expect(guard.isBroken.value).toBe(false);
  expect(report).toHaveBeenCalledOnce();
});

test('a fault in every third frame is reported once, and a new one after a quiet spell is reported too', () => {
  const { guard, report, run } = guarded();
  run(6000, (frame) => frame % 3 === 0);
  expect(report).toHaveBeenCalledOnce();
  expect(guard.isBroken.value).toBe(false);
  run(601, (frame) => frame === 600);
  expect(report).toHaveBeenCalledTimes(2);
});
