import { loadPhysics } from '@wingyard/game/physics';
import { expect, test } from 'vitest';
import { addedBytesPerSecond } from './added-bytes.ts';
import { summarize } from './command.ts';
import { flyFormation } from './formation.ts';

test('in formation on `far`, a plane is drawn at most a quarter as far off as by interpolation', async () => {
  const engines = [await loadPhysics(), await loadPhysics()];
  const measurements = await flyFormation({ kind: 'plane', link: 'far', seed: 1, seconds: 8, engines });
  const summary = await summarize(measurements);
  expect(summary.meanSpeedMS).toBeGreaterThan(45);
  expect(summary.maxApartM).toBeLessThan(60);
  expect(summary.interpolatedMeanM).toBeGreaterThan(10);
  expect(summary.ratio).toBeLessThan(0.25);
  expect(summary.snaps).toBe(0);
  expect(summary.addedBytesPerSecond).toBeGreaterThan(0);
  expect(summary.addedBytesPerSecond).toBeLessThan(20);

  const unchanging = measurements.recording.map(() => measurements.recording[0]);
  expect(await addedBytesPerSecond(unchanging)).toBe(0);
});
