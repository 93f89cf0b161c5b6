import { expect, test } from 'vitest';
import { StallWatch } from './stall-watch.ts';

test('frames that take over a second are no lost connection while messages come between them', () => {
  const watch = new StallWatch();
  const after = (bytesIn, stalled = true) => watch.isStalled({ stalled, stats: { bytesIn } });
  expect([after(100), after(200), after(300)]).toEqual([false, false, false]);
  expect([after(300), after(400, false), after(400, false), after(400)]).toEqual([true, false, false, true]);
});
