import { lerp } from '../math/scalar.ts';

/** Smooth randomness over a plane, roughly from -1 to 1, with features about 1 across. */
export type Noise = (x: number, z: number) => number;

function hash(seed: number, column: number, row: number): number {
  let bits = Math.imul(column, 0x27d4eb2d) ^ Math.imul(row, 0x165667b1) ^ Math.imul(seed, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/** The height, at an offset from a lattice point, of a randomly tilted plane through that point. */
function tilt(bits: number, offsetX: number, offsetZ: number): number {
  return ((bits >> 16) * offsetX + ((bits << 16) >> 16) * offsetZ) / 16384;
}

function fade(share: number): number {
  return share * share * share * (share * (share * 6 - 15) + 10);
}

function gradientNoise(seed: number, x: number, z: number): number {
  const column = Math.floor(x);
  const row = Math.floor(z);
  const u = x - column;
  const v = z - row;
  const across = fade(u);
  const near = lerp(tilt(hash(seed, column, row), u, v), tilt(hash(seed, column + 1, row), u - 1, v), across);
  const far = lerp(
    tilt(hash(seed, column, row + 1), u, v - 1),
    tilt(hash(seed, column + 1, row + 1), u - 1, v - 1),
    across,
  );
  return lerp(near, far, fade(v));
}

/** Each octave has twice the detail of the last and under half its height, and is turned to hide the lattice. */
export function fractalNoise(seed: number, octaves: number): Noise {
  return (startX, startZ) => {
    let x = startX;
    let z = startZ;
    let height = 0.7;
    let sum = 0;
    for (let octave = 0; octave < octaves; octave++) {
      sum += height * gradientNoise(seed * 8 + octave, x + 0.37, z + 0.61);
      const turnedX = 1.6 * x - 1.2 * z;
      z = 1.2 * x + 1.6 * z;
      x = turnedX;
      height *= 0.45;
    }
    return sum;
  };
}

/** Flat triangles between random heights, which read as faces of rock. The lattice is skewed to hide its rows. */
export function facetNoise(seed: number): Noise {
  const corner = (column: number, row: number) => hash(seed, column, row) / 0x80000000;
  return (x, z) => {
    const skewedX = 1.1 * x + 0.3 * z;
    const skewedZ = 0.3 * x + 1.1 * z;
    const column = Math.floor(skewedX);
    const row = Math.floor(skewedZ);
    const u = skewedX - column;
    const v = skewedZ - row;
    const start = corner(column, row);
    const side = u > v ? corner(column + 1, row) : corner(column, row + 1);
    return start + (side - start) * Math.max(u, v) + (corner(column + 1, row + 1) - side) * Math.min(u, v);
  };
}
