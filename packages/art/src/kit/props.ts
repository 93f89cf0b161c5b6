// What can be pushed about. Each is finished on every side, since any may come to face up.
import { Box3, Vector3 } from 'three';
import { join, Shape } from '../model/shape.ts';
import { lathe } from '../model/solids.ts';
import { PALETTE } from '../palette.ts';
import { type Designs, PAINT, PAINT_DEEP, PAINT_SOFT, TONES } from './design.ts';
import { around, QUARTER_TURN, strut, turned, wrap } from './forms.ts';

const { iron } = TONES;
const { white } = PALETTE;
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

function crate(): Shape {
  const corner = Math.SQRT2;
  const recess = lathe(PAINT, 4, [
    [0.5 * corner, 0.5],
    [0.37 * corner, 0.5, 0x9c6a3f],
    [0.37 * corner, 0.45, PAINT_DEEP],
    [0, 0.45],
  ]);
  const brace = strut(PAINT, 0.12, [-0.39, -0.39, 0.43], [0.39, 0.39, 0.43]).cut(({ z }) => z < 0.42);
  const side = join(recess.turn(0, Math.PI / 4, 0).turn(QUARTER_TURN, 0, 0), brace);
  return join(around(4, side), side.turn(QUARTER_TURN, 0, 0), side.turn(-QUARTER_TURN, 0, 0)).move(0, 0.5, 0);
}

function barrel(): Shape {
  return turned(PAINT_DEEP, 8, [
    [0.26, 0.05, iron],
    [0.31, 0, PAINT],
    [0.37, 0.2, iron],
    [0.385, 0.28, PAINT],
    [0.4, 0.5],
    [0.385, 0.72, iron],
    [0.37, 0.8, PAINT],
    [0.31, 1, iron],
    [0.26, 0.95, PAINT_DEEP],
  ]).paint(PAINT_DEEP, ({ x, z }) => Math.hypot(x, z) < 0.01);
}

function icosahedron(): Shape {
  const rectangle = [-1, 1].flatMap((short) => [-GOLDEN_RATIO, GOLDEN_RATIO].map((long) => [short, long] as const));
  return wrap(
    white,
    rectangle.flatMap(([short, long]) => [[0, short, long] as const, [short, long, 0], [long, 0, short]]),
  );
}

/** An icosahedron with its tips cut off and blown up: a white hexagon for each face, and a pentagon for each tip. */
function ball(): Shape {
  const faces = icosahedron().faces.flatMap(({ corners }) => {
    const middle = corners.reduce((sum, corner) => sum.add(corner), new Vector3());
    return corners.flatMap((tip, index) => {
      const [next, last] = [corners[(index + 1) % 3], corners[(index + 2) % 3]] as [Vector3, Vector3];
      const toward = (other: Vector3, share: number) => tip.clone().lerp(other, share);
      return [
        { color: PAINT, corners: [tip, toward(next, 1 / 3), toward(last, 1 / 3)] },
        { color: white, corners: [middle, toward(last, 1 / 3), toward(next, 1 / 3)] },
        { color: white, corners: [middle, toward(next, 1 / 3), toward(next, 2 / 3)] },
      ];
    });
  });
  const round = new Shape(faces).warp((corner) => corner.normalize());
  const { max } = new Box3().setFromPoints(round.faces.flatMap(({ corners }) => corners));
  return round.warp((corner) => corner.multiplyScalar(0.5 / max.y)).move(0, 0.5, 0);
}

function cone(): Shape {
  const foot = turned(PAINT_SOFT, 4, [
    [0.25, 0],
    [0.25, 0.06],
  ]);
  const hollow = lathe(PALETTE.ink, 8, [
    [0, -0.004],
    [0.17, -0.004],
    [0.17, 0.01],
  ]);
  const body = lathe(PAINT, 8, [
    [0.195, 0.06],
    [0.142, 0.28, white],
    [0.098, 0.46, PAINT],
    [0.04, 0.7, PAINT_DEEP],
    [0, 0.7],
  ]);
  return join(foot, hollow, body);
}

export const PROPS: Designs = {
  crate: () => ({ color: 0xe3b070, shape: crate(), tumbles: true }),
  barrel: () => ({ color: 0xbf8350, shape: barrel(), tumbles: true }),
  ball: () => ({ color: PALETTE.night, shape: ball(), tumbles: true }),
  cone: () => ({ color: 0xff6f26, shape: cone(), tumbles: true }),
};
