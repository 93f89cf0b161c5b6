import { generateIsland, heightAt } from '@wingyard/game';
import { Frustum, Group, Matrix4, PerspectiveCamera, Scene, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { Daylight } from './daylight.ts';
import { Landscape } from './landscape.ts';
import { QUALITIES } from './quality.ts';
import { Sky } from './sky.ts';

/** As `[x, z, height above the ground]`. */
const VIEWS = [
  [0, -568, 2],
  [-128, -510, 2],
  [-385, -440, 2],
  [250, -130, 25],
  [-600, -600, 60],
  [200, -850, 300],
];

function costOf(root, camera) {
  camera.updateMatrixWorld();
  const lens = new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
  const frustum = new Frustum().setFromProjectionMatrix(lens);
  const cost = { calls: 0, triangles: 0 };
  root.traverseVisible((part) => {
    if (!part.isMesh || (part.frustumCulled && !part.intersectsFrustum(frustum))) return;
    cost.calls++;
    cost.triangles += (part.geometry.index ?? part.geometry.getAttribute('position')).count / 3;
  });
  return cost;
}

test('at medium, ground, cover, sea and sky take at most 45 calls and 110,000 triangles', () => {
  const { terrain } = generateIsland();
  const landscape = new Landscape(terrain, QUALITIES.medium);
  const root = new Group().add(landscape.root, new Sky().root);
  const camera = new PerspectiveCamera(58, 16 / 9, 0.15, 4000);
  const costs = VIEWS.flatMap(([x, z, aboveM]) => {
    camera.position.set(x, Math.max(0, heightAt(terrain, x, z)) + aboveM, z);
    landscape.update(camera.position, 0);
    return Array.from({ length: 16 }, (_, turn) => {
      camera.rotation.set(-0.25, (turn * Math.PI) / 8, 0, 'YXZ');
      return costOf(root, camera);
    });
  });
  expect(Math.max(...costs.map(({ calls }) => calls))).toBeLessThanOrEqual(45);
  expect(Math.max(...costs.map(({ triangles }) => triangles))).toBeLessThanOrEqual(110_000);
  expect(Math.max(...costs.map(({ triangles }) => triangles))).toBeGreaterThan(30_000);
});

test('shadows reach further ahead of the player than behind, and disposing takes the lights away', () => {
  const scene = new Scene();
  const daylight = new Daylight(scene, QUALITIES.medium, 30);
  daylight.centreOn(new Vector3(), new Vector3(0, 2, -6));
  expect([42, -42].map((z) => daylight.covers(new Vector3(0, 0, z), 0))).toEqual([true, false]);
  daylight.dispose();
  expect(scene.children).toEqual([]);
});
