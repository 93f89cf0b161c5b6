/** The light on the ground and on what grows there: the same as on models, less the shade of hills, clouds and objects. */
import { halfExtentM, type Terrain } from '@wingyard/game';
import {
  type IUniform,
  ShaderMaterial,
  type ShaderMaterialParameters,
  type Texture,
  UniformsLib,
  UniformsUtils,
  type Vector3,
} from 'three';
import { glsl, LIGHT_INTENSITY, PALETTE, WIND_M_PER_S } from './palette.ts';

const CLOUD_SHADE_TILE_M = 2300;

export interface GroundLight {
  terrain: Terrain;
  toSun: Vector3;
  /** Without one, shaders take the cheapest way throughout. */
  hasShadowMap: boolean;
  groundMap: Texture;
  shadeMap: Texture;
  noiseMap: Texture;
  time: IUniform<number>;
}

const SHARED = `
  #include <common>
  uniform sampler2D groundMap;
  uniform vec3 toSun;
  uniform float time;
  varying vec3 place;
  #ifdef FINE
    varying float openSky;
  #else
    const float openSky = 1.0;
  #endif

  vec4 readGroundMap() {
    return textureLod(groundMap, place.xz / GROUND_MAP_M + 0.5, 0.0);
  }`;

/** `placeVertex` takes a point in the world. */
const VERTEX_HEADER = `
  ${SHARED}
  #include <fog_pars_vertex>
  #include <shadowmap_pars_vertex>
  uniform sampler2D noiseMap;

  void placeVertex(vec3 point) {
    place = point;
    vec4 mvPosition = viewMatrix * vec4(point, 1.0);
    gl_Position = projectionMatrix * mvPosition;
    #include <fog_vertex>
    #if defined(USE_SHADOWMAP) && NUM_DIR_LIGHT_SHADOWS > 0
      vDirectionalShadowCoord[0] = directionalShadowMatrix[0] * vec4(point, 1.0);
    #endif
    #ifdef FINE
      float cloud = textureLod(noiseMap, (point.xz - time * vec2(${WIND_M_PER_S})) / ${CLOUD_SHADE_TILE_M}.0, 0.0).b;
      // Models take no shade from clouds, so it lifts before the two can be compared.
      openSky = 1.0 - 0.5 * smoothstep(0.56, 0.66, cloud) * smoothstep(60.0, 260.0, length(mvPosition.xyz));
    #endif
  }`;

const skyLight = (color: typeof PALETTE.skylight) => glsl(color.clone().multiplyScalar(LIGHT_INTENSITY.sky / Math.PI));

/** `lightOn` takes the share of sunlight that hills leave, and the shade of objects that lie beyond the shadow map. */
const FRAGMENT_HEADER = `
  ${SHARED}
  #include <fog_pars_fragment>
  #include <shadowmap_pars_fragment>
  uniform sampler2D shadeMap;

  float objectShade() {
    return texture2D(shadeMap, place.xz / SHADE_MAP_M + 0.5).r;
  }

  vec3 lightOn(vec3 normal, float sun, float shade) {
    #if defined(USE_SHADOWMAP) && NUM_DIR_LIGHT_SHADOWS > 0
      DirectionalLightShadow shadow = directionalLightShadows[0];
      vec4 coord = vDirectionalShadowCoord[0];
      float near = getShadow(directionalShadowMap[0], shadow.shadowMapSize, 1.0, 0.0, shadow.shadowRadius, coord);
      sun *= max(0.0, near - shade * (1.0 - shadowMapShare(coord.xyz)));
    #else
      sun *= 1.0 - 0.75 * shade;
    #endif
    vec3 light = mix(${skyLight(PALETTE.groundlight)}, ${skyLight(PALETTE.skylight)}, 0.5 + 0.5 * normal.y);
    sun *= openSky * max(0.0, dot(normal, toSun));
    return light + sun * ${glsl(PALETTE.sunlight.clone().multiplyScalar(LIGHT_INTENSITY.sun / Math.PI))};
  }`;

type GroundShader = ShaderMaterialParameters & { vertexShader: string; fragmentShader: string };

/** A material whose shaders can call the functions above. */
export function createGroundMaterial(light: GroundLight, shader: GroundShader): ShaderMaterial {
  const { terrain, hasShadowMap } = light;
  return new ShaderMaterial({
    ...shader,
    defines: {
      ...shader.defines,
      GROUND_MAP_M: (terrain.samples * terrain.cellM).toFixed(3),
      SHADE_MAP_M: (2 * halfExtentM(terrain)).toFixed(3),
      FINE: hasShadowMap,
    },
    uniforms: {
      ...UniformsUtils.merge([UniformsLib.fog, UniformsLib.lights]),
      ...shader.uniforms,
      groundMap: { value: light.groundMap },
      shadeMap: { value: light.shadeMap },
      noiseMap: { value: light.noiseMap },
      toSun: { value: light.toSun },
      time: light.time,
    },
    vertexShader: `${VERTEX_HEADER}\n${shader.vertexShader}`,
    fragmentShader: `${FRAGMENT_HEADER}\n${shader.fragmentShader}`,
    lights: true,
    fog: true,
  });
}
