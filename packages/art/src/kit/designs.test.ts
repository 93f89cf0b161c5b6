import { Box3, Color, Ray, Triangle, Vector3 } from 'three';
import { ConvexHull } from 'three/addons/math/ConvexHull.js';
import { describe, expect, test } from 'vitest';
import { PIECES } from '../../../game/src/kit/pieces.ts';
import { KIT, KIT_GROUPS } from '../catalog.ts';
import { load } from '../models.fixture.ts';

const HULL_SLACK_M = 0.05;
/** Trim, such as a sill or a root, may stand this far out of a piece's collision. */
const TRIM_M = 0.25;
/** Only what is below this height is solid: above are leaves, cloth, water or a finial. */
const SOLID_BELOW_M = {
  'tree-pine': 1.8,
  'tree-round': 1.8,
  'tree-birch': 1.8,
  'tree-palm': 4,
  'lamp-street': 3.6,
  'roof-tower': 5,
  flag: 4,
  windsock: 3.5,
  fountain: 1.7,
  stall: 1,
  boat: 1,
  parasol: 2,
  'grove-pine': 1.8,
  'grove-round': 1.8,
  bunting: 4,
  paving: 0,
  pitch: 0,
  plaza: 0,
  taxiway: 0,
  bush: 0,
  flowers: 0,
};
/** These are lopsided about the root, pole or walls that their origin is under. */
const ROOTED =
  /^(tree-|grove-|rock-|bush|flowers|sign|flag|windsock|windmill|lighthouse|house-shop|house-tall|clock-|lookout)/;
/** Each of these stands in for dozens of small pieces, and has a budget of its own. */
const isWhole = ({ group }) => group === 'Buildings' || group === 'Scenery';

function trianglesOf({ geometry: { index, attributes } }) {
  return Array.from({ length: index.count / 3 }, (_, face) => {
    const corners = [0, 1, 2].map((corner) => index.getX(3 * face + corner));
    return new Triangle().setFromAttributeAndIndices(attributes.position, ...corners);
  });
}

async function measure(entry) {
  const { meshes } = await load(`kit/${entry.id}.glb`);
  const triangles = meshes.flatMap(trianglesOf);
  const corners = triangles.flatMap(({ a, b, c }) => [a, b, c]);
  return { ...entry, meshes, triangles, corners, box: new Box3().setFromPoints(corners) };
}

/** Whether the first surface that the ray meets is the inside of a face. A leaf has two faces in one place. */
function seesInside(ray, triangles) {
  const hit = new Vector3();
  const nearest = { front: Infinity, any: Infinity };
  for (const triangle of triangles) {
    if (!ray.intersectTriangle(triangle.a, triangle.b, triangle.c, false, hit)) continue;
    const distance = hit.distanceTo(ray.origin);
    nearest.any = Math.min(nearest.any, distance);
    if (triangle.isFrontFacing(ray.direction)) nearest.front = Math.min(nearest.front, distance);
  }
  return nearest.front > nearest.any + 1e-4;
}

function distanceOutside(hull, point) {
  return Math.max(...hull.faces.map((face) => face.distanceToPoint(point)));
}

const pieces = await Promise.all(KIT.filter(({ id }) => id !== 'runway').map(measure));

test('the catalog and the game list the same pieces, group by group', () => {
  expect(KIT.map(({ id }) => id)).toEqual(Object.keys(PIECES));
  expect([...new Set(KIT.map(({ group }) => group))]).toEqual(KIT_GROUPS);
  expect(new Set(KIT.map(({ label }) => label)).size).toBe(KIT.length);
});

test('no id could be taken for a vehicle or an avatar', () => {
  expect(KIT.filter(({ id }) => /(^|-)(car|plane|avatar)$/.test(id))).toEqual([]);
});

test('5,000 mixed pieces stay well within 500,000 triangles', () => {
  const small = pieces.filter((piece) => !isWhole(piece));
  const counts = small.map(({ triangles }) => triangles.length);
  expect(counts.reduce((sum, count) => sum + count) / counts.length).toBeLessThan(90);
  const overBudget = small.filter(({ id, triangles }) => triangles.length >= (id.startsWith('tree-') ? 130 : 400));
  expect(overBudget.map(({ id }) => id)).toEqual([]);
});

test('a whole building has under 650 triangles, and a piece of scenery under 450', () => {
  const limits = { Buildings: 650, Scenery: 450 };
  const overBudget = pieces.filter(isWhole).filter(({ group, triangles }) => triangles.length >= limits[group]);
  expect(overBudget.map(({ id }) => id)).toEqual([]);
});

describe.each(pieces)('$id', ({ id, size, meshes, triangles, corners, box }) => {
  test('stands on its origin, at the size in the catalog', () => {
    expect([...box.getSize(new Vector3())]).toEqual(size.map((side) => expect.closeTo(side, 1.99)));
    expect(box.min.y).toBeCloseTo(id.startsWith('grove-') ? -2 : 0, 2);
    const { x, z } = box.getCenter(new Vector3());
    expect(Math.hypot(x, z)).toBeLessThan(ROOTED.test(id) ? 1.2 : 0.03);
  });

  test('has a near-white paint to tint, and glows only if it is a lamp', () => {
    const materials = meshes.map(({ material }) => material);
    const names = materials.map(({ name }) => name).join(' ');
    expect(names).toMatch(id.startsWith('lamp-') ? /^paint fixed glow$/ : /^paint( fixed)?$/);
    expect(materials.map(({ emissive }) => emissive.r > 0)).toEqual(materials.map(({ name }) => name === 'glow'));
    const shades = meshes[0].geometry.attributes.color;
    const colors = Array.from({ length: shades.count }, (_, index) => new Color().fromBufferAttribute(shades, index));
    expect(colors.filter(({ r, g, b }) => r !== g || g !== b || r < 0.6)).toEqual([]);
  });

  test('shows no hole or reversed face from outside', () => {
    const reach = 2 * Math.max(...size);
    const exposed = triangles.filter((triangle) => {
      const middle = triangle.getMidpoint(new Vector3());
      const normal = triangle
        .getNormal(new Vector3())
        .add(new Vector3(0.013, 0.007, 0.019))
        .normalize();
      const fromSide = (side) =>
        new Ray(middle.clone().addScaledVector(normal, side * reach), normal.clone().multiplyScalar(-side));
      return seesInside(fromSide(1), triangles) || seesInside(fromSide(-1), triangles);
    });
    expect(exposed.map((triangle) => [...triangle.getMidpoint(new Vector3())].join(' '))).toEqual([]);
  });

  test('collides within its drawn box, wherever it is solid', () => {
    const parts = PIECES[id].hulls.map((hull) => hull.map((point) => new Vector3(...point)));
    expect(parts.flat().filter((point) => box.distanceToPoint(point) > HULL_SLACK_M)).toEqual([]);
    const hulls = parts.map((points) => new ConvexHull().setFromPoints(points));
    const solid = corners.filter(({ y }) => Math.max(0, y) < (SOLID_BELOW_M[id] ?? Infinity));
    expect(solid.filter((corner) => hulls.every((hull) => distanceOutside(hull, corner) > TRIM_M))).toEqual([]);
    expect(hulls.length === 0).toBe(SOLID_BELOW_M[id] === 0);
  });
});
