import { dome, spot, star } from '../model/reliefs.ts';
import type { Build } from '../model/rig.ts';
import { join, type Shape } from '../model/shape.ts';
import { bending, rigid } from '../model/skin.ts';
import { ball, lathe, tube } from '../model/solids.ts';
import { streaming } from '../motion/tails.ts';
import { PALETTE } from '../palette.ts';
import { arms, coat, eyes, legs, mitten, shoe } from './anatomy.ts';
import type { Avatar } from './avatar.ts';

const { blush, cocoa, gold, leather, night, peach, plum, red, violet, white } = PALETTE;

const BUILD: Build = {
  shoulderX: 0.21,
  eyeY: 1.385,
  crest: [0, 1.7, -0.08],
  tail: [0, 1.12, -0.14],
  tailTip: [0, 0.8, -0.27],
};

function hat(): Shape {
  const brim = lathe(plum, 14, [
    [0.2, 0.01],
    [0.41, -0.025, violet],
    [0.41, -0.005],
    [0.245, 0.045, gold],
    [0.215, 0.115],
  ]);
  const point = tube(violet, 14, [
    [0.1, 0, 0.218],
    [0.22, -0.005, 0.155],
    [0.34, -0.04, 0.1],
    [0.42, -0.12, 0.058],
    [0.42, -0.22, 0.03],
    [0.36, -0.29, 0],
  ]);
  const bobble = ball(gold, 0.04, 6, 3).move(0, 0.35, -0.295);
  const badge = star(gold, 0.055).move(0, 0.21, 0.004).onto(point);
  return join(brim, point, bobble, badge).turn(-0.2, 0, 0.06).move(0, 1.51, -0.02);
}

function beard(): Shape {
  const chin = tube(white, 8, [
    [0.86, 0.27, 0],
    [0.98, 0.225, 0.06],
    [1.12, 0.17, 0.115],
    [1.24, 0.11, 0.15],
    [1.31, 0.07, 0.15],
  ]);
  const moustache = ball(white, 0.05, 6, 4).scale(1, 1.9, 0.9).turn(0, 0.3, 1.2).move(0.085, 1.275, 0.245);
  return join(chin.scale(1.5, 1, 1), moustache.pair());
}

/** Both sides of a cloth that curves round the back. */
function cape(): Shape {
  const cloth = lathe(red, 12, [
    [0.24, 1.04],
    [0.345, 0.5, gold],
    [0.36, 0.48],
    [0.35, 0.53, red],
    [0.315, 0.68],
    [0.29, 0.84],
    [0.255, 1.04],
    [0.15, 1.16],
  ]).cut(({ x, z }) => z > -0.6 * Math.abs(x));
  const stars = join(
    star(gold, 0.075).move(0.05, 0.86, 0),
    star(gold, 0.045).move(-0.11, 0.7, 0),
    star(gold, 0.035).move(0.13, 0.64, 0),
  );
  return join(cloth, stars.ontoBack(cloth)).scale(0.9, 1, 0.9);
}

function hair(): Shape {
  const lock = lathe(white, 6, [
    [0, -0.22],
    [0.075, -0.09],
    [0.09, 0.04],
    [0.05, 0.16],
  ]);
  const flared = lock.turn(0.22, 0, 0).move(0, 1.33, -0.2);
  return join(...[-1.35, -0.68, 0, 0.68, 1.35].map((yaw) => flared.turn(0, yaw, 0)));
}

export function wizard(): Avatar {
  const face = ball(peach, 0.25, 10, 6)
    .move(0, 1.37, 0)
    .paint(white, ({ z }) => z < 0.03);
  const robe = lathe(plum, 12, [
    [0, 0.6],
    [0.285, 0.46, gold],
    [0.272, 0.51, violet],
    [0.24, 0.62],
    [0.21, 0.72, leather],
    [0.212, 0.79, violet],
    [0.205, 0.94],
    [0.18, 1.07],
    [0.08, 1.17],
  ]).scale(1, 1, 0.88);
  const nose = ball(blush, 0.05, 7, 4).move(0, 1.325, 0.265);
  const brows = dome(white, 0.055, 0.022, 0.035, 6).turn(0, 0, -0.14).move(0.11, 1.472, 0).onto(face);
  return {
    build: BUILD,
    tail: streaming(0.36),
    limpTail: { tail: [-0.1, 0, 0] },
    parts: [
      rigid('head', face, hair(), beard(), nose, brows.pair()),
      eyes(BUILD, face, 0.098, 0.031, 0.045),
      bending(['head', 'crest'], ['y', 1.68, 1.88], hat()),
      coat(robe, spot(gold, 0.04).move(0, 0.755, 0.003).onto(robe)),
      bending(['tail', 'tailTip'], ['y', 0.95, 0.55], cape()),
      ...arms(
        BUILD,
        plum,
        [
          [0, 0.76],
          [0.112, 0.7, gold],
          [0.102, 0.745, violet],
          [0.075, 0.87],
          [0.068, 1.05],
          [0, 1.12],
        ],
        mitten(peach, 0.066),
      ),
      ...legs(
        leather,
        [
          [0.055, 0.08],
          [0.07, 0.22, night],
          [0.052, 0.23],
          [0.056, 0.38],
          [0.065, 0.58],
        ],
        shoe(leather, cocoa, 0.09, 0.14),
      ),
    ],
  };
}
