import {
  Bone,
  Box3,
  BoxGeometry,
  BufferAttribute,
  BufferGeometry,
  InstancedMesh,
  Line,
  LineLoop,
  Matrix4,
  Points,
  Skeleton,
  SkinnedMesh,
  Triangle,
  Vector3,
} from 'three';
import { expect, test } from 'vitest';
import { bake } from './bake.ts';
import { boxAt, GREY } from './uploads.fixture.ts';

function baked(...parts) {
  for (const part of parts) part.updateMatrixWorld(true);
  return bake(parts);
}

function cornersOf(part) {
  const { min, max } = new Box3().setFromObject(part);
  return [...min, ...max].map((value) => Math.round(value * 1000) / 1000 + 0);
}

/** Each triangle's winding must agree with the normal at its corners. */
function expectTrueNormals({ geometry: { index, attributes } }) {
  for (let at = 0; at < index.count; at += 3) {
    const triangle = new Triangle().setFromAttributeAndIndices(attributes.position, ...index.array.slice(at, at + 3));
    const normal = new Vector3().fromBufferAttribute(attributes.normal, index.getX(at));
    expect(triangle.getNormal(new Vector3()).dot(normal)).toBeCloseTo(1);
  }
}

test('parts of one material merge, and mirrored or stretched ones still face outward', () => {
  const mirrored = boxAt([1, 1, 1], [0, 0, 0]);
  mirrored.geometry.rotateZ(0.6);
  mirrored.scale.set(-3, 1, 1);
  const parts = baked(boxAt([1, 1, 1], [0, 5, 0]), mirrored);
  expect(parts.map(({ geometry }) => geometry.index.count)).toEqual([72]);
  expectTrueNormals(parts[0]);
});

test('instances and morphs are worked in', () => {
  const copies = new InstancedMesh(new BoxGeometry(), GREY, 2);
  copies.setMatrixAt(1, new Matrix4().makeTranslation(4, 0, 0));
  copies.scale.setScalar(2);
  expect(cornersOf(baked(copies)[0])).toEqual([-1, -1, -1, 9, 1, 1]);

  const morphed = boxAt([1, 1, 1], [0, 0, 0]);
  morphed.geometry.morphAttributes.position = [new BoxGeometry(5, 1, 1).attributes.position];
  morphed.morphTargetInfluences = [0.5];
  expect(cornersOf(baked(morphed)[0])).toEqual([-1.5, -0.5, -0.5, 1.5, 0.5, 0.5]);
});

test('a skinned part stands where its bones put it', () => {
  const geometry = new BoxGeometry(4, 2, 2);
  const weights = Float32Array.from({ length: 96 }, (_, at) => (at % 4 === 0 ? 1 : 0));
  geometry.setAttribute('skinWeight', new BufferAttribute(weights, 4));
  geometry.setAttribute('skinIndex', new BufferAttribute(new Uint8Array(96), 4));
  const bone = new Bone();
  const mesh = new SkinnedMesh(geometry, GREY).add(bone);
  mesh.bind(new Skeleton([bone]));
  bone.position.y = 10;
  bone.rotation.z = Math.PI / 2;
  const [part] = baked(mesh);
  expect(cornersOf(part)).toEqual([-1, 8, -1, 1, 12, 1]);
  expectTrueNormals(part);
});

test('strips and loops become segments, and points stay points', () => {
  const three = new BufferGeometry().setFromPoints([0, 1, 2].map((x) => new Vector3(x, 0, 0)));
  const parts = baked(new Line(three, GREY), new LineLoop(three, GREY), new Points(three, GREY));
  expect(parts.map(({ type, geometry }) => [type, [...geometry.index.array]])).toEqual([
    ['LineSegments', [0, 1, 1, 2, 3, 4, 4, 5, 5, 3]],
    ['Points', [0, 1, 2]],
  ]);
});

test('a model too large to bake is refused before any work', () => {
  const cloud = new InstancedMesh(new BoxGeometry(1, 1, 1, 20, 20, 20), GREY, 1000);
  expect(() => baked(cloud)).toThrow('the limit is 6000000');
});
