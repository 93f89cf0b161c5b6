import { glsl, PALETTE } from './palette.ts';

/**
 * Shader functions for water seen along `ray` from `range` metres away. The sky's dome uses them too, to carry the
 * sea on from the end of its mesh to the horizon without a seam.
 */
export const SEA_COLOUR = `
  vec3 mirrorSky(vec3 water, vec3 ray, float range) {
    float grazing = 1.0 + ray.y;
    grazing *= grazing;
    grazing *= grazing;
    float haze = range / (range + 5000.0);
    water = mix(water, ${glsl(PALETTE.midSky)}, 0.15 * grazing * grazing + 0.6 * haze);
    return mix(water, ${glsl(PALETTE.horizon)}, 0.75 * haze * haze * haze);
  }

  // 1 where level water would mirror the sun, and 0 well to either side.
  float sunPath(vec3 ray, vec3 toSun) {
    float facing = max(0.0, dot(vec3(ray.x, -ray.y, ray.z), toSun));
    facing *= facing;
    facing *= facing;
    return facing * facing * facing;
  }

  vec3 addSheen(vec3 water, float path) {
    return mix(water, ${glsl(PALETTE.halo)}, 0.3 * path * path);
  }`;
