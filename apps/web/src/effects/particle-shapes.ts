/** The three shapes of particle. Their shading is painted on, so they need no light and fire glows. */
import {
  AdditiveBlending,
  type BufferGeometry,
  CylinderGeometry,
  Float32BufferAttribute,
  IcosahedronGeometry,
  MeshBasicMaterial,
  RingGeometry,
} from 'three';
import { type Behaviour, ParticlePool } from './particle-pool.ts';

export const CAPACITY = { puff: 420, shard: 240, ring: 32 } as const;
/** Rings lie on the sea, so they are drawn after it. */
const RING_ORDER = 10;

export function createPools(): Record<Behaviour['shape'], ParticlePool> {
  const solid = new MeshBasicMaterial({ vertexColors: true });
  const glow = new MeshBasicMaterial({ transparent: true, blending: AdditiveBlending, depthWrite: false, fog: false });
  const prism = new CylinderGeometry(1, 1, 2, 3).rotateX(Math.PI / 2).toNonIndexed();
  prism.computeVertexNormals();
  // Shaded by its faces, a puff would look like a stone.
  const ball = new IcosahedronGeometry(1);
  ball.setAttribute('normal', ball.getAttribute('position'));
  const ring = new ParticlePool(new RingGeometry(0.965, 1, 18).rotateX(-Math.PI / 2), glow, CAPACITY.ring);
  ring.mesh.renderOrder = RING_ORDER;
  return {
    puff: new ParticlePool(shaded(ball, 0.68), solid, CAPACITY.puff),
    shard: new ParticlePool(shaded(prism, 0.7), solid, CAPACITY.shard),
    ring,
  };
}

/** Lights a shape from above and a little from one side, down to `darkest` underneath. */
function shaded(geometry: BufferGeometry, darkest: number): BufferGeometry {
  const normals = geometry.getAttribute('normal');
  const shades = Array.from({ length: normals.count }, (_, index) => {
    const lit = Math.min(1, 0.6 + 0.55 * normals.getY(index) + 0.18 * normals.getX(index));
    const shade = darkest + (1 - darkest) * lit;
    return [shade, shade, shade];
  });
  return geometry.setAttribute('color', new Float32BufferAttribute(shades.flat(), 3));
}
