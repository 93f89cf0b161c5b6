import { Color, Vector3 } from 'three';

export const PALETTE = {
  zenith: new Color('#2f86e0'),
  horizon: new Color('#cdeaf7'),
  sunlight: new Color('#fff1d6'),
  skylight: new Color('#dfeeff'),
  groundlight: new Color('#d9cfae'),
  shallows: new Color('#55dccf'),
  deeps: new Color('#1677bd'),
  sand: new Color('#f3dfa8'),
  meadow: new Color('#93c957'),
  lush: new Color('#55a84f'),
  heath: new Color('#b5b866'),
  rock: new Color('#9c948d'),
  snow: new Color('#eef3fc'),
};

export const LIGHT_INTENSITY = { sun: 1.95, sky: 1.9 };

/** Toward the sun: high, behind and to the left of a new player, so that what they see is lit. */
export const SUN_DIRECTION = new Vector3(0.58, 0.7, -0.42).normalize();

/** A colour as a constant in a shader. */
export function glsl({ r, g, b }: Color): string {
  return `vec3(${r.toFixed(4)}, ${g.toFixed(4)}, ${b.toFixed(4)})`;
}
