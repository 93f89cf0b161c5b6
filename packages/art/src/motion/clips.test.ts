import { Box3 } from 'three';
import { describe, expect, test } from 'vitest';
import { AVATARS, CLIP_SPEEDS } from '../catalog.ts';
import { furthestMove, load, lowest } from '../models.fixture.ts';

/** A prime, so that samples fall between the clips' keys, where interpolation errs most. */
const STEPS = 151;
const CONTACT_M = 0.003;

/**
 * Moves the avatar forward at `speed` and follows each vertex while it touches the ground.
 * Gives the furthest that one slid from where it landed, and the share of the time with any contact.
 */
function footing(frames, seconds, speed) {
  const landings = new Map();
  let slide = 0;
  let grounded = 0;
  frames.forEach((points, step) => {
    const travelled = (speed * seconds * step) / STEPS;
    points.forEach(({ x, y, z }, index) => {
      if (y > CONTACT_M) {
        landings.delete(index);
        return;
      }
      if (!landings.has(index)) landings.set(index, { x, z: z + travelled });
      const landing = landings.get(index);
      slide = Math.max(slide, Math.hypot(x - landing.x, z + travelled - landing.z));
    });
    if (landings.size > 0) grounded++;
  });
  return { slide, grounded: grounded / frames.length };
}

describe.each(AVATARS)('$id', async ({ id }) => {
  const { clip, film, pointsAt } = await load(`avatars/${id}.glb`);

  test.each([
    ['idle', 0, 1],
    ['wave', 0, 1],
    ['dance', 0, 1],
    ['cheer', 0, 0.4],
    ['bow', 0, 1],
    ['walk', CLIP_SPEEDS.walk, 0.7],
    ['run', CLIP_SPEEDS.run, 0.35],
  ])('%s at %d m/s neither skates, sinks nor floats', (name, speed, leastGrounded) => {
    const frames = film(name, STEPS);
    const { slide, grounded } = footing(frames, clip(name).duration, speed);
    expect(slide).toBeLessThan(0.01);
    expect(grounded).toBeGreaterThanOrEqual(leastGrounded);
    expect(Math.min(...frames.map(lowest))).toBeGreaterThan(-0.005);
  });

  test.each(['walk', 'run'])('%s does skate at a speed 10% off', (name) => {
    expect(footing(film(name, STEPS), clip(name).duration, 1.1 * CLIP_SPEEDS[name]).slide).toBeGreaterThan(0.03);
  });

  test.each(['idle', 'walk', 'run', 'wave', 'dance', 'cheer', 'bow'])('%s moves, and ends where it began', (name) => {
    const start = pointsAt(name, 0);
    expect(furthestMove(start, pointsAt(name, 0.3))).toBeGreaterThan(0.05);
    expect(furthestMove(start, pointsAt(name, 1))).toBeLessThan(0.001);
  });

  test('jump comes to rest with both feet in the air', () => {
    const end = pointsAt('jump', 1);
    expect(furthestMove(pointsAt('jump', 0), end)).toBeGreaterThan(0.3);
    expect(furthestMove(pointsAt('jump', 0.97), end)).toBeLessThan(0.02);
    expect(lowest(end)).toBeGreaterThan(0.03);
  });

  test('death takes about a second and ends lying on the ground', () => {
    const { min, max } = new Box3().setFromPoints(pointsAt('death', 1));
    expect(clip('death').duration).toBeGreaterThan(0.8);
    expect(clip('death').duration).toBeLessThan(1.3);
    expect(min.y).toBeCloseTo(0, 2);
    expect(max.y).toBeLessThan(0.9);
    expect(max.z - min.z).toBeGreaterThan(1.5);
  });

  test.each(['jump', 'death'])('%s stays above the ground', (name) => {
    expect(Math.min(...film(name, STEPS).map(lowest))).toBeGreaterThan(-0.02);
  });
});
