/** The look of each piece. Models face +z. */
import { Group } from 'three';
import type { Car } from '../play/car.ts';
import type { Crate } from '../play/crate.ts';
import { isOnZone } from '../play/layout.ts';
import type { Walker } from '../play/walker.ts';
import { ball, box, paint, post } from './shapes.ts';

const OVERALLS = ['#f2543d', '#3d7bf2', '#a45de8', '#f06eb4', '#12a594', '#f28c1f'];
const INK = '#26394a';
const SIDES = [-1, 1];

export interface Model {
  readonly group: Group;
  animate(seconds: number): void;
}

export function walkerModel(walker: Walker, isAway: () => boolean): Model {
  const group = new Group();
  const colour = OVERALLS[walker.colour] ?? INK;
  const trunk = box(group, colour, [0.72, 0.66, 0.56], [0, -0.08, 0], 0.22);
  ball(group, '#ffd2a8', 0.33, [0, 0.48, 0.02]);
  ball(group, '#fffaf0', 0.32, [0, 0.64, -0.02]).scale.y = 0.8;
  post(group, '#fffaf0', 0.37, 0.05, [0, 0.62, 0.04]);
  box(group, colour, [0.14, 0.2, 0.52], [0, 0.82, -0.02], 0.06);
  const limbs = SIDES.map((side) => {
    ball(group, INK, 0.045, [side * 0.12, 0.47, 0.32]);
    const foot = box(group, INK, [0.24, 0.4, 0.32], [side * 0.17, -0.56, 0], 0.1);
    return { side, foot, hand: ball(group, '#ffd2a8', 0.13, [side * 0.45, -0.1, 0]) };
  });

  let stride = 0;
  function animate(seconds: number) {
    const [x, , z] = walker.now.velocity;
    const speed = walker.isRiding ? 0 : Math.hypot(x, z);
    stride += speed * seconds * 3.4;
    const swing = Math.sin(stride) * Math.min(0.26, speed * 0.2);
    trunk.material = paint(isAway() ? '#9aa7ad' : colour);
    for (const { side, foot, hand } of limbs) {
      foot.position.z = side * swing;
      hand.position.z = 0.1 - side * swing;
    }
  }
  return { group, animate };
}

export function crateModel(crate: Crate): Model {
  const group = new Group();
  const { size, isHeavy } = crate;
  const [boards, frame] = isHeavy ? ['#8a5636', '#46586a'] : ['#f0ac55', '#c1752e'];
  const core = box(group, boards, [size - 0.12, size - 0.12, size - 0.12], [0, 0, 0]);
  const edge = size / 2 - 0.09;
  for (const a of SIDES) {
    for (const b of SIDES) {
      box(group, frame, [size - 0.01, 0.17, 0.17], [0, a * edge, b * edge]);
      box(group, frame, [0.19, size, 0.19], [a * edge, 0, b * edge]);
      box(group, frame, [0.17, 0.17, size - 0.01], [a * edge, b * edge, 0]);
    }
  }
  const [brace, across] = [size * 1.15, size - 0.05];
  box(group, frame, [brace, 0.15, across], [0, 0, 0]).rotation.z = Math.PI / 4;
  box(group, frame, [across, 0.15, brace], [0, 0, 0]).rotation.x = Math.PI / 4;
  box(group, frame, [0.15, across, brace], [0, 0, 0]).rotation.y = Math.PI / 4;

  function animate() {
    core.material = paint(isOnZone(crate.now.position) ? '#a5f0a0' : boards);
  }
  return { group, animate };
}

export function carModel(car: Car): Model {
  const group = new Group();
  box(group, '#ffc21f', [1.5, 0.55, 2.4], [0, 0.1, -0.15], 0.18);
  box(group, '#ffc21f', [1.2, 0.4, 0.8], [0, 0.42, 0.6], 0.16);
  box(group, '#bfeaf5', [1.1, 0.45, 0.07], [0, 0.78, 0.28]).rotation.x = -0.25;
  box(group, INK, [1, 0.12, 0.9], [0, 0.36, -0.4]);
  box(group, INK, [1, 0.55, 0.2], [0, 0.6, -0.85], 0.09);
  box(group, '#f2543d', [1.9, 0.7, 0.2], [0, -0.03, 1.3], 0.08);
  post(group, INK, 0.04, 0.8, [0.55, 0.75, -1.15]);
  ball(group, '#ff7a1f', 0.14, [0.55, 1.2, -1.15]);
  const wheels = SIDES.flatMap((side) => [wheel(group, side, 0.65), wheel(group, side, -0.85)]);

  function animate() {
    for (const each of wheels) if (each.position.z > 0) each.rotation.y = car.pedals.steer * 0.45;
  }
  return { group, animate };
}

function wheel(parent: Group, side: number, z: number) {
  const tyre = post(parent, INK, 0.4, 0.32, [side * 0.78, -0.05, z]);
  tyre.rotation.z = Math.PI / 2;
  post(tyre, '#fffaf0', 0.18, 0.35, [0, 0, 0]);
  return tyre;
}
