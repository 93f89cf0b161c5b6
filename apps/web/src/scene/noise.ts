import {
  DataTexture,
  LinearFilter,
  LinearMipmapLinearFilter,
  LinearMipmapNearestFilter,
  MathUtils,
  RepeatWrapping,
} from 'three';

const TEXTURE_PX = 128;

/** A number from 0 up to 1 that depends only on the three integers, so that scenery is the same for everyone. */
export function hash(x: number, y: number, salt: number): number {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(salt + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** Smooth noise from 0 to 1 with features about 1 apart, repeating every `period`. */
export function smoothNoise(x: number, y: number, salt: number, period = 2 ** 20): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const across = MathUtils.smoothstep(x - column, 0, 1);
  const down = MathUtils.smoothstep(y - row, 0, 1);
  const corner = (right: number, below: number) => hash((column + right) % period, (row + below) % period, salt);
  const top = MathUtils.lerp(corner(0, 0), corner(1, 0), across);
  const bottom = MathUtils.lerp(corner(0, 1), corner(1, 1), across);
  return MathUtils.lerp(top, bottom, down);
}

/** A seamless tile with an independent cloudy pattern in each channel. */
export function createNoiseTexture(anisotropy: number): DataTexture {
  const pixels = new Uint8Array(TEXTURE_PX * TEXTURE_PX * 4);
  for (let index = 0; index < pixels.length; index++) {
    const channel = index % 4;
    const u = ((index >> 2) % TEXTURE_PX) / TEXTURE_PX;
    const v = Math.floor((index >> 2) / TEXTURE_PX) / TEXTURE_PX;
    const octave = (period: number) => smoothNoise(u * period, v * period, channel + period, period);
    pixels[index] = 255 * (0.5 * octave(7) + 0.32 * octave(13) + 0.18 * octave(29));
  }
  const texture = new DataTexture(pixels, TEXTURE_PX, TEXTURE_PX);
  texture.wrapS = RepeatWrapping;
  texture.wrapT = RepeatWrapping;
  texture.magFilter = LinearFilter;
  texture.minFilter = anisotropy > 1 ? LinearMipmapLinearFilter : LinearMipmapNearestFilter;
  texture.generateMipmaps = true;
  texture.anisotropy = anisotropy;
  texture.needsUpdate = true;
  return texture;
}
