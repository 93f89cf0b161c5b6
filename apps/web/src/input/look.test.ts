import { expect, test } from 'vitest';
import { Look } from './look.ts';

test('speed scales a turn, and inverting flips only up and down', () => {
  const look = Object.assign(new Look(), { speed: 2, isInverted: true, pitch: 0.5 });
  look.turn(0.25, 0.125);
  expect([look.yaw, look.pitch]).toEqual([-0.5, 0.25]);
});
