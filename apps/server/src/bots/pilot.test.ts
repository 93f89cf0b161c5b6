import { STEP_HZ } from '@wingyard/game';
import { expect, test } from 'vitest';
import { Pilot } from './pilot.ts';

test('controls are held, and a press happens once', () => {
  const pilot = new Pilot();
  pilot.setControls({ forward: 1, jump: true });
  pilot.setControls({ run: true });
  expect(pilot.nextStep([0, 0])).toMatchObject({ forward: 1, run: true, jump: true });
  expect(pilot.nextStep([0, 0])).toMatchObject({ forward: 1, run: true, jump: false });
});

test('a bad control is named, and changes nothing', () => {
  const pilot = new Pilot();
  expect(() => pilot.setControls({ run: true, forward: Number.NaN })).toThrow('forward must be a number from -1 to 1');
  expect(() => pilot.setControls({ fly: true })).toThrow('There is no control "fly"');
  expect(pilot.nextStep([0, 0]).run).toBe(false);
});

test('a walk heads for its target, goes on through a jump, and stops there', async () => {
  const pilot = new Pilot();
  const walk = pilot.walkTo([10, 0]);
  pilot.setControls({ jump: true });
  expect(pilot.nextStep([0, 0])).toMatchObject({ forward: 1, look: Math.PI / 2, jump: true });
  expect(pilot.nextStep([9.6, 0]).forward).toBe(0);
  await expect(walk).resolves.toBeUndefined();
});

test('a walk that gets no nearer for 5 s says where it is stuck, but waits out a lost connection', async () => {
  const pilot = new Pilot();
  const walk = pilot.walkTo([10, 0]);
  for (let step = 0; step < 60 * STEP_HZ; step++) pilot.nextStep(null);
  for (let step = 0; step < 5 * STEP_HZ; step++) expect(pilot.nextStep([4, 0]).forward).toBe(1);
  for (let step = 0; step < STEP_HZ; step++) pilot.nextStep([4, 0]);
  await expect(walk).rejects.toThrow('The walk to [10, 0] ended because the way is blocked at [4.0, 0.0].');
});

test('new orders end a walk', async () => {
  const pilot = new Pilot();
  const first = pilot.walkTo([10, 0]);
  const second = pilot.walkTo([0, 10]);
  pilot.setControls({ forward: -1 });
  await expect(first).rejects.toThrow('sent elsewhere');
  await expect(second).rejects.toThrow('new controls');
  expect(pilot.nextStep([0, 0]).forward).toBe(-1);
});

test('a position in three dimensions is not mistaken for a place on the map', async () => {
  await expect(new Pilot().walkTo([1, 2, 3])).rejects.toThrow('as [x, z]');
});
