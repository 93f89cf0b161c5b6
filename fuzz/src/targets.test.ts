import { expect, test } from 'vitest';
import { feed } from './run/feed.fixture.ts';
import { TARGETS } from './targets.ts';

/** Enough to show that each target still runs and gets deep. `npm run fuzz` does the hunting. */
const COUNT = 60;
const SLOW_COUNT = 10;

test.each(Object.keys(TARGETS))('%s accepts some damaged inputs, refuses others, and survives all', async (name) => {
  const target = await TARGETS[name]();
  const count = target.share ? SLOW_COUNT : COUNT;
  const { accepted, refused, findings } = await feed(target, { count });
  expect(findings).toEqual([]);
  expect(accepted + refused).toBe(count);
  expect(accepted).toBeGreaterThan(count / 20);
  expect(refused).toBeGreaterThan(0);
});
