/** How the countryside's objects are written down. */
import type { PieceName } from '../kit/pieces.ts';
import { roundTo } from '../math/scalar.ts';
import { cos, sin } from '../math/trig.ts';
import type { Vec3 } from '../math/vector.ts';
import type { WorldObject } from '../protocol/world-object.ts';
import { heightAt, type Terrain } from '../terrain/terrain.ts';

export interface Placing {
  asset: PieceName;
  at: Readonly<Vec3>;
  yaw?: number;
  /** Nose up. */
  pitch?: number;
  roll?: number;
  scale?: number | Readonly<Vec3>;
  tint?: string | undefined;
}

/** Objects travel as 64-bit numbers. Multiples of a power of two end in zeros, which compress away. */
const GRID = { positionM: 1 / 128, angle: 1 / 1024, scale: 1 / 128 };

function rounded([x, y, z]: Readonly<Vec3>, grid: number): Vec3 {
  return [roundTo(x, grid), roundTo(y, grid), roundTo(z, grid)];
}

/** Objects with the ids `NAME-1` onward. */
export function named(name: string, placings: readonly Placing[]): WorldObject[] {
  return placings.map(({ asset, at, yaw = 0, pitch = 0, roll = 0, scale = 1, tint }, index) => ({
    id: `${name}-${index + 1}`,
    asset,
    position: rounded(at, GRID.positionM),
    rotation: rounded([-pitch, yaw, roll], GRID.angle),
    scale: rounded(typeof scale === 'number' ? [scale, scale, scale] : scale, GRID.scale),
    ...(tint && { tint }),
  }));
}

/** The lowest and highest ground at a place and on a circle round it. */
function groundRange(terrain: Terrain, x: number, z: number, radiusM: number): [number, number] {
  const aslantM = radiusM * Math.sqrt(0.5);
  const heights = [heightAt(terrain, x, z)];
  for (const side of [-1, 1]) {
    heights.push(heightAt(terrain, x + side * radiusM, z), heightAt(terrain, x, z + side * radiusM));
    heights.push(
      heightAt(terrain, x + side * aslantM, z + aslantM),
      heightAt(terrain, x + side * aslantM, z - aslantM),
    );
  }
  return [Math.min(...heights), Math.max(...heights)];
}

/** Where something with a foot of this radius stands, with no edge of it in the air. */
export function footing(terrain: Terrain, x: number, z: number, radiusM = 0.3): Vec3 {
  return [x, groundRange(terrain, x, z, radiusM)[0], z];
}

/** A point so far ahead of another, and to its left, for someone who faces `yaw`. */
export function beside([x, y, z]: Readonly<Vec3>, yaw: number, aheadM: number, leftM: number): Vec3 {
  return [x + aheadM * sin(yaw) + leftM * cos(yaw), y, z + aheadM * cos(yaw) - leftM * sin(yaw)];
}
