import { plate, smile, spot } from '../model/reliefs.ts';
import type { Build } from '../model/rig.ts';
import { join, type Shape } from '../model/shape.ts';
import { rigid } from '../model/skin.ts';
import { ball, box, lathe, ring } from '../model/solids.ts';
import { winding } from '../motion/tails.ts';
import { PALETTE } from '../palette.ts';
import { arms, legs, mitten, shoe } from './anatomy.ts';
import type { Avatar } from './avatar.ts';

const { cream, gold, night, red, sky, slate, steel, teal, pine } = PALETTE;

const BUILD: Build = {
  shoulderX: 0.275,
  eyeY: 1.44,
  crest: [0, 1.63, 0],
  tail: [0, 0.93, -0.17],
  tailTip: [0, 0.93, -0.3],
};

function head(): Shape {
  const casing = box(teal, 0.62, 0.45, 0.44, 0.06).move(0, 1.415, 0);
  const screen = join(
    plate(cream, 0.49, 0.32, 0.04).move(0, 1.415, 0),
    plate(night, 0.44, 0.27, 0.035).move(0, 1.415, 0.005),
    smile(sky, 0.13, 0.035, 0.022).move(0, 1.35, 0.01),
  );
  const vents = join(...[1.35, 1.415, 1.48].map((y) => plate(pine, 0.32, 0.03).move(0, y, 0)));
  const dial = lathe(gold, 8, [
    [0.1, 0],
    [0.09, 0.045],
    [0.05, 0.045, red],
    [0.04, 0.08],
    [0, 0.08],
  ]);
  const dials = dial.turn(0, 0, -Math.PI / 2).move(0.305, 1.41, 0);
  return join(casing, screen.onto(casing), vents.ontoBack(casing), dials.pair());
}

function aerial(): Shape {
  const mast = lathe(slate, 6, [
    [0.07, 1.63],
    [0.018, 1.69],
    [0.014, 1.84],
  ]);
  return join(mast, ball(red, 0.058).move(0, 1.87, 0));
}

function chest(): Shape {
  const casing = box(teal, 0.45, 0.41, 0.35, 0.055).move(0, 0.925, 0);
  const lamps = [red, gold, pine].map((color, index) => spot(color, 0.026).move(0.075 * (index - 1), 0.87, 0.005));
  const panel = join(
    plate(cream, 0.29, 0.24, 0.03).move(0, 0.93, 0),
    plate(night, 0.21, 0.075, 0.015).move(0, 0.98, 0.005),
    plate(sky, 0.12, 0.035).move(-0.025, 0.98, 0.01),
    ...lamps,
  );
  const column = lathe(slate, 8, [
    [0.13, 0.64],
    [0.13, 0.76],
    [0.075, 1.1],
    [0.075, 1.23],
  ]);
  return join(casing, panel.onto(casing), column, spot(pine, 0.1).move(0, 0.93, 0).ontoBack(casing));
}

function key(): Shape {
  const shaft = lathe(gold, 6, [
    [0.03, 0],
    [0.04, 0.18],
    [0, 0.2],
  ]);
  const bows = ring(gold, 0.088, 0.036).turn(1.2, 0, 0).move(0.115, 0, -0.15);
  return join(shaft.turn(-Math.PI / 2, 0, 0), bows, bows.turn(0, 0, Math.PI)).move(...BUILD.tail);
}

export function robot(): Avatar {
  const eye = plate(sky, 0.062, 0.1, 0.02).move(0.11, BUILD.eyeY, 0.23);
  const shoulder = ball(gold, 0.078, 7, 4).move(0, 1.05, 0);
  return {
    build: BUILD,
    tail: winding,
    parts: [
      rigid('head', head()),
      rigid('eyes', eye.pair()),
      rigid('crest', aerial()),
      rigid('spine', chest()),
      rigid('hips', box(steel, 0.35, 0.13, 0.26, 0.04).move(0, 0.64, 0)),
      rigid('tail', key()),
      ...arms(
        BUILD,
        teal,
        [
          [0.03, 0.71],
          [0.078, 0.71],
          [0.06, 0.83, slate],
          [0.036, 0.83],
          [0.036, 0.88],
          [0.036, 1.02],
        ],
        join(mitten(steel, 0.072), shoulder),
      ),
      ...legs(
        teal,
        [
          [0.092, 0.09],
          [0.072, 0.31, slate],
          [0.042, 0.32],
          [0.042, 0.38],
          [0.042, 0.45],
          [0.045, 0.64],
        ],
        shoe(red, slate, 0.11, 0.14),
      ),
    ],
  };
}
