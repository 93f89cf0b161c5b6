// Buildings that are seen from afar, with the door toward +Z. All are solid through.
import { join, type Shape } from '../model/shape.ts';
import { PALETTE } from '../palette.ts';
import { type Designs, PAINT, PAINT_SOFT, TONES } from './design.ts';
import { arched, beam, casement, disc, door, LAYER_M, onWall, PANE, shade } from './facade.ts';
import { around, cuboid, panel, QUARTER_TURN, strut, times, turned } from './forms.ts';

const { stone, darkStone, timber, tile, iron, plaster } = TONES;
const { white, gold, red, cream, ink, night, teal } = PALETTE;
const COPPER = 0x3fae9c;
const LANTERN = 0xffe27a;

function clockFace(): Shape {
  const hours = times(4, (index) => beam([0, 0.82], [0, 1.05], 0.12, ink).turn(0, 0, index * QUARTER_TURN));
  const hands = [beam([0, 0], [0.72, 0.45], 0.11, ink), beam([0, 0], [-0.45, 0.35], 0.15, ink)];
  return join(disc(gold, 1.4, 12, 1), disc(white, 1.2, 12, 2), join(...hours, ...hands).move(0, 0, 2 * LAYER_M));
}

function clockTower(): Shape {
  const shaft = turned(stone, 4, [
    [2.2, 0],
    [2.2, 3.2],
    [2, 3.4, PAINT],
    [2, 8.4, white],
    [2.25, 8.6],
    [2.25, 8.8],
    [2.1, 8.8, PAINT],
    [2.1, 12.2, white],
    [2.35, 12.4],
    [2.35, 12.6],
    [1.75, 12.6, PAINT],
    [1.75, 15, shade(COPPER, 0.6)],
    [2.35, 15, COPPER],
    [1.2, 16.3],
    [0.08, 19.6, gold],
    [0.26, 19.9],
    [0, 20.5],
  ]);
  const belfry = arched(night, 0.95, 1.9, 1).move(0.7, 12.8, 1.75).pair();
  const side = join(belfry, clockFace().move(0, 10.5, 2.1), casement(0.7, 1.5).move(0, 5.2, 2));
  return join(shaft, around(4, side), onWall(0, 2.2, door(red)));
}

function lighthouse(): Shape {
  const tower = turned(darkStone, 10, [
    [3.3, 0],
    [3.3, 2.6, stone],
    [2.85, 2.8, PAINT],
    [2.65, 5.5, white],
    [2.45, 8.2, PAINT],
    [2.25, 10.9, white],
    [2.05, 13.6, PAINT],
    [1.85, 16.3, white],
    [2.7, 17, iron],
    [2.7, 17.7],
    [1.5, 17.7, LANTERN],
    [1.5, 19.8, PAINT_SOFT],
    [2, 19.8, PAINT],
    [1.1, 21],
    [0.1, 21.5, gold],
    [0, 22.3],
  ]);
  const bar = panel(iron, 0.3, 2.1).move(0, 17.7, 1.5 + LAYER_M);
  const windows = [
    [2.6, 6.3],
    [2.2, 11.7],
  ].map(([out = 0, y = 0]) => arched(night, 0.7, 1.2, 1).move(0, y, out));
  return join(tower, around(5, bar), around(2, join(...windows)), onWall(0, 3.3, door(teal)));
}

function sail(): Shape {
  const cloth = times(3, (index) => cuboid(index % 2 ? cream : white, 1.4, 1.4, 0.06).move(0.8, 1.3 + 1.4 * index, 0));
  return join(cuboid(timber, 0.22, 5.7, 0.22), ...cloth);
}

function windmill(): Shape {
  const tower = turned(stone, 8, [
    [3, 0],
    [3, 2.6, timber],
    [3.2, 2.7],
    [2.8, 2.9, PAINT],
    [2, 8.4, shade(tile, 0.6)],
    [2.45, 8.4, tile],
    [2.05, 9.9, shade(tile, 0.86)],
    [1.1, 11],
    [0, 11.6],
  ]);
  const sails = times(4, (index) => sail().turn(0, 0, (index + 0.5) * QUARTER_TURN));
  const hub = turned(red, 6, [
    [0.3, -1.3],
    [0.45, 0.2],
    [0, 0.45],
  ]).turn(QUARTER_TURN, 0, 0);
  const window = casement(0.7, 0.9).turn(-0.144, 0, 0).move(0, 4.6, 2.55);
  return join(tower, join(hub, ...sails).move(0, 9.2, 2.9), around(4, window), onWall(0, 3, door(teal)));
}

function controlTower(): Shape {
  const tower = turned(stone, 8, [
    [2.3, 0],
    [2.3, 0.6],
    [2.25, 0.6, white],
    [2.25, 3, PAINT],
    [2.1, 4.8, white],
    [1.95, 6.6, PAINT],
    [1.8, 8.2, white],
    [3, 9],
    [3, 9.7, PANE],
    [3.4, 11.5, white],
    [3.7, 11.5, PAINT],
    [3.7, 11.9, white],
    [0.12, 12.7, iron],
    [0.06, 14.6, red],
    [0.25, 14.85],
    [0, 15.1],
  ]);
  const mullion = strut(white, 0.18, [0, 9.5, 3.15], [0, 11.6, 3.68]);
  return join(tower, around(8, mullion).turn(0, Math.PI / 8, 0), onWall(0, 2.25, door(night)));
}

export const TOWERS: Designs = {
  'clock-tower': () => ({ color: plaster, shape: clockTower() }),
  lighthouse: () => ({ color: red, shape: lighthouse() }),
  windmill: () => ({ color: plaster, shape: windmill() }),
  'control-tower': () => ({ color: red, shape: controlTower() }),
};
