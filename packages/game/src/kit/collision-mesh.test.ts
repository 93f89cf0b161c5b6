import { expect, test } from 'vitest';
import { decodeCollisionMesh, encodeCollisionMesh } from './collision-mesh.ts';

const mesh = { vertices: [-0.5, 0, 0, 0.5, 0, 0, 0, 1, 0.25], triangles: [0, 1, 2], hull: [0, 1, 0] };
const STORED = '0100030001000100' + '00e000000000002000000000000000400010' + '000001000200' + '000000400000';

test('the stored format stays as it is', () => {
  expect(Buffer.from(encodeCollisionMesh(mesh)).toString('hex')).toBe(STORED);
  expect(decodeCollisionMesh(Buffer.from(STORED, 'hex'))).toEqual(mesh);
});

test('a damaged or oversized mesh is refused', () => {
  expect(() => decodeCollisionMesh(Buffer.from(STORED.slice(0, -4), 'hex'))).toThrow('its length is wrong');
  expect(() => decodeCollisionMesh(Buffer.from(`${STORED}00`, 'hex'))).toThrow('its length is wrong');
  expect(() => decodeCollisionMesh(new Uint8Array())).toThrow('its version');
  expect(() => encodeCollisionMesh({ ...mesh, triangles: [0, 1, 3] })).toThrow('a triangle lacks a vertex');
  expect(() => encodeCollisionMesh({ ...mesh, triangles: Array(6003).fill(0) })).toThrow('2001 triangles');
});
