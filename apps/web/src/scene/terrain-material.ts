import type { Material, Vector3 } from 'three';
import { createGroundMaterial, type GroundLight } from './ground-light.ts';
import { ALPINE_FROM_M, BEACH_TOP_M, ROCK_BELOW_UPNESS, SNOW_LINE_M } from './ground-map.ts';
import { glsl, PALETTE } from './palette.ts';
import { RECHOOSE_AFTER_M } from './terrain-geometry.ts';

const SHARED = `
  #ifdef FINE
    varying vec3 smoothNormal;
  #else
    varying vec4 soil; // Its colour, and its sunlight.
    varying vec2 limits; // How far up it must face to hold grass, and its height over the snow line.
  #endif

  float alpineShare() {
    return smoothstep(${ALPINE_FROM_M.toFixed(1)}, ${SNOW_LINE_M.toFixed(1)}, place.y);
  }

  vec3 grassOf(float warmth) {
    vec3 grass = mix(${glsl(PALETTE.lush)}, ${glsl(PALETTE.meadow)}, min(1.0, 2.0 * warmth));
    grass = mix(grass, ${glsl(PALETTE.hay)}, max(0.0, 2.0 * warmth - 1.0));
    return mix(grass, ${glsl(PALETTE.heath)}, alpineShare());
  }

  vec3 rockColor() {
    return mix(${glsl(PALETTE.sandstone)}, ${glsl(PALETTE.granite)}, saturate(0.1 + place.y / 110.0));
  }

  vec2 limitsOf(vec4 map) {
    float holds = mix(${ROCK_BELOW_UPNESS.lowland}, ${ROCK_BELOW_UPNESS.alpine}, alpineShare());
    return vec2(holds, place.y - ${SNOW_LINE_M.toFixed(1)} + 26.0 * (map.a - 0.5));
  }`;

/** A vertex's height depends only on where it is and how far off, so it is the same in any patch that holds it. */
const VERTEX_SHADER = `
  ${SHARED}
  attribute vec4 coarser;
  uniform vec3 viewer;
  void main() {
    float range = distance(vec3(position.x, 0.0, position.z), viewer);
    vec3 ends = coarser.w * vec3(1.0, 2.0, 4.0) - ${RECHOOSE_AFTER_M.toFixed(1)};
    vec3 melt = smoothstep(0.62 * ends, ends, vec3(range));
    float height = mix(mix(mix(position.y, coarser.x, melt.x), coarser.y, melt.y), coarser.z, melt.z);
    placeVertex(vec3(position.x, height, position.z));
    #ifdef FINE
      smoothNormal = normal;
    #else
      vec4 map = readGroundMap();
      soil = vec4(grassOf(map.g), map.r);
      limits = limitsOf(map);
    #endif
  }`;

const FINE_FRAGMENT_SHADER = `
  ${SHARED}
  // From 0 to 1 as the value passes 0, within about a pixel.
  float crisp(float value) {
    return saturate(0.5 + value / (fwidth(value) + 0.0001));
  }

  // From -0.5 to 0.5, for each of the ground's finest triangles. It fades before they are small enough to shimmer.
  float facetNoise() {
    vec2 grid = place.xz / CELL_M;
    vec2 within = fract(grid);
    vec2 cell = floor(grid) + step(within.y, within.x) * 0.37;
    float noise = fract(dot(cell, cell.yx * vec2(0.0731, 0.0417) + vec2(0.618, 0.755))) - 0.5;
    return noise * (1.0 - smoothstep(40.0, 220.0, vFogDepth));
  }

  void main() {
    vec3 facet = normalize(cross(dFdx(place), dFdy(place)));
    // A skirt is sheer, and would show as a dark seam. Only the one round the world's edge is meant to be seen.
    if (facet.y < 0.03 && max(abs(place.x), abs(place.z)) < 0.4999 * SHADE_MAP_M) facet = smoothNormal;
    vec4 map = readGroundMap();
    vec2 limits = limitsOf(map);
    float speckle = facetNoise();
    float bend = map.a - 0.5;

    vec3 color = grassOf(saturate(map.g + 0.16 * speckle));
    color = mix(color, ${glsl(PALETTE.buttercups)}, 0.14 * smoothstep(0.3, 0.6, map.b + 0.3 * speckle));

    float wetness = 1.0 - smoothstep(0.15, 0.21, place.y - 0.04 * sin(time * 0.9 - 1.0));
    vec3 sand = mix(${glsl(PALETTE.sand)}, ${glsl(PALETTE.wetSand)}, wetness) * (1.0 + 0.05 * speckle);
    color = mix(sand, color, crisp(place.y - ${BEACH_TOP_M.toFixed(2)} + 0.4 * bend));

    float bare = saturate(0.5 + 90.0 * (limits.x - mix(facet.y, smoothNormal.y, 0.35)));
    float layer = place.y + 5.0 * bend + 0.05 * place.x;
    float stratum = crisp(sin(0.42 * layer) + 0.8 * sin(0.17 * layer) - 0.25);
    color = mix(color, rockColor() * (1.0 - 0.15 * stratum), bare);
    color = mix(color, ${glsl(PALETTE.snow)}, crisp(limits.y + 70.0 * (facet.y - 0.8)));

    // Ground is lit as if it were steeper, or its facets would not show.
    vec3 normal = normalize(vec3(facet.x, facet.y * mix(0.55, 0.75, bare), facet.z));
    gl_FragColor = vec4(color * lightOn(normal, map.r, objectShade()), 1.0);
    #include <colorspace_fragment>
    #include <fog_fragment>
  }`;

/** The same outlines and facets, with no strata, and with all else worked out at each vertex. */
const COARSE_FRAGMENT_SHADER = `
  ${SHARED}
  void main() {
    vec3 facet = normalize(cross(dFdx(place), dFdy(place)));
    facet = facet.y < 0.03 ? vec3(0.0, 1.0, 0.0) : facet; // A skirt.
    vec3 color = place.y > ${BEACH_TOP_M.toFixed(2)} ? soil.rgb : ${glsl(PALETTE.sand)};
    color = facet.y < limits.x ? rockColor() : color;
    color = limits.y + 70.0 * (facet.y - 0.8) > 0.0 ? ${glsl(PALETTE.snow)} : color;
    gl_FragColor = vec4(color * lightOn(facet, soil.a, objectShade()), 1.0);
    #include <colorspace_fragment>
    #include <fog_fragment>
  }`;

/**
 * Lights each triangle as a facet, and colours it by its height and slope.
 * Detail is greatest around `viewer`, whose y is its height above the ground.
 */
export function createTerrainMaterial(light: GroundLight, viewer: Vector3): Material {
  return createGroundMaterial(light, {
    defines: { CELL_M: light.terrain.cellM.toFixed(3) },
    uniforms: { viewer: { value: viewer } },
    vertexShader: VERTEX_SHADER,
    fragmentShader: light.hasShadowMap ? FINE_FRAGMENT_SHADER : COARSE_FRAGMENT_SHADER,
    // From afar, depth is too coarse to tell a road from the ground under it.
    // An offset that grew with the slope would let the skirts show through as seams.
    polygonOffset: true,
    polygonOffsetFactor: 0,
    polygonOffsetUnits: 4,
  });
}
