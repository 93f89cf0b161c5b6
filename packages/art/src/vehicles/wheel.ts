import type { Vector3 } from 'three';
import { join, type Shape } from '../model/shape.ts';
import { lathe } from '../model/solids.ts';
import { PALETTE } from '../palette.ts';

const { ink, slate, white, orange } = PALETTE;
const TYRE = 0x34334a;
const TREAD = 0x50536e;
const SIDES = 12;
const SPOKES = 4;

/** Which of the wheel's sides a point lies in, counted from 0. */
function sideOf({ x, z }: Vector3): number {
  return Math.floor(SIDES * (0.5 + Math.atan2(x, z) / (2 * Math.PI)));
}

function isBetweenSpokes(centre: Vector3): boolean {
  return sideOf(centre) % (SIDES / SPOKES) > 0;
}

// The parts lie flat, with a radius of 1 and their sides at y = ±1.

function tread(): Shape {
  const band = lathe(TYRE, SIDES, [
    [1, -0.6],
    [1, 0.6],
  ]);
  return band.paint(TREAD, isBetweenSpokes);
}

function spokedSide(): Shape {
  const wall = lathe(TYRE, SIDES, [
    [1, 0.6],
    [0.84, 1, TYRE],
    [0.62, 1, white],
    [0.5, 0.9],
  ]);
  const spokes = lathe(white, SIDES, [
    [0.5, 0.9],
    [0, 1],
  ]);
  const cap = lathe(white, 6, [
    [0.25, 0.9],
    [0, 1.2],
  ]);
  // One mark on the rim shows the turning at speeds where the spokes seem to stand still.
  const marked = wall.paint(orange, (centre) => Math.hypot(centre.x, centre.z) < 0.62 && sideOf(centre) < 4);
  return join(marked, spokes.paint(slate, isBetweenSpokes), cap);
}

function plainSide(): Shape {
  return lathe(ink, SIDES, [
    [1, 0.6],
    [0, 1],
  ]);
}

/** A wheel on the X axis. Its spokes face +X, and -X as well if both sides are `open` to view. */
export function wheel(radius: number, width: number, { open }: { open: boolean }): Shape {
  const stand = (part: Shape) => part.turn(0, 0, -Math.PI / 2).scale(width / 2, radius, radius);
  const inner = stand(open ? spokedSide() : plainSide()).mirror();
  return join(stand(tread()), stand(spokedSide()), inner);
}
