import { dome, plate, smile, star } from '../model/reliefs.ts';
import type { Build } from '../model/rig.ts';
import { join, type Shape } from '../model/shape.ts';
import { bending, rigid } from '../model/skin.ts';
import { ball, lathe, ring, tube } from '../model/solids.ts';
import { streaming } from '../motion/tails.ts';
import { PALETTE } from '../palette.ts';
import { arms, cheeks, eyes, legs, mitten, shoe, torso } from './anatomy.ts';
import type { Avatar } from './avatar.ts';

const { blue, cocoa, cream, gold, ink, leather, peach, red, sand, sky, white, orange } = PALETTE;

const BUILD: Build = {
  shoulderX: 0.215,
  eyeY: 1.385,
  crest: [0, 1.55, 0],
  tail: [0, 1.14, -0.17],
  tailTip: [0, 0.88, -0.25],
};

function cap(): Shape {
  const crown = lathe(leather, 16, [
    [0.12, 1.17],
    [0.21, 1.2],
    [0.285, 1.32],
    [0.3, 1.43],
    [0.293, 1.49, cocoa],
    [0.276, 1.55, leather],
    [0.21, 1.65],
    [0.11, 1.7],
    [0, 1.71],
  ]);
  const earMuff = lathe(cream, 8, [
    [0.085, -0.09],
    [0.105, 0.02, leather],
    [0.07, 0.055, gold],
    [0, 0.065],
  ]);
  const muffs = earMuff.turn(0, 0, -Math.PI / 2).move(0.27, 1.36, 0.02);
  return join(
    crown.cut(({ y, z }) => y < 1.49 && z > 0.01),
    muffs.pair(),
    star(gold, 0.07).move(0, 1.395, 0.003).ontoBack(crown),
  );
}

function goggles(): Shape {
  const lens = lathe(gold, 8, [
    [0.098, -0.05],
    [0.094, 0.04],
    [0.068, 0.04, sky],
    [0, 0.055],
  ]);
  return lens.turn(0.95, 0.33, 0).move(0.105, 1.595, 0.225).pair();
}

function scarfEnd(): Shape {
  const cloth = tube(red, 4, [
    [1.16, -0.16, 0.02],
    [1.06, -0.225, 0.028],
    [0.88, -0.25, 0.032],
    [0.74, -0.26, 0.034, white],
    [0.69, -0.262, 0.034, red],
    [0.63, -0.265, 0.034],
    [0.62, -0.265, 0],
  ]);
  return cloth.scale(2.6, 1, 1);
}

export function pilot(): Avatar {
  const face = ball(peach, 0.275, 16, 8).scale(1, 0.95, 0.98).move(0, 1.4, 0.005);
  const jacket = lathe(sand, 10, [
    [0, 0.56],
    [0.19, 0.6],
    [0.215, 0.69, cream],
    [0.23, 0.72],
    [0.215, 0.76, blue],
    [0.22, 0.92],
    [0.195, 1.07],
    [0.1, 1.17],
  ]).scale(1, 1, 0.85);
  const lock = lathe(orange, 5, [
    [0, -0.075],
    [0.042, -0.015],
    [0.04, 0.04],
  ]);
  const swept = lock.scale(1.15, 1, 0.6).turn(0, 0, 0.55);
  const fringe = join(swept.move(-0.06, 1.505, 0.012), swept.move(0, 1.495, 0.016), swept.move(0.075, 1.515, 0.012));
  const features = join(
    dome(peach, 0.03, 0.024, 0.03, 6).move(0, 1.34, 0),
    smile(ink, 0.12, 0.04, 0.03).move(0, 1.29, 0),
    fringe,
  );
  const zip = plate(cream, 0.022, 0.15);
  const trim = join(zip.move(0, 0.84, 0), zip.move(0, 0.995, 0), star(gold, 0.05).move(0.1, 0.97, 0.006));
  const shortEnd = scarfEnd().move(0, -1.14, 0).scale(0.85, 0.72, 1).turn(0, 0, 0.38).move(0.02, 1.14, 0.015);
  return {
    build: BUILD,
    tail: streaming(0.55),
    limpTail: { tail: [-0.1, 0, 0.3] },
    parts: [
      rigid(
        'head',
        face.cut(({ y, z }) => (z < -0.07 && y > 1.3) || y > 1.6),
        cap(),
        features.onto(face),
        cheeks(face, 0.16, 1.315),
      ),
      eyes(BUILD, face, 0.1, 0.034, 0.05),
      rigid('head', goggles()),
      torso(jacket, trim.onto(jacket), ring(red, 0.15, 0.06).move(0, 1.14, 0)),
      bending(['tail', 'tailTip'], ['y', 1.02, 0.76], scarfEnd().move(-0.03, 0, 0), shortEnd),
      ...arms(
        BUILD,
        cream,
        [
          [0.04, 0.7],
          [0.082, 0.72],
          [0.075, 0.77, blue],
          [0.07, 0.87],
          [0.078, 1.05],
          [0, 1.13],
        ],
        mitten(leather, 0.078),
      ),
      ...legs(
        leather,
        [
          [0.068, 0.08],
          [0.085, 0.3, sand],
          [0.076, 0.38],
          [0.108, 0.52],
          [0.09, 0.68],
        ],
        shoe(leather, cocoa, 0.1),
      ),
    ],
  };
}
