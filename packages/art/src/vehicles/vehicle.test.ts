import { gzipSync } from 'node:zlib';
import { Box3, Color, Raycaster, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { VEHICLES } from '../catalog.ts';
import { load, models } from '../models.fixture.ts';

const box = (min, max) => new Box3(new Vector3(...min), new Vector3(...max));

// The game's colliders and wheels, which this package may not import.
const BODIES = {
  car: {
    colliders: [box([-0.95, 0.4, -2], [0.95, 1.5, 2])],
    underside: box([-0.95, 0.3, -2], [0.95, 0.4, 2]),
    outliers: [],
    wheels: [
      [0.85, 1.3],
      [-0.85, 1.3],
      [0.85, -1.3],
      [-0.85, -1.3],
    ],
    wheelRadius: 0.42,
    otherNodes: [],
  },
  plane: {
    colliders: [box([-0.65, 0.55, -3.2], [0.65, 1.85, 3.2]), box([-4, 1.9, -0.1], [4, 2.1, 1.5])],
    underside: box([-1.1, 0.2, -0.9], [1.1, 0.55, 2.2]),
    // The tail, and the wing's struts where they meet it.
    outliers: [box([-1.4, 1.45, -3.2], [1.4, 2.75, -2]), box([-2, 1.85, 0.8], [2, 1.9, 1])],
    wheels: [
      [0, 2.1],
      [1.1, -0.4],
      [-1.1, -0.4],
    ],
    wheelRadius: 0.32,
    otherNodes: ['propeller'],
  },
};
const SLACK_M = 0.01;

function attributeOf(node, name) {
  return node.getObjectsByProperty('isMesh', true).flatMap(({ geometry }) => {
    const attribute = geometry.attributes[name];
    return Array.from({ length: attribute.count }, (_, index) => new Vector3().fromBufferAttribute(attribute, index));
  });
}

describe.each(VEHICLES)('$id', async ({ id }) => {
  const path = `vehicles/${id}.glb`;
  const { scene, meshes } = await load(path);
  const { colliders, underside, outliers, wheels, wheelRadius, otherNodes } = BODIES[id];
  const wheelNames = wheels.map((_, index) => `wheel-${index}`);
  const body = scene.getObjectByName('body');

  test('stays within 2,000 triangles, 6 draw calls and 25 kB compressed', () => {
    expect(meshes.reduce((sum, { geometry }) => sum + geometry.index.count / 3, 0)).toBeLessThanOrEqual(2000);
    expect(meshes.length).toBeLessThanOrEqual(6);
    expect(gzipSync(models.get(path)).length).toBeLessThanOrEqual(25_000);
  });

  test('has its named nodes, none of them turned', () => {
    expect(scene.children.map(({ name }) => name)).toEqual(['body', ...wheelNames, ...otherNodes]);
    for (const { quaternion } of scene.children) expect(quaternion.toArray()).toEqual([0, 0, 0, 1]);
  });

  test('keeps its body inside its colliders, but for thin parts', () => {
    const room = [...colliders, underside, ...outliers].map((part) => part.clone().expandByScalar(SLACK_M));
    expect(attributeOf(body, 'position').filter((point) => !room.some((part) => part.containsPoint(point)))).toEqual(
      [],
    );
  });

  test('is as long and wide as its colliders', () => {
    const size = new Box3().setFromObject(scene).getSize(new Vector3());
    const wanted = colliders.reduce((all, part) => all.union(part), new Box3()).getSize(new Vector3());
    expect(Math.abs(size.x - wanted.x)).toBeLessThan(0.25);
    expect(Math.abs(size.z - wanted.z)).toBeLessThan(0.05);
  });

  test.each(wheels.map(([x, z], index) => [wheelNames[index], x, z]))('%s rolls on the ground', (name, x, z) => {
    const wheel = scene.getObjectByName(name);
    expect(wheel.position.toArray()).toEqual([x, wheelRadius, z]);
    const { min, max } = new Box3().setFromPoints(attributeOf(wheel, 'position'));
    for (const reach of [-min.y, max.y, -min.z, max.z]) expect(reach).toBeCloseTo(wheelRadius, 3);
  });

  test('has grey paint on its body alone, and one other material', () => {
    expect(new Set(meshes.map(({ material }) => material.name))).toEqual(new Set(['paint', 'trim']));
    const [painted, ...others] = meshes.filter(({ material }) => material.name === 'paint');
    expect(others).toEqual([]);
    expect(painted.parent).toBe(body);
    expect(painted.material.color).toEqual(new Color(0xffffff));
    expect(attributeOf(painted, 'color').filter(({ x, y, z }) => x !== y || y !== z)).toEqual([]);
  });

  test('shows its outside from all six directions', () => {
    scene.updateMatrixWorld(true);
    const middle = new Vector3(0.01, 0.9, 0.3);
    for (const axis of [new Vector3(1, 0, 0), new Vector3(0, 1, 0), new Vector3(0, 0, 1)]) {
      for (const sign of [1, -1]) {
        const inward = axis.clone().multiplyScalar(sign);
        const [hit] = new Raycaster(middle.clone().addScaledVector(inward, -10), inward).intersectObject(body);
        expect(hit.distance).toBeLessThan(10);
      }
    }
  });
});

test('the propeller is at the nose, balanced on its axis and clear of the ground', async () => {
  const propeller = (await load('vehicles/plane.glb')).scene.getObjectByName('propeller');
  const points = attributeOf(propeller, 'position');
  const radius = Math.max(...points.map(({ x, y }) => Math.hypot(x, y)));
  const tips = points.filter(({ x, y }) => Math.hypot(x, y) > radius - SLACK_M);
  const angles = new Set(tips.map(({ x, y }) => Math.round((Math.atan2(x, y) * 180) / Math.PI) + 0));
  expect(angles).toEqual(new Set([-120, 0, 120]));
  expect(propeller.position.z).toBeGreaterThan(2.5);
  expect(propeller.position.y - radius).toBeGreaterThan(0.2);
});
