/** Makes the handles of TransformControls fewer and bolder, for grass and for fingers. */
import { type BufferGeometry, type Material, Mesh, type Object3D } from 'three';

/** Upright planes and free rotation. The `show` options would hide the middle handle with them. */
const UNWANTED = ['XY', 'YZ', 'E', 'XYZE'];
/** The radius that its lines and rings have, and what is added to it. */
const LINE_RADIUS = { given: 0.0075, added: 0.012 };
const MIDDLE_OPACITY = 0.85;

export function restyle(helper: Object3D): void {
  for (const name of UNWANTED) {
    for (const handle of helper.getObjectsByProperty('name', name)) handle.removeFromParent();
  }
  helper.traverse((part) => {
    if (!(part instanceof Mesh)) return;
    if (part.name === 'XYZ') (part.material as Material).opacity = MIDDLE_OPACITY;
    thicken(part.geometry);
  });
}

function thicken(geometry: BufferGeometry & { parameters?: { tube?: number; radiusTop?: number } }): void {
  if ((geometry.parameters?.tube ?? geometry.parameters?.radiusTop) !== LINE_RADIUS.given) return;
  const positions = geometry.getAttribute('position').array;
  const normals = geometry.getAttribute('normal').array;
  positions.set(positions.map((value, index) => value + (normals[index] ?? 0) * LINE_RADIUS.added));
}
