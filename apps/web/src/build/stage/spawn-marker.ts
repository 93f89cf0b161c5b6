import { CircleGeometry, CylinderGeometry, Group, Mesh, RingGeometry } from 'three';
import { frontArrow, MARKER_MATERIAL } from './arrow.ts';

const RADIUS_M = 0.6;
const LIFT_M = 0.06;
const POLE_M = 1.9;
const RING = new RingGeometry(RADIUS_M - 0.14, RADIUS_M, 28).rotateX(-Math.PI / 2);
const POLE = new CylinderGeometry(0.03, 0.03, POLE_M, 6).translate(0, POLE_M / 2, 0);
const PENNANT = new CircleGeometry(0.36, 3).translate(0.18, POLE_M - 0.32, 0);
const PENNANT_BACK = PENNANT.clone()
  .translate(0, 0.32 - POLE_M, 0)
  .rotateX(Math.PI)
  .translate(0, POLE_M - 0.32, 0);

/** A flag in a ring, with an arrow that shows which way new players face. */
export function spawnMarker(): Group {
  const arrow = frontArrow(1.3);
  arrow.position.z = RADIUS_M - 0.05;
  const meshes = [RING, POLE, PENNANT, PENNANT_BACK].map((geometry) => new Mesh(geometry, MARKER_MATERIAL));
  const parts = new Group().add(arrow, ...meshes);
  parts.position.y = LIFT_M;
  return new Group().add(parts);
}
