import { STEP_HZ } from '@wingyard/game';
import { seededRandom } from '@wingyard/net/testing';
import { expect, test } from 'vitest';
import { distance } from './steering.ts';
import { createWanderer } from './wander.ts';

const SEEDS = Array.from({ length: 20 }, (_, index) => index + 1);
const ground = { spawn: [100, -50], halfSizeM: 1000, isLand: (point) => distance(point, [0, 0]) < 700 };

/** A point that obeys at once, but whose pilot sees it half a second late, as over a poor link. */
function wanderFor(minutes: number, pattern, seed: number) {
  const wander = createWanderer(pattern, ground, seededRandom(seed));
  const places = [ground.spawn];
  const doings = new Set();
  for (let step = 0; step < minutes * 60 * STEP_HZ; step++) {
    const { forward, look, run, jump } = wander(places[Math.max(0, step - STEP_HZ / 2)]);
    const strideM = (forward * (run ? 7 : 3)) / STEP_HZ;
    const [x, z] = places[step];
    places.push([x + Math.sin(look) * strideM, z + Math.cos(look) * strideM]);
    if (jump) doings.add('jump');
    if (forward === 0) doings.add('idle');
    else doings.add(run ? 'run' : 'walk');
  }
  return { places, doings };
}

test('a crowd walks, runs, jumps and idles, all within 50 m of the spawn', () => {
  for (const seed of SEEDS) {
    const { places, doings } = wanderFor(10, 'crowd', seed);
    const farthestM = places.reduce((most, place) => Math.max(most, distance(place, ground.spawn)), 0);
    expect(farthestM, `seed ${seed}`).toBeGreaterThan(20);
    expect(farthestM, `seed ${seed}`).toBeLessThan(50);
    expect(doings, `seed ${seed}`).toEqual(new Set(['walk', 'run', 'jump', 'idle']));
  }
});

test('a spread settles on land, in every quarter of the island', () => {
  const ends = SEEDS.map((seed) => wanderFor(4, 'spread', seed).places.at(-1));
  expect(ends.every(ground.isLand)).toBe(true);
  expect(new Set(ends.map(([x, z]) => `${x > 0} ${z > 0}`)).size).toBe(4);
  expect(ends.filter((place) => distance(place, ground.spawn) > 150).length).toBeGreaterThan(15);
});

test('a seed decides the whole route', () => {
  const end = (seed: number) => wanderFor(1, 'crowd', seed).places.at(-1);
  expect(end(1)).toEqual(end(1));
  expect(end(1)).not.toEqual(end(2));
});
