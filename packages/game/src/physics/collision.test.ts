import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { describe, expect, test } from 'vitest';
import { GROUND, piece, Scene, sceneMaker, seededRandom } from '../movement/scene.fixture.ts';
import { flatTerrain, heightAt, sampleTerrain } from '../terrain/terrain.ts';
import { COLLISION_LIMITS } from './collision.ts';
import { loadPhysics } from './index.ts';

const open = sceneMaker(await loadPhysics());
const WASM_PATH = createRequire(import.meta.url).resolve('jolt-physics/jolt-physics.wasm.wasm');

function surfaceAt(collision, x, z) {
  return 30 - 30 * collision.sweepBall([x, 30, z], [x, 0, z], 0.001) - 0.001;
}

describe('shapes', () => {
  test.each([16, 17])('heightAt agrees with the triangles of rough terrain with %i samples', (samples) => {
    const random = seededRandom(samples);
    const terrain = sampleTerrain(samples, 4, () => 1 + random() * 8);
    const { collision } = open({ terrain });
    const cellEdge = () => (Math.floor(random() * (samples - 1)) - (samples - 1) / 2) * 4;
    for (let probe = 0; probe < 500; probe++) {
      // A ball comes down inside one of a cell's two triangles, and rests higher the steeper that is.
      const x = cellEdge() + (probe % 2 ? 3 : 1);
      const z = cellEdge() + (probe % 2 ? 1 : 3);
      const height = heightAt(terrain, x, z);
      const restM = Math.hypot(0.1, heightAt(terrain, x + 0.1, z) - height, heightAt(terrain, x, z + 0.1) - height);
      const dropM = 2 * collision.sweepBall([x, height + 1, z], [x, height - 1, z], 0.1);
      expect(1 - dropM).toBeCloseTo(restM, 3);
    }
  });

  test.each([
    ['block', [4, 4, 4, 0]],
    ['ramp', [0.2, 2.2, 3.8, 0]],
    ['stairs', [0.8, 2.4, 4, 0]],
  ])('a stretched %s has its size, and turns with its yaw', (asset, heights) => {
    const { collision } = open({ objects: [piece(asset, [10, GROUND, 0], [2, 4, 10], [0, Math.PI / 2, 0])] });
    const measured = [5.5, 10.5, 14.5, 15.1].map((x) => surfaceAt(collision, x, 0.9) - GROUND);
    expect(measured).toEqual(heights.map((height) => expect.closeTo(height, 2)));
    expect(surfaceAt(collision, 10, 1.1)).toBeCloseTo(GROUND, 2);
  });

  test('a ball stops a radius short of a wall, and meets the ground from below too', () => {
    const { collision } = open({ objects: [piece('block', [0, GROUND, 6], [4, 4, 2])] });
    expect(collision.sweepBall([0, 4, 0], [0, 4, 10], 0.5)).toBeCloseTo(0.45, 3);
    expect(collision.sweepBall([0, 4, 0], [0, 4, -10], 0.5)).toBe(1);
    expect(collision.sweepBall([0, 4, 0], [0, 4, 0], 0.5)).toBe(1);
    expect(collision.sweepBall([0, -8, 0], [0, 12, 0], 1)).toBeCloseTo(0.45, 3);
    expect(() => collision.sweepBall([0, Number.NaN, 0], [0, 0, 0], 1)).toThrow(/finite numbers/);
  });
});

describe('objects', () => {
  const block = piece('block', [0, GROUND, 0], [2, 3, 2]);

  test.each(['unheard-of', 'constructor'])(
    'are replaced and removed, and the unknown asset %s is not solid',
    (asset) => {
      const { collision } = open({ objects: [block] });
      collision.setObject(0, { ...block, scale: [2, 5, 2] });
      expect(surfaceAt(collision, 0, 0)).toBeCloseTo(GROUND + 5, 2);
      collision.setObject(0, { ...block, asset });
      expect(surfaceAt(collision, 0, 0)).toBeCloseTo(GROUND, 2);
      collision.setObject(0, block);
      collision.removeObject(0);
      collision.removeObject(0);
      expect(surfaceAt(collision, 0, 0)).toBeCloseTo(GROUND, 2);
    },
  );

  test.each([
    [-1, {}, /body index -1/],
    [COLLISION_LIMITS.bodies, {}, /from 0 to 31999/],
    [0, { position: [0, 1e9, 0] }, /has position/],
    [0, { rotation: [Number.NaN, 0, 0] }, /has rotation/],
    [0, { scale: [1, 0, 1] }, /has scale/],
  ])('index %i with %j is refused, and nothing changes', (body, change, message) => {
    const { collision } = open({ objects: [block] });
    expect(() => collision.setObject(body, { ...block, ...change })).toThrow(message);
    expect(surfaceAt(collision, 0, 0)).toBeCloseTo(GROUND + 3, 2);
  });

  test('every index can be filled and then replaced, on the largest terrain', () => {
    const { collision } = open({ terrain: flatTerrain({ samples: 1025, cellM: 1 }) });
    for (const heightM of [1, 2, 3, 4]) {
      for (let body = 0; body < COLLISION_LIMITS.bodies; body++) {
        collision.setObject(body, piece('block', [body % 200, GROUND, Math.floor(body / 200)], [1, heightM, 1]));
      }
    }
    expect(surfaceAt(collision, 199, 159)).toBeCloseTo(GROUND + 4, 2);
  });
});

describe('memory', () => {
  function play(scene) {
    for (let round = 0; round < 1024; round++) {
      const [x, , z] = scene.walker.position;
      scene.collision.setObject(round % 8, piece(round % 2 ? 'stairs' : 'ramp', [x, GROUND, z + 1], [2, 0.5, 2]));
      scene.hold(0.05, { forward: 1, look: round / 10, jump: round % 50 === 0 });
      scene.collision.sweepBall([x, 9, z], [x, 0, z], 0.3);
      scene.collision.characterFits([x, GROUND, z]);
    }
    for (let body = 0; body < 8; body++) scene.collision.removeObject(body);
    scene.step();
  }

  test('edits, steps and queries leak nothing, and disposing gives the heap back', async () => {
    const physics = await loadPhysics();
    const visit = () => {
      const scene = new Scene(physics, {});
      const free = [1, 2, 3].map(() => {
        play(scene);
        return physics.freeBytes();
      });
      scene.collision.dispose();
      return { duringPlay: free[1] - free[2], after: physics.freeBytes() };
    };
    // Jolt keeps a few tables from its first use, and the allocator's own overhead varies by a few bytes.
    const [first, , , last] = [visit(), visit(), visit(), visit()];
    expect(last.duringPlay).toBeLessThan(256);
    expect(first.after - last.after).toBeLessThan(64);
  });

  test('a full heap refuses another world, and the others carry on after one is disposed of', async () => {
    const physics = await loadPhysics();
    const scenes = [];
    expect(() => {
      while (scenes.length < 100) scenes.push(new Scene(physics, {}));
    }).toThrow(/no room for another world/);
    const [first, second] = scenes;
    first.collision.dispose();
    first.collision.dispose();
    expect(() => first.step()).toThrow(/disposed/);
    second.collision.setObject(0, piece('block', [0, GROUND, 3], [4, 4, 2]));
    expect(second.hold(2, { forward: 1 }).at(-1).position[2]).toBeCloseTo(1.63, 2);
    for (const scene of scenes) scene.collision.dispose();
    expect(new Scene(physics, {}).step().airSteps).toBe(0);
  });
});

describe('loading', () => {
  test.each([
    ['a path', { wasmUrl: WASM_PATH }],
    ['bytes', { wasmBinary: readFileSync(WASM_PATH), wasmUrl: '/missing.wasm' }],
  ])('works from %s', async (_, options) => {
    const collision = (await loadPhysics(options)).createCollision(flatTerrain());
    expect(surfaceAt(collision, 0, 0)).toBeCloseTo(GROUND, 2);
  });

  test.each([
    [{ wasmUrl: '/missing.wasm' }, /did not load.*missing\.wasm/],
    [{ wasmBinary: new Uint8Array(8) }, /did not load.*magic word/],
  ])('names the cause of a failure', async (options, message) => {
    await expect(loadPhysics(options)).rejects.toThrow(message);
  });
});
