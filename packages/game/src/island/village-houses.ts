/** The village's buildings. Only the clock tower is over 12 m tall, and it stands clear of the runway's line. */
import type { PieceName } from '../kit/pieces.ts';
import { BRIGHT, bothSides, FACING, LEAVES, PLASTER, plot, put, type Spot } from './village-plan.ts';

const { ahead, left, back, right } = FACING;
const { cream, butter, rose, mint, sky, lilac } = PLASTER;

function house(asset: PieceName, x: number, z: number, yaw: number, tint: string): Spot {
  return put(asset, x, z, { yaw, tint });
}

function roundTheSquare(): Spot[] {
  return [
    house('house-shop', 11.25, 20.5, back, butter),
    house('house-tall', 18.5, 22, back, sky),
    house('house-timber', -10.25, 20.5, back, cream),
    house('house-tall', -16.75, 19.5, back, rose),
    house('house-shop', -19.25, 11, left, mint),
    house('house-timber', -19.5, -7, left, butter),
  ];
}

function alongTheMainStreet(): Spot[] {
  return [
    house('house-tall', 10, 27.5, right, rose),
    house('house-timber', 10.25, 34.25, right, mint),
    house('house-shop', 10.5, 42.5, right, lilac),
    house('house-tall', 9.5, 50, right, butter),
    house('house-timber', 9.75, 59, right, rose),
    house('cottage', 10.5, 67, right, sky),
    house('house-tall', -10, 40.5, left, sky),
    house('house-shop', -10.5, 48.5, left, rose),
    house('clock-tower', -7.75, 60, back, cream),
    house('cottage', -10.5, 67.5, left, butter),
  ];
}

export function townHouses(): Spot[] {
  return [...roundTheSquare(), ...alongTheMainStreet()];
}

/** A house with a fenced front garden, whose gate is 7 m from its middle. */
function homestead(asset: PieceName, tint: string, blooms: string, leaves?: string): Spot[] {
  return [
    put(asset, 0, 0, { tint }),
    put('path', 0, 5.25, { scale: [0.75, 1, 1.125] }),
    ...bothSides(put('fence-picket', 3, 7)),
    ...bothSides(put('hedge', 5.25, 5, { yaw: left })),
    ...bothSides(put('flowers', 2.5, 5.5, { tint: blooms, scale: 1.5 })),
    put('tree-round', 4.5, -5.5, { tint: leaves, yaw: 1 }),
  ];
}

export function homesteads(): Spot[] {
  return [
    ...plot(-23, 43.5, back, homestead('cottage', rose, BRIGHT.yellow)),
    ...plot(-35, 43.5, back, homestead('house-timber', cream, BRIGHT.red, LEAVES.blossom)),
    ...plot(-47, 43.5, back, homestead('cottage', mint, BRIGHT.violet)),
    ...plot(-28.5, 20.5, ahead, homestead('cottage', lilac, BRIGHT.pink, LEAVES.amber)),
    ...plot(-43, 20.5, ahead, homestead('cottage', butter, BRIGHT.blue)),
    ...plot(38.5, 15.5, back, homestead('cottage', cream, BRIGHT.red).slice(0, -1)),
    ...plot(50.5, 15.5, back, homestead('house-timber', sky, BRIGHT.yellow).slice(0, -1)),
  ];
}
