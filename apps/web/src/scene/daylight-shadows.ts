/** Three.js ends shadows in a hard line at the edge of the map, and dithers their rims. These fade and keep still. */
import { ShaderChunk } from 'three';

const FADING_SHADOWS = `
  #if defined(USE_SHADOWMAP) && defined(SHADOWMAP_TYPE_PCF)
    // 1 well inside the shadow map, and 0 at its edge.
    float shadowMapShare(vec3 place) {
      vec3 outward = abs(2.0 * place - 1.0);
      return 1.0 - smoothstep(0.7, 0.98, max(outward.x, max(outward.y, outward.z)));
    }

    float getFadingShadow(sampler2DShadow map, vec2 size, float intensity, float bias, float radius, vec4 coord) {
      float share = shadowMapShare(coord.xyz);
      if (share <= 0.0) return 1.0;
      vec3 place = vec3(coord.xy, coord.z + bias);
      vec3 tap = vec3(vec2(0.9, 0.35) * radius / size, 0.0);
      vec3 turned = vec3(-tap.y, tap.x, 0.0);
      float light = textureLod(map, place + tap, 0.0) + textureLod(map, place - tap, 0.0);
      light += textureLod(map, place + turned, 0.0) + textureLod(map, place - turned, 0.0);
      return mix(1.0, 0.25 * light, share * intensity);
    }
    #define getShadow getFadingShadow
  #endif`;

/** Applies to every material that is compiled afterwards. */
export function useFadingShadows(): void {
  if (!ShaderChunk.shadowmap_pars_fragment.endsWith(FADING_SHADOWS))
    ShaderChunk.shadowmap_pars_fragment += FADING_SHADOWS;
}
