/** Everything is built from three shapes. Geometries and materials are shared, so there is nothing to dispose of. */
import { type BufferGeometry, CylinderGeometry, Mesh, MeshLambertMaterial, type Object3D, SphereGeometry } from 'three';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';
import type { Point } from '../play/layout.ts';

const materials = new Map<string, MeshLambertMaterial>();
const geometries = new Map<string, BufferGeometry>();

export function paint(colour: string): MeshLambertMaterial {
  const material = materials.get(colour) ?? new MeshLambertMaterial({ color: colour });
  materials.set(colour, material);
  return material;
}

export function box(parent: Object3D, colour: string, size: Point, at: Point, rounding = 0.04): Mesh {
  return add(parent, colour, at, `box ${size} ${rounding}`, () => new RoundedBoxGeometry(...size, 2, rounding));
}

export function post(parent: Object3D, colour: string, radius: number, height: number, at: Point): Mesh {
  return add(parent, colour, at, `post ${radius} ${height}`, () => new CylinderGeometry(radius, radius, height, 20));
}

export function ball(parent: Object3D, colour: string, radius: number, at: Point): Mesh {
  return add(parent, colour, at, `ball ${radius}`, () => new SphereGeometry(radius, 16, 12));
}

function add(parent: Object3D, colour: string, at: Point, key: string, make: () => BufferGeometry): Mesh {
  const geometry = geometries.get(key) ?? make();
  geometries.set(key, geometry);
  const mesh = new Mesh(geometry, paint(colour));
  mesh.position.set(...at);
  mesh.castShadow = true;
  mesh.receiveShadow = true;
  parent.add(mesh);
  return mesh;
}
