import { expect, test } from 'vitest';
import { Look } from '../input/look.ts';
import { CameraRig } from './camera-rig.ts';
import { CAMERA_RADIUS_M, ChaseCamera, fieldOfViewDeg } from './chase-camera.ts';

const LEVEL = { yaw: 0, pitch: 0, zoom: 1 };
const open = () => 1;

/** Everything below `limit` on one axis is solid. */
const solidBelow = (axis, limit) => (from, to, radius) =>
  to[axis] - radius >= limit ? 1 : Math.max(0, (from[axis] - radius - limit) / (from[axis] - to[axis]));

function placed(feet, aim = LEVEL, sweep = open) {
  const camera = new ChaseCamera();
  camera.follow(feet, aim, 0.016, sweep);
  return camera;
}

test('it starts behind the player, whichever way they look', () => {
  expect(placed([10, 5, 20]).eye).toEqual([10, 6.55, 14.6]);
  expect(placed([10, 5, 20], { ...LEVEL, yaw: -Math.PI / 2 }).eye[0]).toBeCloseTo(15.4);
});

test.each([10, 30, 60, 165])('at %i frames a second it trails a runner by the same distance', (rate) => {
  const camera = placed([0, 5, 0]);
  for (let frame = 1; frame <= rate / 5; frame++) camera.follow([0, 5, (7 * frame) / rate], LEVEL, 1 / rate, open);
  expect(1.4 - camera.focus[2]).toBeCloseTo((7 / 8) * (1 - Math.exp(-8 * 0.2)), 9);
});

test('a wall pulls it in at once, and it eases back out', () => {
  const camera = placed([0, 5, 0]);
  camera.follow([0, 5, 0], LEVEL, 0.016, solidBelow(2, -2));
  expect(camera.eye[2]).toBeCloseTo(-2 + CAMERA_RADIUS_M);
  camera.follow([0, 5, 0], LEVEL, 0.1, open);
  expect(-camera.eye[2]).toBeCloseTo(5.4 - (5.4 - 2 + CAMERA_RADIUS_M) * Math.exp(-0.8));
});

test('backing up to a wall, it rises smoothly over the player and keeps them in sight', () => {
  const aim = { ...LEVEL, pitch: 0.21 };
  const wall = solidBelow(2, 0);
  const camera = placed([0, 5, 6], aim, wall);
  for (let frame = 0; frame < 180; frame++) {
    const [height, pitch] = [camera.eye[1], camera.pitch];
    camera.follow([0, 5, Math.max(0.35, 6 - frame / 20)], aim, 1 / 60, wall);
    expect(camera.eye[2]).toBeGreaterThan(CAMERA_RADIUS_M - 1e-9);
    expect(camera.distanceM).toBeGreaterThan(2);
    expect(Math.abs(camera.eye[1] - height)).toBeLessThan(0.05);
    expect(Math.abs(camera.pitch - pitch)).toBeLessThan(0.025);
  }
  const toHead = Math.atan2(camera.eye[1] - camera.focus[1], camera.focus[2] - camera.eye[2]);
  expect(camera.eye[1]).toBeGreaterThan(8.8);
  expect(toHead - camera.pitch).toBeLessThan((fieldOfViewDeg(2) / 2) * (Math.PI / 180) * 0.85);
});

test('swung against a wall at once, it still keeps out of the head', () => {
  const camera = placed([0, 5, 0]);
  camera.follow([0, 5, 0], LEVEL, 0.001, solidBelow(2, -0.35));
  expect(camera.distanceM).toBeGreaterThan(1.2);
});

test('under a ceiling it rises only as far as there is room', () => {
  const ceiling = (from, to, radius) => (to[1] + radius <= 7.5 ? 1 : (7.5 - radius - from[1]) / (to[1] - from[1]));
  const corner = (...ball) => Math.min(ceiling(...ball), solidBelow(2, -1)(...ball));
  const { eye } = placed([0, 5, 0], LEVEL, corner);
  expect(eye).toEqual([0, expect.closeTo(7.5 - CAMERA_RADIUS_M), expect.closeTo(CAMERA_RADIUS_M - 1)]);
});

test('zooming in never leaves it in a wall that it had been beyond', () => {
  const camera = placed([0, 5, 0], { ...LEVEL, zoom: 2 });
  camera.follow([0, 5, 0], LEVEL, 0.016, solidBelow(2, -7));
  expect(camera.eye[2]).toBeCloseTo(-7 + CAMERA_RADIUS_M);
});

test('looking up, it stays above the ground and the sea', () => {
  const up = { ...LEVEL, pitch: -0.5 };
  expect(placed([0, 5, 0], up, solidBelow(1, 5)).eye[1]).toBeCloseTo(5 + CAMERA_RADIUS_M);
  expect(placed([0, -1.1, 0], up).eye[1]).toBeCloseTo(CAMERA_RADIUS_M);
});

test('after a cut it does not fly across the island', () => {
  const camera = placed([0, 5, 0]);
  camera.cut();
  camera.follow([300, 5, 0], LEVEL, 0.016, open);
  expect(camera.eye).toEqual(placed([300, 5, 0]).eye);
});

test('an upright phone gets a taller view', () => {
  expect([16 / 9, 9 / 19].map(fieldOfViewDeg)).toEqual([58, 70]);
});

test('the fallen are seen from outside the fire of a crash', () => {
  const distances = ['idle', 'death'].map((animation) => {
    const rig = new CameraRig();
    const me = { id: 1, position: [0, 5, 0], yaw: 0, teleports: 0, animation };
    rig.follow({ me, vehicle: null }, new Look(), { width: 800, height: 600 }, 1 / 60, () => 1);
    return rig.distanceM;
  });
  expect(distances).toEqual([expect.closeTo(5.4), expect.closeTo(14)]);
});
