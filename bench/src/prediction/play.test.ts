import { generateIsland } from '@wingyard/game';
import { loadPhysics } from '@wingyard/game/physics';
import { expect, test } from 'vitest';
import { summarize } from './command.ts';
import { play } from './play.ts';

const setting = {
  seed: 1,
  minutes: 0.5,
  island: generateIsland(),
  engines: [await loadPhysics(), await loadPhysics()],
};

test.each(['walker', 'car', 'plane'])('a %s is corrected in a tunnel and not on a steady link', async (mover) => {
  const steady = await play({ ...setting, mover, link: 'wifi' });
  const tunnel = await play({ ...setting, mover, link: 'tunnel' });
  expect(steady.travelledM).toBeGreaterThan(mover === 'walker' ? 50 : 250);
  expect(steady.correctionsM).toEqual([]);
  expect(Math.max(...tunnel.correctionsM)).toBeGreaterThan(0.1);
});

test('the summary gives a rate and the sizes in centimetres', () => {
  const correctionsM = Array.from({ length: 20 }, (_, index) => (20 - index) / 100);
  const summary = { correctionsPerMinute: 4, medianCm: 10, p95Cm: 19, maxCm: 20, metresTravelled: 7 };
  expect(summarize({ correctionsM, travelledM: 7.2 }, 5)).toEqual(summary);
});
