import { expect, test } from 'vitest';
import { Figure } from './figure.ts';

function heightAfter(seconds, framesPerSecond, heightAt, teleportsAt = () => 0) {
  const figure = new Figure(1);
  for (let frame = 0; frame <= Math.round(seconds * framesPerSecond); frame++) {
    const time = frame / framesPerSecond;
    figure.follow(
      { position: [0, heightAt(time), 0], yaw: 0, teleports: teleportsAt(time) },
      'walk',
      1 / framesPerSecond,
    );
  }
  return figure.position[1];
}

test.each([30, 60, 165])('the drawn height eases at 15 per second, at %i frames a second', (framesPerSecond) => {
  expect(heightAfter(0.2, framesPerSecond, (time) => 3 * time)).toBeCloseTo(0.6 - 0.2 * (1 - Math.exp(-3)), 6);
});

test('a long fall is not left behind, and a teleport is not eased', () => {
  expect(heightAfter(1, 60, (time) => -50 * time)).toBeCloseTo(-49.5);
  expect(heightAfter(1, 60, Math.floor, Math.floor)).toBe(1);
});
