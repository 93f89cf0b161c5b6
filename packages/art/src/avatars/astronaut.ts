import { dome, plate, smile, spot, star } from '../model/reliefs.ts';
import type { Build } from '../model/rig.ts';
import { join, type Shape } from '../model/shape.ts';
import { rigid } from '../model/skin.ts';
import { ball, box, lathe } from '../model/solids.ts';
import { jogging } from '../motion/tails.ts';
import { PALETTE } from '../palette.ts';
import { arms, cheeks, eyes, legs, mitten, shoe, torso } from './anatomy.ts';
import type { Avatar } from './avatar.ts';

const { blue, bronze, gold, ink, night, orange, red, slate, steel, white } = PALETTE;

const BUILD: Build = {
  shoulderX: 0.245,
  eyeY: 1.41,
  crest: [0.33, 1.45, 0],
  tail: [0, 1.08, -0.2],
  tailTip: [0, 0.8, -0.3],
};

/** Turns a shape lathed about Y to look along +Z from the middle of the helmet. */
function facingForward(shape: Shape): Shape {
  return shape
    .turn(Math.PI / 2, 0, 0)
    .scale(1, 0.92, 1)
    .move(0, 1.42, 0);
}

function helmet(): Shape {
  const shell = lathe(white, 16, [
    [0, -0.32],
    [0.14, -0.29],
    [0.265, -0.19],
    [0.33, -0.05],
    [0.32, 0.09],
    [0.275, 0.185, blue],
    [0.268, 0.235],
    [0.23, 0.24, night],
    [0.19, 0.14],
  ]);
  const pod = lathe(blue, 8, [
    [0.095, 0],
    [0.08, 0.06, steel],
    [0, 0.07],
  ]);
  const pods = pod.turn(0, 0, -Math.PI / 2).move(0.3, 1.41, -0.01);
  return join(facingForward(shell), pods.pair());
}

function bareFace(): Shape {
  const round = lathe(bronze, 16, [
    [0.22, 0.15],
    [0.175, 0.215],
    [0.1, 0.255],
    [0, 0.268],
  ]);
  return facingForward(round);
}

function aerial(): Shape {
  const mast = lathe(slate, 4, [
    [0.014, 0],
    [0.01, 0.3],
  ]);
  return join(mast, ball(red, 0.036, 6, 4).move(0, 0.32, 0))
    .turn(0, 0, -0.08)
    .move(...BUILD.crest);
}

function jetpack(): Shape {
  const rocket = lathe(gold, 8, [
    [0, 0.63],
    [0.08, 0.6, slate],
    [0.05, 0.69, orange],
    [0.098, 0.72],
    [0.1, 0.92, white],
    [0.1, 0.98, orange],
    [0.075, 1.07],
    [0, 1.14],
  ]);
  return join(rocket.move(0.112, 0, -0.3).pair(), box(slate, 0.28, 0.32, 0.14, 0.03).move(0, 0.9, -0.21));
}

export function astronaut(): Avatar {
  const face = bareFace();
  const shell = helmet();
  const suit = lathe(white, 10, [
    [0, 0.54],
    [0.19, 0.59],
    [0.24, 0.69, slate],
    [0.245, 0.75, white],
    [0.25, 0.92],
    [0.215, 1.07, steel],
    [0.22, 1.15],
    [0.1, 1.17],
  ]).scale(1, 1, 0.85);
  const controls = join(
    box(blue, 0.22, 0.15, 0.08, 0.02),
    spot(gold, 0.024, 0.024, 6).move(0.05, 0, 0.04),
    plate(white, 0.07, 0.05).move(-0.035, 0, 0.04),
  );
  const curl = dome(ink, 0.062, 0.048, 0.03);
  const curls = join(curl.move(0.045, 1.56, 0), curl.scale(0.8, 1, 1).move(0.122, 1.515, 0));
  const mouth = smile(ink, 0.09, 0.04, 0.036).move(0, 1.335, 0);
  return {
    build: BUILD,
    tail: jogging,
    parts: [
      rigid(
        'head',
        shell,
        face,
        join(mouth, curls.pair()).onto(face),
        cheeks(face, 0.135, 1.345),
        star(blue, 0.11).move(0, 1.45, 0.004).ontoBack(shell),
      ),
      eyes(BUILD, face, 0.085, 0.032, 0.046),
      rigid('crest', aerial()),
      torso(suit, controls.move(0, 0.92, 0.195)),
      rigid('tail', jetpack()),
      ...arms(
        BUILD,
        orange,
        [
          [0.06, 0.7],
          [0.088, 0.77, white],
          [0.084, 0.87],
          [0.092, 1.04],
          [0, 1.12],
        ],
        mitten(orange, 0.084),
      ),
      ...legs(
        orange,
        [
          [0.088, 0.08],
          [0.105, 0.25, white],
          [0.094, 0.38],
          [0.108, 0.5],
          [0.1, 0.68],
        ],
        shoe(orange, slate, 0.115, 0.17),
      ),
    ],
  };
}
