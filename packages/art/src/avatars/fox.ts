import { smile, spot } from '../model/reliefs.ts';
import type { Build } from '../model/rig.ts';
import { join, type Shape } from '../model/shape.ts';
import { bending, rigid } from '../model/skin.ts';
import { ball, lathe, ring, tube } from '../model/solids.ts';
import { wagging } from '../motion/tails.ts';
import { PALETTE } from '../palette.ts';
import { arms, eyes, legs, mitten, shoe, torso } from './anatomy.ts';
import type { Avatar } from './avatar.ts';

const { cocoa, cream, gold, ink, orange, pine } = PALETTE;

const BUILD: Build = {
  shoulderX: 0.195,
  eyeY: 1.425,
  crest: [0, 1.55, 0],
  tail: [0, 0.66, -0.13],
  tailTip: [0, 0.74, -0.46],
};

function skull(): Shape {
  const round = lathe(orange, 16, [
    [0, 1.14],
    [0.17, 1.17],
    [0.275, 1.25],
    [0.3, 1.34],
    [0.275, 1.46],
    [0.22, 1.56],
    [0.12, 1.625],
    [0, 1.64],
  ]);
  return round.scale(1, 1, 0.86).paint(cream, ({ y, z }) => y < 1.34 && z > 0);
}

function muzzle(): Shape {
  const snout = tube(cream, 8, [
    [1.32, 0.17, 0.125],
    [1.315, 0.3, 0.085],
    [1.325, 0.385, 0.045],
    [1.33, 0.4, 0],
  ]).paint(orange, ({ x, y }) => y > 1.35 && Math.abs(x) < 0.05);
  const nose = ball(ink, 0.04, 6, 4).scale(1.2, 0.9, 1).move(0, 1.35, 0.39);
  return join(snout, nose, smile(ink, 0.12, 0.022, 0.014).move(0, 1.285, 0.004).onto(snout));
}

function whiskers(): Shape {
  const tuft = lathe(cream, 5, [
    [0.085, 0],
    [0.06, 0.08],
    [0, 0.17],
  ]);
  return join(tuft.turn(0, 0, -1.5).move(0.24, 1.32, 0.02), tuft.turn(0, 0, -2).move(0.2, 1.27, 0.03)).pair();
}

function ears(): Shape {
  const ear = lathe(orange, 6, [
    [0.11, -0.04],
    [0.125, 0.09],
    [0.075, 0.23, cocoa],
    [0, 0.36],
  ]).scale(1, 1, 0.55);
  const lining = ear.cut(({ y, z }) => z < 0.03 || y > 0.23).paint(cream, () => true);
  const lined = join(ear, lining.scale(0.62, 0.85, 1).move(0, 0, 0.008));
  return lined.turn(0, 0.15, -0.33).move(0.14, 1.54, -0.01).pair();
}

function brush(): Shape {
  return tube(orange, 10, [
    [0.67, -0.1, 0.04],
    [0.62, -0.25, 0.095],
    [0.66, -0.42, 0.165],
    [0.79, -0.55, 0.18],
    [0.93, -0.61, 0.145, cream],
    [1.05, -0.64, 0.08],
    [1.15, -0.7, 0],
  ]);
}

export function fox(): Avatar {
  const head = skull();
  const tunic = lathe(orange, 10, [
    [0, 0.55],
    [0.18, 0.6, pine],
    [0.225, 0.61],
    [0.198, 0.74, cocoa],
    [0.198, 0.8, pine],
    [0.195, 0.94],
    [0.17, 1.07],
    [0.08, 1.18],
  ]).scale(1, 1, 0.86);
  const buckle = spot(gold, 0.045).move(0, 0.77, 0.004);
  const brows = spot(cream, 0.03, 0.016, 6).turn(0, 0, -0.15).move(0.115, 1.51, 0).pair();
  const bib = ball(cream, 0.1, 6, 4).scale(1.1, 1.25, 0.5).turn(-0.25, 0, 0).move(0, 1.03, 0.135);
  return {
    build: BUILD,
    tail: wagging,
    limpTail: { tail: [-1.25, 0, 0.5], tailTip: [-1.1, 0, 0] },
    parts: [
      rigid('head', head, muzzle(), whiskers(), brows.onto(head)),
      eyes(BUILD, head, 0.12, 0.034, 0.05),
      rigid('crest', ears()),
      torso(tunic, buckle.onto(tunic), bib, ring(gold, 0.125, 0.045, 8).move(0, 1.13, 0)),
      bending(['tail', 'tailTip'], ['z', -0.3, -0.6], brush()),
      ...arms(
        BUILD,
        cocoa,
        [
          [0.05, 0.7],
          [0.056, 0.79, orange],
          [0.056, 0.87],
          [0.058, 0.94, pine],
          [0.08, 0.94],
          [0.072, 1.06],
          [0, 1.12],
        ],
        mitten(cocoa, 0.07),
      ),
      ...legs(
        cocoa,
        [
          [0.058, 0.08],
          [0.068, 0.27, orange],
          [0.076, 0.38],
          [0.1, 0.53],
          [0.08, 0.66],
        ],
        shoe(cocoa, cocoa, 0.085, 0.14),
      ),
    ],
  };
}
