import { smile, spot } from '../model/reliefs.ts';
import type { Build } from '../model/rig.ts';
import { join, type Shape } from '../model/shape.ts';
import { rigid } from '../model/skin.ts';
import { ball, lathe, type PathRow, tube } from '../model/solids.ts';
import { jogging } from '../motion/tails.ts';
import { PALETTE } from '../palette.ts';
import { arms, cheeks, coat, eyes, legs, mitten, shoe } from './anatomy.ts';
import type { Avatar } from './avatar.ts';

const { amber, cocoa, cream, gold, ink, leaf, lime, pine, plum, red, violet, white } = PALETTE;

const BUILD: Build = {
  shoulderX: 0.235,
  eyeY: 1.565,
  crest: [0, 1.53, 0],
  tail: [0, 1.06, -0.2],
  tailTip: [0, 0.8, -0.3],
};

function skull(): Shape {
  const round = lathe(lime, 16, [
    [0, 1.12],
    [0.22, 1.15],
    [0.33, 1.22],
    [0.365, 1.3, leaf],
    [0.345, 1.4],
    [0.27, 1.49],
    [0.14, 1.54],
    [0, 1.55],
  ]);
  return round.scale(1, 1, 0.76).paint(leaf, ({ z }) => z < 0);
}

function eyeballs(): Shape {
  const globe = lathe(leaf, 10, [
    [0, -0.125],
    [0.09, -0.09],
    [0.13, -0.01],
    [0.115, 0.06, white],
    [0.07, 0.105],
    [0, 0.12],
  ]);
  return globe
    .turn(Math.PI / 2, 0.1, 0)
    .move(0.185, 1.565, 0.06)
    .pair();
}

/** A snail's shell worn as a rucksack, with its spiral facing backward. */
function shell(): Shape {
  const steps = 24;
  const path = Array.from({ length: steps + 1 }, (_, step): PathRow => {
    const size = 1 - (0.92 * step) / steps;
    const angle = 0.56 * step + 3.3;
    const thickness = step === 0 || step === steps ? 0 : 0.03 + 0.05 * size;
    return [0.215 * size * Math.cos(angle), 0.215 * size * Math.sin(angle), thickness];
  });
  const coil = tube(violet, 6, path).turn(0, Math.PI / 2, 0);
  const heaped = coil.warp((corner) => corner.setZ(1.2 * corner.z + 0.55 * Math.hypot(corner.x, corner.y)));
  const core = ball(plum, 0.19, 8, 4).scale(1, 1, 0.6).move(0, 0, 0.12);
  return join(heaped, core).move(0.01, 0.9, -0.4);
}

export function frog(): Avatar {
  const head = skull();
  const globes = eyeballs();
  const raincoat = lathe(lime, 12, [
    [0, 0.53],
    [0.22, 0.58, amber],
    [0.3, 0.56],
    [0.295, 0.61, gold],
    [0.275, 0.76],
    [0.24, 0.94],
    [0.19, 1.08, amber],
    [0.25, 1.07],
    [0.16, 1.19],
  ]).scale(1, 1, 0.88);
  const buttons = join(...[0.7, 0.83, 0.96].map((y) => spot(cocoa, 0.026, 0.026, 6).move(0, y, 0)));
  const mouth = smile(ink, 0.4, 0.085, 0.05, 8).move(0, 1.36, 0);
  const nostrils = spot(pine, 0.011, 0.011, 5).move(0.035, 1.42, 0).pair();
  const freckles = join(
    spot(pine, 0.045, 0.03).move(0.08, 1.42, 0),
    spot(pine, 0.03, 0.024, 6).move(-0.07, 1.45, 0),
    spot(pine, 0.034, 0.026, 6).move(-0.15, 1.36, 0),
  );
  return {
    build: BUILD,
    tail: jogging,
    parts: [
      rigid('head', head, globes, join(mouth, nostrils).onto(head), cheeks(head, 0.26, 1.36), freckles.ontoBack(head)),
      eyes(BUILD, globes, 0.185, 0.055, 0.064),
      coat(raincoat, buttons.onto(raincoat)),
      rigid('tail', shell()),
      ...arms(
        BUILD,
        amber,
        [
          [0.03, 0.71],
          [0.088, 0.72],
          [0.082, 0.77, gold],
          [0.07, 0.87],
          [0.072, 1.03],
          [0, 1.1],
        ],
        mitten(leaf, 0.078),
      ),
      ...legs(
        red,
        [
          [0.068, 0.08],
          [0.082, 0.27],
          [0.042, 0.27, leaf],
          [0.048, 0.38],
          [0.072, 0.5],
          [0.07, 0.66],
        ],
        shoe(red, cream, 0.11, 0.14),
      ),
    ],
  };
}
