import { Box3, Raycaster, Triangle, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { MARKINGS } from './catalog.ts';
import { load } from './models.fixture.ts';

const EXTENTS = { runway: [0.5, 0.03, 0.5], 'car-pad': [1.6, 0.06, 2.7], 'plane-pad': [4.5, 0.06, 4] };

function trianglesOf({ geometry: { index, attributes } }) {
  return Array.from({ length: index.count / 3 }, (_, face) => {
    const corners = [0, 1, 2].map((corner) => index.getX(3 * face + corner));
    return new Triangle().setFromAttributeAndIndices(attributes.position, ...corners);
  });
}

describe.each(MARKINGS)('$id', async ({ id }) => {
  const { meshes, points } = await load(`kit/${id}.glb`);
  const triangles = trianglesOf(meshes[0]);

  test('lies flat at its stated size and height', () => {
    const [x, y, z] = EXTENTS[id];
    const { min, max } = new Box3().setFromPoints(points());
    expect([...min, ...max]).toEqual([-x, y, -z, x, y, z].map((value) => expect.closeTo(value, 5)));
  });

  test('faces up, in at most 1,600 triangles', () => {
    expect(triangles.filter((triangle) => triangle.getNormal(new Vector3()).y < 0.999)).toEqual([]);
    expect(triangles.length).toBeLessThanOrEqual(1600);
  });

  test('has no face over another', () => {
    const middles = triangles.map((triangle) => triangle.getMidpoint(new Vector3()));
    const layers = middles.map((middle) => triangles.filter((triangle) => triangle.containsPoint(middle)).length);
    expect(new Set(layers)).toEqual(new Set([1]));
  });
});

test('the runway has no gap', async () => {
  const { meshes } = await load('kit/runway.glb');
  expect(trianglesOf(meshes[0]).reduce((sum, triangle) => sum + triangle.getArea(), 0)).toBeCloseTo(1, 5);
});

test.each([
  ['a centre dash', 0.1, 33, true],
  ['the gap after it', 0.1, 41, false],
  ['an edge line', -10.8, 41, true],
  ['a near threshold bar', 2, -130, true],
  ['a far threshold bar', -8, 130, true],
  ['the gap between two bars', 4, 130, false],
])('the runway at %s (%d m, %d m) is white: %s', async (_, x, z, isWhite) => {
  const { scene, meshes } = await load('kit/runway.glb');
  const [{ face }] = new Raycaster(new Vector3(x / 24, 1, z / 280), new Vector3(0, -1, 0)).intersectObject(scene);
  expect(meshes[0].geometry.attributes.color.getX(face.a) > 0.8).toBe(isWhite);
});

test.each(['car-pad', 'plane-pad'])('the %s comes to a point at +Z', async (id) => {
  const points = (await load(`kit/${id}.glb`)).points();
  const tip = points.filter(({ z }) => z > EXTENTS[id][2] - 0.01);
  expect(new Set(tip.map(({ x }) => Math.abs(x)))).toEqual(new Set([0]));
});
