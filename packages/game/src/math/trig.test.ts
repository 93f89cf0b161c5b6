import { expect, test } from 'vitest';
import { quaternionFromEuler } from './quaternion.ts';
import { atan2, cos, sin, wrapAngle } from './trig.ts';

const angles = Array.from({ length: 20_001 }, (_, index) => (index - 10_000) * 0.0731);
const worst = (error) => Math.max(...angles.map((angle) => Math.abs(error(angle))));

test('sine, cosine and arctangent are within 1e-12 of the built-in ones', () => {
  expect(worst((angle) => sin(angle) - Math.sin(angle))).toBeLessThan(1e-12);
  expect(worst((angle) => cos(angle) - Math.cos(angle))).toBeLessThan(1e-12);
  expect(worst((y) => atan2(y, 300 * Math.cos(y)) - Math.atan2(y, 300 * Math.cos(y)))).toBeLessThan(1e-12);
});

test('the axes and the origin have exact angles', () => {
  expect([atan2(0, 1), atan2(1, 0), atan2(0, -1), atan2(0, 0)]).toEqual([0, Math.PI / 2, Math.PI, 0]);
  expect([sin(0), cos(0)]).toEqual([0, 1]);
});

test('a wrapped angle keeps its direction, and lies from -π up to π', () => {
  expect(worst((angle) => Math.sin(wrapAngle(angle)) - Math.sin(angle))).toBeLessThan(1e-12);
  expect(worst(wrapAngle)).toBeLessThanOrEqual(Math.PI);
  expect([wrapAngle(Math.PI), wrapAngle(-Math.PI)]).toEqual([-Math.PI, -Math.PI]);
});

test('Euler angles apply yaw, then pitch, then roll', () => {
  const multiply = ([ax, ay, az, aw], [bx, by, bz, bw]) => [
    aw * bx + ax * bw + ay * bz - az * by,
    aw * by - ax * bz + ay * bw + az * bx,
    aw * bz + ax * by - ay * bx + az * bw,
    aw * bw - ax * bx - ay * by - az * bz,
  ];
  const pitch = [Math.sin(0.15), 0, 0, Math.cos(0.15)];
  const yaw = [0, Math.sin(1), 0, Math.cos(1)];
  const roll = [0, 0, Math.sin(-0.4), Math.cos(-0.4)];
  const expected = multiply(multiply(yaw, pitch), roll);
  expect(quaternionFromEuler([0.3, 2, -0.8])).toEqual(expected.map((value) => expect.closeTo(value, 12)));
});
