/** What is there to be kicked or driven through. Each prop rests on what is under it, and touches nothing beside it. */
import { ROAD_HEIGHT_M } from '../kit/pieces-parts.ts';
import { GREEN } from './village-greenery.ts';
import { BRIGHT, bothSides, FACING, line, plot, put, type Spot } from './village-plan.ts';

const { left, back, right } = FACING;
/** From the centre spot to the middle of the boards. */
const BOARDS = { asideM: 7.75, endM: 10.25 };
/** A rolling ball rebounds from a step of this height, which feet and wheels still climb. */
const SILL_M = 0.3125;
const PALE_WOOD = '#ffd08f';
/** A quarter of a step off the car's line: a crate that is hit dead ahead is not thrown aside, and rides the bumper. */
const STACK = { x: 38, z: 3.28125, stepM: 1.125 };
/** For each row, from the bottom up. */
const STACK_TINTS = [PALE_WOOD, BRIGHT.teal, PALE_WOOD, BRIGHT.yellow, BRIGHT.red];

/** The end toward +Z. Its corners are cut off, or the ball would lodge in them. */
function pitchEnd(tint: string): Spot[] {
  const board = (x: number, z: number, yaw: number, lengthM: number) =>
    bothSides(put('board', x, z, { yaw, tint, scale: [lengthM / 4, 1, 1] }));
  return [
    put('goal', 0, 11.5, { yaw: back, tint }),
    ...board(4.21875, BOARDS.endM, 0, 3.0625),
    ...board(6.75, 9.25, Math.PI / 4, 2.875),
    ...board(BOARDS.asideM, 5.125, left, 6.25),
  ];
}

/** A ramp on each side leads in, so that a stray ball is easily brought back. */
export function pitch(): Spot[] {
  return plot(GREEN.x, GREEN.z, left, [
    put('pitch', 0, 0),
    put('ball', 0, 0),
    ...pitchEnd(BRIGHT.blue),
    ...plot(0, 0, back, pitchEnd(BRIGHT.red)),
    ...bothSides(put('ramp', BOARDS.asideM + 0.625, 0, { yaw: right, scale: [4, SILL_M, 1.5], tint: BRIGHT.yellow })),
  ]);
}

/** Across the lane, between the second car and the jump. */
export function crateStack(): Spot[] {
  const { x, z, stepM } = STACK;
  return STACK_TINTS.flatMap((tint, row) => {
    const count = STACK_TINTS.length - row;
    return line(count, [0, stepM], put('crate', x, z - ((count - 1) * stepM) / 2, { y: ROAD_HEIGHT_M + row, tint }));
  });
}

/** A slalom up the main street, and a funnel toward the crates. */
export function cones(): Spot[] {
  const cone = (x: number, z: number) => put('cone', x, z, { y: ROAD_HEIGHT_M, scale: 1.25 });
  const funnel = (side: number) => line(3, [4, -0.375 * side], cone(STACK.x - 13, STACK.z + 3.25 * side));
  return [...line(5, [0, 7.5], cone(0, 44)), ...funnel(1), ...funnel(-1)];
}
