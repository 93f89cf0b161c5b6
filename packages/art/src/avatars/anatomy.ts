// Body parts that the avatars share. Limbs are given for the left side, centred on x = 0, and mirrored.
import { MathUtils } from 'three';
import { dome, spot } from '../model/reliefs.ts';
import { type Build, JOINT_Y, LEG_X, SIDES, type Side, SOLE_Z } from '../model/rig.ts';
import { join, type Shape } from '../model/shape.ts';
import { bending, type Part, rigid } from '../model/skin.ts';
import { ball, lathe, type ProfileRow } from '../model/solids.ts';
import { PALETTE } from '../palette.ts';

const LIMB_SIDES = 8;
/** Half the length over which an elbow or a knee bends. */
const JOINT_BLEND_M = 0.06;

function onSide(side: Side, leftShape: Shape): Shape {
  return side === 'left' ? leftShape : leftShape.mirror();
}

export function mitten(color: number, radius: number): Shape {
  const thumb = ball(color, 0.42 * radius, 5, 3).move(-0.35 * radius, 0.2 * radius, 0.85 * radius);
  return join(ball(color, radius, 7, 4).scale(0.9, 1.1, 1), thumb).move(0, 0.66, 0);
}

/** The sleeve's profile runs from the wrist to the shoulder. */
export function arms({ shoulderX }: Build, color: number, sleeve: ProfileRow[], hand: Shape): Part[] {
  const left = join(lathe(color, LIMB_SIDES, sleeve), hand).move(shoulderX, 0, 0);
  const elbow = JOINT_Y.elbow;
  return SIDES.map((side) =>
    bending(
      [`${side}UpperArm`, `${side}LowerArm`],
      ['y', elbow + JOINT_BLEND_M, elbow - JOINT_BLEND_M],
      onSide(side, left),
    ),
  );
}

/** A shoe whose sole ends exactly where the gaits expect it to. */
export function shoe(color: number, soleColor: number, halfWidth: number, height = 0.16): Shape {
  const halfLength = (SOLE_Z.toe - SOLE_Z.heel) / 2;
  const round = lathe(soleColor, 8, [
    [0, 0],
    [1, 0],
    [1, 0.035, color],
    [0.82, 0.72 * height],
    [0, height],
  ]);
  return round.scale(halfWidth, 1, halfLength).move(0, 0, SOLE_Z.heel + halfLength);
}

/** The leg's profile runs from the ankle to the hip. */
export function legs(color: number, profile: ProfileRow[], foot: Shape): Part[] {
  const left = lathe(color, LIMB_SIDES, profile).move(LEG_X, 0, 0);
  const knee = JOINT_Y.knee;
  return SIDES.flatMap((side) => [
    bending(
      [`${side}UpperLeg`, `${side}LowerLeg`],
      ['y', knee + JOINT_BLEND_M, knee - JOINT_BLEND_M],
      onSide(side, left),
    ),
    rigid(`${side}Foot`, onSide(side, foot.move(LEG_X, 0, 0))),
  ]);
}

export function torso(...shapes: Shape[]): Part {
  return bending(['hips', 'spine'], ['y', JOINT_Y.hip, JOINT_Y.waist + 0.1], ...shapes);
}

/** A long coat. Below the waist each side follows its own thigh, so that the hem swings with the stride. */
export function coat(...shapes: Shape[]): Part {
  const { shape, bind } = torso(...shapes);
  return {
    shape,
    bind: (position) => {
      if (position.y >= JOINT_Y.hip) return bind(position);
      const depth = Math.min(1, (JOINT_Y.hip - position.y) / 0.2);
      const share = depth * MathUtils.clamp(Math.abs(position.x) / 0.12, 0, 0.8);
      return { from: 'hips', to: position.x > 0 ? 'leftUpperLeg' : 'rightUpperLeg', share };
    },
  };
}

/** Two glinting eyes, `x` to each side of the middle of `face`, that can blink. */
export function eyes({ eyeY }: Build, face: Shape, x: number, halfWidth: number, halfHeight: number): Part {
  const glint = spot(PALETTE.white, 0.36 * halfWidth, 0.36 * halfWidth, 6);
  const eye = join(
    dome(PALETTE.ink, halfWidth, halfHeight, 0.012),
    glint.move(0.25 * halfWidth, 0.4 * halfHeight, 0.007),
  );
  return rigid('eyes', join(eye.move(x, eyeY, 0.006), eye.move(-x, eyeY, 0.006)).onto(face));
}

export function cheeks(face: Shape, x: number, y: number): Shape {
  return spot(PALETTE.blush, 0.036, 0.024, 6).move(x, y, 0).onto(face).pair();
}
