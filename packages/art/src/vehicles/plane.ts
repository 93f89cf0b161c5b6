// A plump high-wing tourer on three wheels. It is 6.4 m long, and its 8 m wing lies between y = 1.9 and 2.1.
import { spot, star } from '../model/reliefs.ts';
import { join, type Shape, type Triple } from '../model/shape.ts';
import { ball, lathe, rod, sheet } from '../model/solids.ts';
import { PALETTE } from '../palette.ts';
import { cabin } from './cabin.ts';
import { DARK_PAINT, PAINT, type Rotor, type Vehicle } from './vehicle.ts';
import { wheel } from './wheel.ts';

const { ink, night, slate, white, gold, red, leaf } = PALETTE;

const WHEEL_RADIUS_M = 0.32;
const NOSE_HUB: Triple = [0, WHEEL_RADIUS_M, 2.1];
const MAIN_HUB: Triple = [1.1, WHEEL_RADIUS_M, -0.4];
const PROPELLER_HUB: Triple = [0, 1.15, 2.86];
const WING_Y = 1.99;

/** A colour holds from its station to the next. */
type Station = readonly [z: number, y: number, halfWidth: number, halfHeight: number, color: number];
type Rib = readonly [x: number, front: number, back: number, thickness: number, color: number];

/** Where the fuselage's strips meet, in degrees above the horizontal. */
const SEAMS = [-90, -58, -30, -8, 4, 30, 55, 68, 84, 90];
/** A white belly, a dark line along the side, and a stripe along the top. */
const STRIP_COLORS = [white, white, white, night, PAINT, PAINT, PAINT, white, PAINT];

const STATIONS: Station[] = [
  [-3.08, 1.55, 0, 0, PAINT],
  [-2.95, 1.54, 0.17, 0.17, PAINT],
  [-1.9, 1.36, 0.38, 0.36, PAINT],
  [-0.7, 1.14, 0.63, 0.52, PAINT],
  [0.3, 1.1, 0.65, 0.55, PAINT],
  [1.4, 1.1, 0.65, 0.55, PAINT],
  [2.1, 1.13, 0.6, 0.53, night],
  [2.18, 1.13, 0.6, 0.53, white],
  [2.6, 1.15, 0.55, 0.5, white],
  [2.78, 1.15, 0.42, 0.4, ink],
  [2.72, 1.15, 0, 0, ink],
];

function fuselage(): Shape {
  const ribs = STATIONS.map(([z, y, halfWidth, halfHeight]) =>
    SEAMS.map((degrees): Triple => {
      const angle = (degrees * Math.PI) / 180;
      return [halfWidth * Math.cos(angle), y + halfHeight * Math.sin(angle), z];
    }),
  );
  return sheet(ribs, (bay, strip) => {
    const color = (STATIONS[bay] as Station)[4];
    return color === PAINT ? (STRIP_COLORS[strip] as number) : color;
  }).pair();
}

/** Half a wing, along +X. Its top is flat in the middle, and its painted trailing edge is darker, like a flap. */
function aerofoil(ribs: Rib[]): Shape {
  const section = [
    [0, 0],
    [0.26, -0.4],
    [0.85, -0.5],
    [0.96, -0.34],
    [1, 0],
    [0.95, 0.34],
    [0.82, 0.5],
    [0.26, 0.5],
    [0, 0],
  ] as const;
  const loops = ribs.map(([x, front, back, thickness]) =>
    section.map(([along, up]): Triple => [x, up * thickness, back + along * (front - back)]).reverse(),
  );
  return sheet(loops, (bay, strip) => {
    const color = (ribs[bay] as Rib)[4];
    const isFlap = strip === 0 || strip === section.length - 2;
    return isFlap && color === PAINT ? DARK_PAINT : color;
  });
}

function roundel(radius: number): Shape {
  return join(spot(night, radius, radius, 16), star(gold, 0.85 * radius).move(0, 0, 0.007));
}

function wing(): Shape {
  const half = aerofoil([
    [0, 1.5, -0.1, 0.18, PAINT],
    [0.07, 1.5, -0.1, 0.18, white],
    [0.28, 1.5, -0.1, 0.18, PAINT],
    [2.95, 1.5, -0.1, 0.18, white],
    [3.1, 1.5, -0.1, 0.18, PAINT],
    [3.22, 1.5, -0.1, 0.18, white],
    [3.6, 1.42, 0, 0.17, white],
    [3.85, 1.22, 0.24, 0.12, white],
    [3.95, 0.98, 0.52, 0, white],
  ]);
  const badge = roundel(0.4)
    .turn(-Math.PI / 2, Math.PI, 0)
    .move(2.25, 0.09, 0.77);
  const light = (color: number, x: number) => ball(color, 0.09, 6, 3).scale(1, 1, 1.8).move(x, 0, 0.75);
  return join(join(half, badge).pair(), light(red, 3.91), light(leaf, -3.91)).move(0, WING_Y, 0);
}

function tail(): Shape {
  const tailplane = aerofoil([
    [0, -2.05, -3.05, 0.12, PAINT],
    [0.95, -2.25, -3.1, 0.11, white],
    [1.25, -2.38, -3.04, 0.09, white],
    [1.38, -2.6, -2.88, 0, white],
  ]);
  const fin = aerofoil([
    [0, -1.55, -3.05, 0.24, PAINT],
    [0.35, -2.1, -3.16, 0.22, PAINT],
    [0.7, -2.32, -3.2, 0.22, white],
    [0.98, -2.52, -3.15, 0.17, white],
    [1.1, -2.74, -3, 0, white],
  ]);
  const beacon = ball(red, 0.075, 6, 3).move(0, 2.63, -2.87);
  const badge = star(gold, 0.17)
    .turn(0, Math.PI / 2, 0)
    .move(0.115, 2.01, -2.68);
  return join(tailplane.pair().move(0, 1.56, 0), badge.pair(), fin.turn(0, 0, Math.PI / 2).move(0, 1.5, 0), beacon);
}

function cockpit(): Shape {
  const floor = { y: 1.22, halfWidth: 0.62, front: 2, back: -0.8 };
  const eaves = { y: 1.95, halfWidth: 0.5, front: 1.36, back: -0.02 };
  return cabin(floor, eaves, 0.66);
}

/** The wing's strut and the undercarriage, on the +X side. */
function rigging(): Shape {
  const [noseY, noseZ] = [NOSE_HUB[1], NOSE_HUB[2]];
  return join(
    rod(white, 0.06, [0.5, 0.92, 0.7], [1.9, 1.94, 0.9]),
    rod(PAINT, 0.085, [0.3, 0.8, -0.1], [1.02, 0.32, -0.4]),
    rod(slate, 0.045, [0.2, 0.82, -0.8], [1.02, 0.32, -0.4]),
    rod(slate, 0.045, [0.19, 0.75, noseZ - 0.2], [0.17, noseY - 0.04, noseZ]),
  );
}

function propeller(): Rotor {
  const blade = lathe(night, 6, [
    [0.05, 0.1],
    [0.14, 0.48],
    [0.135, 0.68, gold],
    [0.09, 0.84],
    [0, 0.9],
  ]);
  const pitched = blade.scale(1, 1, 0.3).turn(0, 0.4, 0);
  const blades = [0, 1, 2].map((index) => pitched.turn(0, 0, (2 * Math.PI * index) / 3));
  const spinner = lathe(gold, 9, [
    [0.22, -0.12],
    [0.23, 0.04],
    [0.15, 0.23],
    [0, 0.34],
  ]);
  return { shape: join(...blades, spinner.turn(Math.PI / 2, 0, 0)), hub: PROPELLER_HUB };
}

export function plane(): Vehicle {
  const shape = wheel(WHEEL_RADIUS_M, 0.28, { open: true });
  const [x, y, z] = MAIN_HUB;
  const hubs: Triple[] = [NOSE_HUB, MAIN_HUB, [-x, y, z]];
  return {
    body: join(fuselage(), cockpit(), wing(), tail(), rigging().pair()),
    wheels: hubs.map((hub) => ({ shape, hub })),
    propeller: propeller(),
  };
}
