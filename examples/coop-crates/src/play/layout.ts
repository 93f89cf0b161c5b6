/** The quay, in metres. Its deck is at y = 0, and the loading zone is toward -z. */
export type Point = [x: number, y: number, z: number];
/** Where the player is pushing, along x and z. Its length is at most 1. */
export type Stick = [x: number, z: number];

export const STEP_S = 1 / 60;
export const GRAVITY = 20;

interface Block {
  at: Point;
  size: Point;
}

export const DECK: Block = { at: [0, -0.5, -1], size: [22, 1, 19] };
export const KERB: Block = { at: [0, 0.45, -8.2], size: [9, 0.9, 0.4] };
/** No two walls meet, so no crate can be lost in a corner. */
export const CONTAINERS: Block[] = [
  { at: [-7.5, 1.1, -9.1], size: [6, 2.2, 2.2] },
  { at: [7.5, 1.1, -9.1], size: [6, 2.2, 2.2] },
];
export const ZONE = { x: 0, z: -5.6, width: 8, depth: 4.8 };
export const CAR_START: Point = [4.5, 1, 5];

/** Each round has one more of these, until it has all. */
export const CRATE_DROPS: { position: Point; isHeavy: boolean }[] = [
  { position: [-0.8, 3, 0.5], isHeavy: false },
  { position: [-3.6, 4, 1], isHeavy: true },
  { position: [3, 5, -0.5], isHeavy: false },
  { position: [-7, 6, -1.5], isHeavy: false },
  { position: [7.5, 7, -2], isHeavy: true },
  { position: [-7.5, 8, 4.5], isHeavy: false },
  { position: [-3.5, 9, 1.1], isHeavy: false },
  { position: [8, 10, 2], isHeavy: true },
];

export function walkerStart(colour: number): Point {
  return [0.8 - colour * 1.6, 1.5, 4.5];
}

export function isOnZone([x, y, z]: Point): boolean {
  return y > 0 && Math.abs(x - ZONE.x) < ZONE.width / 2 && Math.abs(z - ZONE.z) < ZONE.depth / 2;
}

export function isSunk([, y]: Point): boolean {
  return y < -4;
}
