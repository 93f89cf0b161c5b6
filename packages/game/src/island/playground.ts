/** Things to climb, laid out in metres from the spawn point. Facing +Z, +X is on the left. */
import type { PieceName } from '../kit/pieces.ts';
import type { Vec3 } from '../math/vector.ts';
import type { WorldObject } from '../protocol/world-object.ts';

/** The yaw at which a ramp or stairs rise along each direction. */
const RISING = Object.freeze({ ahead: 0, left: Math.PI / 2, back: Math.PI, right: -Math.PI / 2 });

interface Part {
  asset: PieceName;
  at: Vec3;
  size: Vec3;
  yaw: number;
}

function block(at: Vec3, size: Vec3, yaw = 0): Part {
  return { asset: 'block', at, size, yaw };
}

function ramp(at: Vec3, size: Vec3, yaw: number): Part {
  return { asset: 'ramp', at, size, yaw };
}

function stairs(at: Vec3, size: Vec3, yaw: number): Part {
  return { asset: 'stairs', at, size, yaw };
}

/** Two decks joined by a bridge: up by stairs, down by a ramp. */
function decks(): Part[] {
  return [
    stairs([12, 0, 13], [3, 1, 2], RISING.ahead),
    block([12, 0, 15], [3, 1, 2]),
    stairs([12, 1, 15], [3, 1, 2], RISING.ahead),
    block([12, 0, 19], [6, 2, 6]),
    block([12, 1.7, 25], [2, 0.3, 6]),
    block([12, 0, 31], [6, 2, 6]),
    ramp([12, 0, 37], [4, 2, 6], RISING.back),
    block([14.8, 2, 31], [0.4, 0.9, 6]),
  ];
}

/** Pillars that rise by one easy jump each, from the first deck to a lookout. */
function steppingStones(): Part[] {
  const stones: [number, number][] = [
    [17.5, 18],
    [20.7, 17],
    [23.9, 18],
    [26.2, 20.6],
    [26.8, 24],
    [26, 27.4],
  ];
  return [
    ...stones.map(([x, z], index) => block([x, 0, z], [1.8, 2.4 + 0.5 * index, 1.8], 0.3 * index)),
    block([25, 0, 32], [4.5, 5.4, 4.5]),
    ramp([25, 0, 41.25], [3, 5.4, 14], RISING.back),
  ];
}

/** A walled yard with a gate, and blocks to step and jump onto. */
function yard(): Part[] {
  return [
    block([-11, 0, 14], [4, 1.1, 0.6]),
    block([-19, 0, 14], [4, 1.1, 0.6]),
    block([-21.3, 0, 20], [0.6, 2.4, 12.6]),
    block([-16, 0, 26], [10, 2.4, 0.6]),
    block([-19.75, 0, 19], [2.5, 0.4, 2]),
    block([-19.75, 0, 21], [2.5, 0.8, 2]),
    block([-19.75, 0, 23.85], [2.5, 1.6, 3.7]),
    ...arch(-15, 14, 3, 3),
  ];
}

function arch(x: number, z: number, spanM: number, heightM: number): Part[] {
  const pierM = spanM / 3;
  const offsetM = (spanM + pierM) / 2;
  return [
    block([x - offsetM, 0, z], [pierM, heightM, pierM]),
    block([x + offsetM, 0, z], [pierM, heightM, pierM]),
    block([x, heightM, z], [spanM + 2.6 * pierM, pierM * 0.7, pierM * 1.3]),
  ];
}

export const TOWER = Object.freeze({ x: -24, z: 44, coreM: 6, pathM: 2.5, flightRiseM: 2, flights: 9 });

/** Turns an offset about the tower's axis by whole quarter turns, which is exact. */
export function roundTower(quarterTurns: number, [x, y, z]: Vec3): Vec3 {
  if (quarterTurns === 0) return [TOWER.x + x, y, TOWER.z + z];
  return roundTower(quarterTurns - 1, [-z, y, x]);
}

/** One side of the path that winds up the tower, and the landing after it. Stairs and ramps take turns. */
function flight(index: number): Part[] {
  const { coreM, pathM, flightRiseM } = TOWER;
  const side = index % 4;
  const yaw = [RISING.ahead, RISING.right, RISING.back, RISING.left][side] as number;
  const out = (coreM + pathM) / 2;
  const base = index * flightRiseM;
  const half = flightRiseM / 2;
  const landingM = index === 0 ? flightRiseM : 0.4;
  const landing = block(roundTower(side, [out, base + flightRiseM - landingM, out]), [pathM, landingM, pathM]);
  if (index % 2 === 1) return [ramp(roundTower(side, [out, base, 0]), [pathM, flightRiseM, coreM], yaw), landing];
  return [
    stairs(roundTower(side, [out, base, -coreM / 4]), [pathM, half, coreM / 2], yaw),
    stairs(roundTower(side, [out, base + half, coreM / 4]), [pathM, half, coreM / 2], yaw),
    block(roundTower(side, [out, base, coreM / 4]), [pathM, half, coreM / 2], yaw),
    landing,
  ];
}

function tower(): Part[] {
  const { x, z, coreM, flights, flightRiseM } = TOWER;
  const topM = flights * flightRiseM;
  return [
    block([x, 0, z], [coreM, topM, coreM]),
    ...Array.from({ length: flights }, (_, index) => flight(index)).flat(),
    // A plank on the side that faces the spawn point, clear of the path below.
    block([x, topM - 0.3, z - coreM / 2 - 2.5], [1.2, 0.3, 5]),
  ];
}

export function playground(origin: Readonly<Vec3>): WorldObject[] {
  const parts = [...decks(), ...steppingStones(), ...yard(), ...tower(), ...arch(0, 58, 9, 7)];
  return parts.map(({ asset, at, size, yaw }, index) => ({
    id: `playground-${index + 1}`,
    asset,
    position: [origin[0] + at[0], origin[1] + at[1], origin[2] + at[2]],
    rotation: [0, yaw, 0],
    scale: size,
  }));
}
