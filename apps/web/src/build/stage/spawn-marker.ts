import { CircleGeometry, CylinderGeometry, DoubleSide, Group, Mesh, MeshBasicMaterial, RingGeometry } from 'three';
import { frontArrow, MARKER_MATERIAL } from './arrow.ts';

const RADIUS_M = 0.6;
const LIFT_M = 0.06;
const POLE_M = 1.9;
const RING = new RingGeometry(RADIUS_M - 0.14, RADIUS_M, 28).rotateX(-Math.PI / 2);
const POLE = new CylinderGeometry(0.04, 0.04, POLE_M, 6).translate(0, POLE_M / 2, 0);
const PENNANT = new CircleGeometry(0.36, 3).translate(0.18, POLE_M - 0.32, 0);
const FLAG_MATERIAL = new MeshBasicMaterial({ color: '#fffaf0', side: DoubleSide });

/** A flag in a ring, with an arrow that shows which way new players face. */
export function spawnMarker(): Group {
  const arrow = frontArrow(1.3);
  arrow.position.z = RADIUS_M - 0.05;
  const flag = [POLE, PENNANT].map((geometry) => new Mesh(geometry, FLAG_MATERIAL));
  const parts = new Group().add(arrow, new Mesh(RING, MARKER_MATERIAL), ...flag);
  parts.position.y = LIFT_M;
  return new Group().add(parts);
}
