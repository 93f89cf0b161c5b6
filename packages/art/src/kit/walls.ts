// Walls are 4 m wide and 3 m high, and stand on the lines of a 4 m grid. Posts stand where the lines cross.
import { join, type Shape } from '../model/shape.ts';
import { PALETTE } from '../palette.ts';
import { type Designs, PAINT, PAINT_DEEP, PAINT_SOFT, TONES } from './design.ts';
import { around, cuboid, mirrored, panel, prism, strut, times, turned } from './forms.ts';

const { plaster, timber, wood, darkStone, glass } = TONES;
const TRIM_DEPTH_M = 0.3;
const PLASTER_DEPTH_M = 0.2;
const PLINTH_M = 0.4;
const BEAM_Y = 2.78;
const DOOR_HALF_WIDTH_M = 0.8;
const DOOR_HEIGHT_M = 2.5;

function beam(): Shape {
  return cuboid(timber, 4, 3 - BEAM_Y, TRIM_DEPTH_M).move(0, BEAM_Y, 0);
}

function plastered(width: number, top: number): Shape {
  const face = cuboid(PAINT, width, top - PLINTH_M, PLASTER_DEPTH_M).move(0, PLINTH_M, 0);
  const sides = face.cut(({ y }) => y < PLINTH_M + 0.01 || y > top - 0.01);
  return join(cuboid(darkStone, width, PLINTH_M, TRIM_DEPTH_M), sides);
}

function wall(): Shape {
  return join(plastered(4, BEAM_Y), beam());
}

function windowWall(): Shape {
  const frame = cuboid(PALETTE.white, 1.3, 1.25, 0.28).move(0, 1.1, 0);
  const panes = [1.2, 1.76].map((y) => panel(glass, 0.51, 0.49).move(0.295, y, 0.17).pair());
  const shutter = cuboid(PALETTE.teal, 0.45, 1.25, 0.32).move(0.875, 1.1, 0);
  const sill = cuboid(timber, 1.6, 0.12, 0.5).move(0, 0.98, 0);
  return join(wall(), frame, around(2, join(...panes)), shutter.pair(), sill);
}

function doorWall(): Shape {
  const side = plastered(1, BEAM_Y).move(1.5, 0, 0);
  const jamb = cuboid(timber, 1 - DOOR_HALF_WIDTH_M, DOOR_HEIGHT_M, 0.4).move((1 + DOOR_HALF_WIDTH_M) / 2, 0, 0);
  const lintel = cuboid(timber, 2.3, BEAM_Y - DOOR_HEIGHT_M, 0.5).move(0, DOOR_HEIGHT_M, 0);
  return join(join(side, jamb).pair(), lintel, beam());
}

function halfWall(): Shape {
  return join(plastered(4, 0.88), cuboid(timber, 4, 0.12, TRIM_DEPTH_M).move(0, 0.88, 0));
}

function cornerPost(): Shape {
  return join(cuboid(darkStone, 0.5, 0.5, 0.5), cuboid(PAINT, 0.4, 2.5, 0.4).move(0, 0.5, 0));
}

function picket(height: number): Shape {
  return prism(
    PAINT,
    mirrored([
      [0.13, 0],
      [0.13, height - 0.16],
      [0, height],
    ]),
    0.06,
  );
}

function picketFence(): Shape {
  const pickets = times(8, (index) => picket(1).move(index / 2 - 1.75, 0, 0.03));
  const rails = [0.22, 0.6].map((y) => cuboid(PAINT_DEEP, 4, 0.12, 0.06).move(0, y, -0.03));
  return join(...pickets, ...rails);
}

function railFence(): Shape {
  const post = turned(timber, 4, [
    [0.1, 0],
    [0.1, 1.02],
    [0, 1.1],
  ]);
  const rails = [0.3, 0.7].map((y) => cuboid(PAINT, 4, 0.17, 0.08).move(0, y, 0));
  return join(post.move(1, 0, 0).pair(), ...rails);
}

/** An open gateway under a pergola, 3 m wide inside, which a car fits through. */
function gate(): Shape {
  const post = cuboid(PAINT, 0.3, 2.75, 0.3).move(1.75, 0, 0);
  const foot = cuboid(darkStone, 0.5, 0.6, 0.5).move(1.75, 0, 0);
  const brace = strut(PAINT_DEEP, 0.13, [1.72, 2.15, 0], [1.05, 2.85, 0]);
  const rafters = times(5, (index) => cuboid(PAINT_SOFT, 0.14, 0.14, 1.1).move(index * 0.8 - 1.6, 3, 0));
  return join(join(post, foot, brace).pair(), cuboid(PAINT, 4, 0.25, 0.3).move(0, 2.75, 0), ...rafters);
}

export const WALLS: Designs = {
  wall: () => ({ color: plaster, shape: wall() }),
  'wall-window': () => ({ color: plaster, shape: windowWall() }),
  'wall-door': () => ({ color: plaster, shape: doorWall() }),
  'wall-half': () => ({ color: plaster, shape: halfWall() }),
  'wall-post': () => ({ color: timber, shape: cornerPost() }),
  'fence-picket': () => ({ color: PALETTE.white, shape: picketFence() }),
  'fence-rail': () => ({ color: wood, shape: railFence() }),
  gate: () => ({ color: wood, shape: gate() }),
};
