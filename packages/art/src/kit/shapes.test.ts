import { Box3, Raycaster, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { load } from '../models.fixture.ts';

const DEPTHS = [-0.4, -0.2, 0, 0.2, 0.4];
const HEIGHTS = { block: [1, 1, 1, 1, 1], ramp: [0.1, 0.3, 0.5, 0.7, 0.9], stairs: [0.2, 0.4, 0.6, 0.8, 1] };
const VOLUMES = { block: 1, ramp: 0.5, stairs: 0.6 };

function triangles({ index, attributes }) {
  const read = (name, at) => new Vector3().fromBufferAttribute(attributes[name], index.getX(at));
  return Array.from({ length: index.count / 3 }, (_, face) => {
    const corners = (name) => [0, 1, 2].map((corner) => read(name, 3 * face + corner));
    return { positions: corners('position'), normals: corners('normal'), colors: corners('color') };
  });
}

describe.each(Object.keys(HEIGHTS))('%s', async (id) => {
  const { scene, meshes, points } = await load(`kit/${id}.glb`);
  const faces = triangles(meshes[0].geometry);

  test('fills a metre cube that stands on the origin', () => {
    expect(new Box3().setFromPoints(points())).toEqual(new Box3(new Vector3(-0.5, 0, -0.5), new Vector3(0.5, 1, 0.5)));
  });

  test('has the right height along Z', () => {
    const heightAt = (z) =>
      new Raycaster(new Vector3(0.1, 2, z), new Vector3(0, -1, 0)).intersectObject(scene)[0].point.y;
    expect(DEPTHS.map(heightAt)).toEqual(HEIGHTS[id].map((height) => expect.closeTo(height, 5)));
  });

  test('is closed and faces outward', () => {
    // Measured from a point off every face's plane, a missing or flipped face changes the signed volume.
    const apex = new Vector3(2, 3, 5);
    const volumes = faces.map(({ positions }) => {
      const [a, b, c] = positions.map((position) => position.clone().sub(apex));
      return a.dot(b.cross(c)) / 6;
    });
    expect(volumes.reduce((sum, volume) => sum + volume)).toBeCloseTo(VOLUMES[id], 5);
  });

  test('is flat-shaded', () => {
    for (const { positions, normals } of faces) {
      const [a, b, c] = positions;
      const facing = b.clone().sub(a).cross(c.clone().sub(a)).normalize();
      for (const normal of normals) expect(normal.distanceTo(facing)).toBeLessThan(1e-5);
    }
  });

  test('is lighter on top', () => {
    const brightness = (isTop) =>
      faces
        .filter(({ normals }) => normals[0].y > 0.5 === isTop)
        .flatMap(({ colors }) => colors.map((color) => color.manhattanLength()));
    expect(Math.min(...brightness(true))).toBeGreaterThan(Math.max(...brightness(false)));
  });
});
