/** The village's corner for climbing and jumping. */
import type { Vec3 } from '../math/vector.ts';
import { BRIGHT, FACING, line, put, type Spot } from './village-plan.ts';

const { left, back, right } = FACING;
const STONE = '#f7dcb4';
const WOOD = '#d39c62';
const DECK_M = 2;
const BOARDS_M = 0.2;

/** The lookout's axis. */
export const LOOKOUT_AT = Object.freeze({ x: -38, z: 5 });
/** The line that the terrace's stairs, decks and footbridge are on, and the middle of each deck along it. */
export const TERRACE = Object.freeze({ z: -11, nearX: -36, farX: -48 });

function stone(asset: 'block' | 'stairs', x: number, y: number, scale: Vec3): Spot {
  return put(asset, x, TERRACE.z, { y, scale, yaw: right, tint: STONE });
}

function deck(x: number): Spot[] {
  return [
    stone('block', x, 0, [6, DECK_M - BOARDS_M, 6]),
    put('floor', x, TERRACE.z, { y: DECK_M - BOARDS_M, scale: [1.5, 1, 1.5] }),
  ];
}

function shrubbery(): Spot[] {
  const { z, nearX, farX } = TERRACE;
  return [
    ...line(2, [0, 5], put('planter', nearX + 7.5, z - 2.5, { tint: BRIGHT.red })),
    ...line(2, [0, 4.75], put('bush', nearX + 4.25, z - 2.375, { scale: 1.25 })),
    ...line(2, [3, 0], put('bush', farX - 1.5, z - 3.75, { scale: 1.5 })),
    put('bunting', farX - 4.5, z + 2, { yaw: left }),
  ];
}

/** Posts that rise by one easy jump each, from the lawn to the near deck. */
function steppingPosts(): Spot[] {
  const colors = [BRIGHT.red, BRIGHT.yellow, BRIGHT.teal, BRIGHT.blue];
  return colors.map((tint, index) =>
    put('cylinder', -27.5 - 2.75 * index, index === 3 ? -16 : -17, { tint, scale: [1.75, 0.5 * (index + 1), 1.75] }),
  );
}

/** Two decks joined by a footbridge: up by stairs, down by a ramp. */
export function terrace(): Spot[] {
  const { z, nearX, farX } = TERRACE;
  const onDeck = { y: DECK_M, scale: [1.5, 1, 1] as Vec3 };
  return [
    stone('stairs', nearX + 7.5, 0, [3, 1, 3]),
    stone('block', nearX + 4.5, 0, [3, 1, 3]),
    stone('stairs', nearX + 4.5, 1, [3, 1, 3]),
    ...deck(nearX),
    ...deck(farX),
    put('block', nearX - 6, z, { y: DECK_M - 0.25, scale: [6, 0.25, 2.5], tint: WOOD }),
    put('ramp', farX, z + 7, { yaw: back, scale: [3, DECK_M, 8], tint: WOOD }),
    ...line(2, [0, 2.25], put('fence-rail', nearX - 6, z - 1.125, onDeck)),
    put('fence-rail', nearX, z + 2.75, onDeck),
    put('fence-rail', farX, z - 2.75, onDeck),
    put('fence-rail', farX - 2.75, z, { ...onDeck, yaw: left }),
    put('parasol', farX - 1.5, z - 1.5, { y: DECK_M, tint: BRIGHT.yellow }),
    put('flag', nearX + 2.25, z + 2, { y: DECK_M }),
    ...steppingPosts(),
    ...shrubbery(),
  ];
}

export function lookout(): Spot[] {
  const { x, z } = LOOKOUT_AT;
  return [put('lookout', x, z), put('path', x + 4, z - 6, { yaw: left })];
}
