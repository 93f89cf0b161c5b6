// A rally coupé with round mudguards, twin stripes and a spoiler. It fits a box 1.9 m wide, 4 m long and 1.5 m high.
import { plate, spot, star } from '../model/reliefs.ts';
import { join, type Shape, type Triple } from '../model/shape.ts';
import { ball, box, lathe, polygon, rod, sheet } from '../model/solids.ts';
import { PALETTE } from '../palette.ts';
import { cabin } from './cabin.ts';
import { PAINT, type Vehicle } from './vehicle.ts';
import { wheel } from './wheel.ts';

const { ink, night, steel, white, cream, gold } = PALETTE;
const HEADLIGHT = 0xffe873;
const BRAKE_LIGHT = 0xff3030;

const WHEEL_RADIUS_M = 0.42;
const WHEEL_X = 0.85;
const AXLE_Z = 1.3;
const NOSE_Z = 1.86;
const TAIL_Z = -1.84;
/** The underside and the racing stripe, by their places in a section. */
const STRIP_COLORS: Record<number, number> = { 0: night, 6: white };

type Station = readonly [z: number, halfWidth: number, bottom: number, top: number];

function section([z, halfWidth, bottom, top]: Station): Triple[] {
  const round = Math.min(0.22, 0.6 * (top - bottom));
  return [
    [0, bottom, z],
    [halfWidth - round / 2, bottom, z],
    [halfWidth, bottom + round / 3, z],
    [halfWidth, top - round, z],
    [halfWidth - 0.3 * round, top - 0.4 * round, z],
    [halfWidth - round, top - 0.12 * round, z],
    [0.25, top, z],
    [0.06, top, z],
    [0, top, z],
  ];
}

/** A rounded, striped shell through stations listed from the back. */
function shell(stations: Station[]): Shape {
  const ribs = stations.map(section);
  const skin = sheet(ribs, (_, strip) => STRIP_COLORS[strip] ?? PAINT);
  const back = polygon(PAINT, (ribs[0] as Triple[]).toReversed());
  return join(skin, back, polygon(PAINT, ribs.at(-1) as Triple[])).pair();
}

function hull(): Shape {
  return shell([
    [TAIL_Z, 0.68, 0.52, 0.94],
    [-1.76, 0.74, 0.48, 1.02],
    [-1.5, 0.78, 0.4, 1.07],
    [0.8, 0.78, 0.4, 1.07],
    [1.45, 0.74, 0.4, 1.02],
    [1.75, 0.68, 0.4, 0.94],
    [NOSE_Z, 0.6, 0.44, 0.83],
  ]);
}

function top(): Shape {
  const floor = { y: 0.97, halfWidth: 0.73, front: 0.92, back: -1.3 };
  const eaves = { y: 1.4, halfWidth: 0.61, front: 0.46, back: -0.8 };
  const roof = shell([
    [-0.85, 0.55, 1.39, 1.43],
    [-0.62, 0.65, 1.37, 1.5],
    [0.3, 0.65, 1.37, 1.5],
    [0.53, 0.56, 1.39, 1.43],
  ]);
  return join(cabin(floor, eaves, -0.25), roof);
}

/** An arch over a wheel, with a dark well inside it. It starts `lift` radians up at the back, to show the tyre. */
function mudguard(z: number, lift: number): Shape {
  const profile = [
    [0.62, 0.5],
    [0.62, 0.82],
    [0.58, 0.92],
    [0.52, 0.95],
    [0.48, 0.95],
    [0.48, 0.79],
    [0, 0.79],
  ] as const;
  const ribs = Array.from({ length: 7 }, (_, step) => {
    const angle = lift + ((Math.PI - lift) * step) / 6;
    const point = ([radius, x]: readonly [number, number]): Triple => [
      x,
      radius * Math.sin(angle),
      -radius * Math.cos(angle),
    ];
    return profile.map(point).reverse();
  });
  const colors = [ink, ink, night, PAINT, PAINT, PAINT];
  const arch = sheet(ribs, (_, strip) => colors[strip] as number);
  const backEdge = polygon(night, (ribs[0] as Triple[]).slice(1).reverse());
  return join(arch, backEdge).move(0, WHEEL_RADIUS_M, z);
}

/** A round lamp, facing +Z. */
function lamp(color: number, rim: number, radius: number, depth: number): Shape {
  const pod = lathe(PAINT, 8, [
    [0.8 * radius, -depth],
    [radius, 0, rim],
    [0.78 * radius, 0.03, color],
    [0, 0.07],
  ]);
  return pod.turn(Math.PI / 2, 0, 0);
}

function bumper(width: number, y: number): Shape {
  return box(steel, width, 0.17, 0.22, 0.055).move(0, y, 1.89);
}

function front(): Shape {
  const grille = plate(ink, 0.66, 0.19, 0.06).move(0, 0.68, NOSE_Z);
  const bars = [0.645, 0.715].map((y) => plate(steel, 0.54, 0.025).move(0, y, NOSE_Z + 0.01));
  return join(bumper(1.8, 0.46), grille, ...bars, lamp(HEADLIGHT, white, 0.2, 0.4).move(0.6, 0.86, 1.82).pair());
}

/** Modelled facing +Z, and turned round. */
function rear(): Shape {
  const numberPlate = join(plate(cream, 0.5, 0.22, 0.04), star(night, 0.09).move(0, -0.005, 0.01));
  const exhaust = lathe(steel, 6, [
    [0, -0.5],
    [0.07, -0.4],
    [0.09, 0, white],
    [0.06, 0, ink],
    [0, -0.03],
  ]).turn(Math.PI / 2, 0, 0);
  return join(
    bumper(1.42, 0.54),
    numberPlate.move(0, 0.78, -TAIL_Z),
    lamp(BRAKE_LIGHT, white, 0.17, 0.25).move(0.52, 0.82, 1.88).pair(),
    exhaust.move(0.36, 0.4, 1.99).pair(),
  ).turn(0, Math.PI, 0);
}

function spoiler(): Shape {
  const blade = box(night, 1.6, 0.06, 0.34, 0.025).turn(0.16, 0, 0);
  const tip = box(white, 0.08, 0.2, 0.42, 0.035).move(0.81, 0.01, 0);
  const post = rod(night, 0.04, [0.42, -0.3, 0.14], [0.42, 0, 0]);
  return join(blade, join(tip, post).pair()).move(0, 1.27, -1.74);
}

function side(): Shape {
  const step = rod(night, 0.09, [0.84, 0.44, -0.8], [0.84, 0.44, 0.8]);
  const badge = join(spot(white, 0.16, 0.16, 12), star(gold, 0.14).move(0, 0, 0.005));
  const mirror = ball(white, 0.1, 6, 3).scale(1.3, 0.9, 0.7);
  return join(
    step,
    badge.turn(0, Math.PI / 2, 0).move(0.78, 0.68, 0.05),
    mirror.move(0.78, 1.1, 0.6),
    mudguard(AXLE_Z, 0),
    mudguard(-AXLE_Z, 0.6),
  );
}

export function car(): Vehicle {
  const left = wheel(WHEEL_RADIUS_M, 0.36, { open: false });
  const axle = (z: number) => [
    { shape: left, hub: [WHEEL_X, WHEEL_RADIUS_M, z] as const },
    { shape: left.mirror(), hub: [-WHEEL_X, WHEEL_RADIUS_M, z] as const },
  ];
  return {
    body: join(hull(), top(), front(), rear(), spoiler(), side().pair()),
    wheels: [...axle(AXLE_Z), ...axle(-AXLE_Z)],
  };
}
