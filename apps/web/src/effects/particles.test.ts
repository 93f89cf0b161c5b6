import { flatTerrain } from '@wingyard/game';
import { seededRandom } from '@wingyard/net/testing';
import { Color, Matrix4, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { Happening } from './happening.ts';
import { CAPACITY } from './particle-shapes.ts';
import { Particles } from './particles.ts';
import { Wakes } from './wakes.ts';

const CRASH = Object.assign(new Happening(), { kind: 'crash', paint: '#12ab34' });

function particlesAt(changes = {}) {
  const particles = Object.assign(new Particles(seededRandom(1)), changes);
  particles.eye.set(0, 5, -30);
  return particles;
}

const drawn = ({ root }) => root.children.filter(({ visible }) => visible);
const countOf = (particles) => drawn(particles).reduce((sum, { count }) => sum + count, 0);
const each = (particles, read) =>
  drawn(particles).flatMap((mesh) => Array.from({ length: mesh.count }, (_, index) => read(mesh, index)));
const matrixOf = (mesh, index) => new Matrix4().fromArray(mesh.instanceMatrix.array, 16 * index);
const heights = (particles) =>
  each(particles, (mesh, index) => matrixOf(mesh, index).elements[13]).sort((a, b) => a - b);

function play(particles, seconds, framesPerSecond = 60) {
  for (let frame = 0; frame < seconds * framesPerSecond; frame++) particles.advance(1 / framesPerSecond);
}

/** The particles that a vehicle leaves in a straight second. */
function wakeOf(changes, { framesPerSecond = 60, surface = 'sand', hasJumped = false } = {}) {
  const particles = particlesAt();
  const wakes = new Wakes(particles);
  const vehicle = { kind: 'car', scale: 1, speed: 40, airborne: false, rotation: [0, 0, 0], ...changes };
  const motion = { vehicle, velocity: new Vector3(0, 0, 40), surface, skid: 0, isBoosting: false };
  for (let frame = 0; frame <= framesPerSecond; frame++) {
    vehicle.position = [0, 2, (40 * frame) / framesPerSecond];
    wakes.follow(Object.assign(motion, { hasJumped: hasJumped || frame === 0 }));
  }
  particles.advance(0);
  return countOf(particles);
}

test("a crash throws debris in the vehicle's colour, and nothing is drawn before or after", () => {
  const particles = particlesAt();
  expect(drawn(particles)).toEqual([]);
  particles.burst(CRASH);
  play(particles, 0.5);
  const colors = each(particles, (mesh, index) => new Color().fromArray(mesh.instanceColor.array, 3 * index));
  expect(colors.filter((color) => color.getHexString() === '12ab34')).toHaveLength(16);
  play(particles, 5);
  expect(drawn(particles)).toEqual([]);
});

test('a hundred crashes and sinkings fill three pools and no more', () => {
  const particles = particlesAt();
  const sinking = Object.assign(new Happening(), { kind: 'sink', surface: 'water' });
  for (let count = 0; count < 100; count++) particles.burst(count % 2 ? CRASH : sinking);
  particles.advance(0.01);
  expect(drawn(particles).map(({ count }) => count)).toEqual(Object.values(CAPACITY));
});

test('the frame rate changes neither where particles go nor how many a vehicle leaves', () => {
  const [slow, fast] = [20, 144].map((framesPerSecond) => {
    const particles = particlesAt();
    particles.burst(CRASH);
    play(particles, 1, framesPerSecond);
    return heights(particles);
  });
  expect(slow.length).toBeGreaterThan(40);
  expect(fast).toEqual(slow.map((y) => expect.closeTo(y, 3)));
  expect([20, 144].map((framesPerSecond) => wakeOf({}, { framesPerSecond }))).toEqual([176, 176]);
});

test('rings lie on the water, however shallow', () => {
  const particles = particlesAt({ terrain: flatTerrain({ heightM: -0.5 }) });
  particles.burst(Object.assign(new Happening(), { kind: 'sink', surface: 'water' }));
  play(particles, 0.5);
  const rings = drawn(particles).at(-1);
  expect([0, 1, 2].map((index) => matrixOf(rings, index).elements[13])).toEqual(Array(3).fill(expect.closeTo(0.08)));
});

test('a road gives no dust, a jump in place leaves no wake, and only a banked plane has trails', () => {
  const plane = { kind: 'plane', airborne: true };
  expect([wakeOf({}, { surface: 'hard' }), wakeOf({}, { hasJumped: true }), wakeOf(plane)]).toEqual([0, 0, 0]);
  expect(wakeOf({ ...plane, rotation: [0, 0, 0.45] })).toBe(34);
});

test('under reduced motion a crash has under half the particles, and no flash', () => {
  const [full, calm] = [false, true].map((isCalm) => {
    const particles = particlesAt({ isCalm });
    particles.burst(CRASH);
    particles.advance(0.07);
    const rays = each(particles, (mesh, index) => new Vector3().setFromMatrixScale(matrixOf(mesh, index)));
    return { count: countOf(particles), hasFlash: rays.some(({ x, z }) => z > 5 * x) };
  });
  expect(calm.count).toBeLessThan(full.count / 2);
  expect([full.hasFlash, calm.hasFlash]).toEqual([true, false]);
});
