/** Finds an uploaded vehicle's wheels and propellers. A node must have both the name and the shape of one. */
import { Box3, type Matrix4, type Object3D, Vector3 } from 'three';
import { bake } from './bake.ts';
import { type Drawable, drawablesOf } from './drawable.ts';

const WHEEL_NAME = /wheel|tyre|tire/i;
const PROPELLER_NAME = /propell?[eo]r|prop(?![a-z])|airscrew|helix|rotor/i;
/** As shares of a wheel's diameter, or of a propeller's span. */
const MAX_OUT_OF_ROUND = 0.12;
const MAX_WHEEL_WIDTH = 1.2;
const MAX_GROUND_GAP = 0.3;
const MAX_PROPELLER_DEPTH = 0.6;
const MAX_HUB_OFFSET = 0.25;

export interface MovingPart {
  kind: 'wheel' | 'propeller';
  /** In the fitted model, which stands on the origin and faces +Z. */
  pivot: Vector3;
  parts: Drawable[];
}

export function findMovingParts(node: Object3D, fit: Matrix4): MovingPart[] {
  const found = recognise(node, fit);
  return found ? [found] : node.children.flatMap((child) => findMovingParts(child, fit));
}

function recognise(node: Object3D, fit: Matrix4): MovingPart | null {
  const isWheel = WHEEL_NAME.test(node.name);
  if (!isWheel && !PROPELLER_NAME.test(node.name)) return null;
  const parts = drawablesOf(node);
  const box = new Box3();
  for (const baked of bake(parts, fit)) box.expandByObject(baked);
  if (box.isEmpty()) return null;
  const pivot = isWheel ? axleOf(box) : hubOf(box, node.getWorldPosition(new Vector3()).applyMatrix4(fit));
  return pivot && { kind: isWheel ? 'wheel' : 'propeller', pivot, parts };
}

/** A steering wheel or a spare does not touch the ground, and a node of all four wheels is not round. */
function axleOf(box: Box3): Vector3 | null {
  const { x: width, y: diameter, z: length } = box.getSize(new Vector3());
  const isRound = Math.abs(length - diameter) < MAX_OUT_OF_ROUND * diameter;
  const rolls = isRound && width < MAX_WHEEL_WIDTH * diameter && box.min.y < MAX_GROUND_GAP * diameter;
  return rolls ? box.getCenter(new Vector3()) : null;
}

/** With three blades the hub is not the middle of the box, so the node's origin is taken where it is near that. */
function hubOf(box: Box3, origin: Vector3): Vector3 | null {
  const size = box.getSize(new Vector3());
  const span = Math.max(size.x, size.y);
  if (size.z > MAX_PROPELLER_DEPTH * span) return null;
  const centre = box.getCenter(new Vector3());
  return origin.setZ(centre.z).distanceTo(centre) < MAX_HUB_OFFSET * span ? origin : centre;
}
