import { Color, Vector3 } from 'three';

export const PALETTE = {
  zenith: new Color('#2686dd'),
  midSky: new Color('#6cc2f4'),
  horizon: new Color('#cdebf7'),
  halo: new Color('#c8f0ff'),
  sunGlow: new Color('#fff4d8'),
  cloudShade: new Color('#c9daf0'),
  sunlight: new Color('#ffeccb'),
  skylight: new Color('#cfe0ff'),
  groundlight: new Color('#d6cbb8'),
  shallows: new Color('#72e8df'),
  lagoon: new Color('#27bccb'),
  deeps: new Color('#127cc0'),
  sand: new Color('#fff0c6'),
  wetSand: new Color('#e8d2a4'),
  lush: new Color('#66b45e'),
  meadow: new Color('#92c85e'),
  hay: new Color('#c2d36a'),
  heath: new Color('#a9b070'),
  buttercups: new Color('#d5de6c'),
  sandstone: new Color('#d3b68c'),
  granite: new Color('#9b9da6'),
  snow: new Color('#f7faff'),
};

export const LIGHT_INTENSITY = { sun: 2.4, sky: 1.85 };

/** Toward the sun: behind and to the left of a new player, so that each house that they see has a lit and a dim side. */
export const SUN_DIRECTION = new Vector3(0.7, 0.6, -0.39).normalize();

/** Clouds and their shade drift by this many metres a second, in X and Z. */
export const WIND_M_PER_S = [-3.5, 1.5] as const;

/** A colour as a constant in a shader. */
export function glsl({ r, g, b }: Color): string {
  return `vec3(${r.toFixed(4)}, ${g.toFixed(4)}, ${b.toFixed(4)})`;
}
