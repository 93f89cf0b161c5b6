import { type Material, MeshBasicMaterial, MeshLambertMaterial, type Texture } from 'three';
import { glsl, LIGHT_INTENSITY, PALETTE, SUN_DIRECTION } from './palette.ts';

/** Where one kind of ground gives way to the next. Ground cover follows the same lines. */
export const BEACH_TOP_M = 1.7;
export const SNOW_LINE_M = 135;
/** Ground whose normal points up by less than this is bare rock. */
export const ROCK_BELOW_UPNESS = 0.8;

const DECLARATIONS = `
  uniform sampler2D noiseMap;
  varying vec4 ground; // The point's x, y and z, and how far up it faces.
  #ifdef COARSE
    varying vec4 broad;
    varying vec3 light;
  #endif`;

const BROAD_NOISE = 'texture2D(noiseMap, ground.xz / 230.0)';

const VERTEX = `
  #include <begin_vertex>
  ground = vec4(position, normal.y);
  #ifdef COARSE
    broad = ${BROAD_NOISE};
    light = ${LIGHT_INTENSITY.sky.toFixed(2)} * mix(${glsl(PALETTE.groundlight)}, ${glsl(PALETTE.skylight)}, 0.5 + 0.5 * normal.y);
    light += ${LIGHT_INTENSITY.sun.toFixed(2)} * ${glsl(PALETTE.sunlight)} * max(0.0, dot(normal, vec3(${SUN_DIRECTION.toArray()})));
    light *= RECIPROCAL_PI;
  #endif`;

const COLOURING = `
  #ifndef COARSE
    vec4 broad = ${BROAD_NOISE};
  #endif
  vec4 fine = texture2D(noiseMap, mat2(0.8, 0.6, -0.6, 0.8) * ground.xz / 15.0);
  float height = ground.y;
  float mottle = 0.93 + 0.07 * smoothstep(0.42, 0.44, fine.r) + 0.07 * smoothstep(0.59, 0.61, fine.r);

  vec3 color = mix(${glsl(PALETTE.meadow)}, ${glsl(PALETTE.lush)}, smoothstep(0.36, 0.66, broad.r));
  color = mix(color, ${glsl(PALETTE.heath)}, smoothstep(45.0, 115.0, height + (broad.g - 0.5) * 70.0));

  vec3 sand = ${glsl(PALETTE.sand)} * clamp(0.7 + 0.7 * height, 0.76, 0.98);
  color = mix(sand, color, saturate(12.0 * (height - ${BEACH_TOP_M.toFixed(2)} + (fine.a - 0.5) * 0.7)));

  float footing = ground.w - ${ROCK_BELOW_UPNESS.toFixed(2)} + (fine.a - 0.5) * 0.06 + (broad.b - 0.5) * 0.08;
  color = mix(${glsl(PALETTE.rock)} * (0.7 + 0.35 * broad.a + 0.15 * fine.g), color, saturate(60.0 * footing));

  float snow = height - ${SNOW_LINE_M.toFixed(2)} + (broad.a - 0.5) * 40.0 + footing * 50.0 + (fine.b - 0.5) * 5.0;
  diffuseColor.rgb = mottle * mix(color, ${glsl(PALETTE.snow)}, saturate(2.0 * snow));
  #ifdef COARSE
    diffuseColor.rgb *= light;
  #endif`;

/** Lights each triangle as a facet, except the skirts, whose steep faces would show as dark seams. */
const FACETING = `
  #include <normal_fragment_begin>
  vec3 facet = normalize(cross(dFdx(vViewPosition), dFdy(vViewPosition)));
  if (dot(facet, normal) > 0.8) normal = facet;`;

/**
 * Colours each pixel by its height and slope, so that beaches and cliffs keep their outline at any level of detail.
 * The coarse kind works out its light at each vertex instead of each pixel, and takes no shadows.
 */
export function createTerrainMaterial(noiseMap: Texture, isCoarse: boolean): Material {
  const material = isCoarse ? new MeshBasicMaterial() : new MeshLambertMaterial();
  const header = `${isCoarse ? '#define COARSE' : ''}${DECLARATIONS}\n`;
  material.onBeforeCompile = (shader) => {
    shader.uniforms.noiseMap = { value: noiseMap };
    shader.vertexShader = header + shader.vertexShader.replace('#include <begin_vertex>', VERTEX);
    shader.fragmentShader =
      header +
      shader.fragmentShader
        .replace('#include <color_fragment>', COLOURING)
        .replace('#include <normal_fragment_begin>', FACETING);
  };
  return material;
}
