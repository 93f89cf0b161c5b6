import { SEA_LEVEL_M, type Terrain } from '@wingyard/game';
import {
  type BufferGeometry,
  DataTexture,
  DataUtils,
  HalfFloatType,
  LinearFilter,
  Mesh,
  RGFormat,
  ShaderMaterial,
} from 'three';
import type { GroundLight } from './ground-light.ts';
import { glsl, PALETTE } from './palette.ts';
import { SEA_COLOUR } from './sea-colour.ts';
import { createSeaGeometry } from './sea-geometry.ts';
import { sampleAt, slopeAt } from './terrain-samples.ts';

/** Water is at its darkest from this depth. */
const DEEP_M = 12;
/** The distance to the shore is judged from the depth and the slope, which counts as at least this. */
const LEAST_SLOPE = 0.05;

const VERTEX_SHADER = `
  varying vec3 place;
  void main() {
    place = position;
    gl_Position = projectionMatrix * viewMatrix * vec4(position, 1.0);
  }`;

const FRAGMENT_SHADER = `
  #include <common>
  uniform sampler2D shoreMap;
  uniform sampler2D noiseMap;
  uniform vec3 toSun;
  uniform float time;
  varying vec3 place;
  ${SEA_COLOUR}

  // From 0 to 1 as the value passes 0, over this width.
  float past(float value, float width) {
    return saturate(0.5 + value / width);
  }

  // A rim that comes and goes, and a line of surf that runs in to meet it.
  float foamAt(float offshore, float swell, float chop) {
    float blur = fwidth(offshore) + 0.08;
    float ragged = offshore + 2.2 * (chop - 0.5);
    float rim = past(1.1 - ragged, blur);
    float wave = abs(fract(ragged / 7.0 + time * 0.143 + swell) - 0.5) * 7.0;
    float surf = past(0.55 - 0.035 * offshore + 1.6 * (swell - 0.55) - wave, blur);
    return max(rim, 0.75 * surf * saturate(3.0 - offshore / 6.0) * saturate(2.0 - blur));
  }

  void main() {
    vec3 ray = place - cameraPosition;
    float range = length(ray);
    ray /= range;
    float nearness = saturate(1.15 - range / 520.0);

    vec2 uv = place.xz / MAP_M;
    vec2 shore = textureLod(shoreMap, uv + 0.5, 0.0).rg;
    shore = mix(shore, vec2(${DEEP_M}.0, 99.0), smoothstep(0.48, 0.5, max(abs(uv.x), abs(uv.y))));
    float offshore = shore.y - 0.9 - 0.9 * sin(time * 0.9);
    float swell = texture2D(noiseMap, mat2(0.8, 0.6, -0.6, 0.8) * place.xz / 83.0 + time * vec2(0.006, 0.004)).r;
    float chop = texture2D(noiseMap, place.xz / vec2(23.0, 15.0) - time * vec2(0.011, 0.017)).g;
    float waves = 0.45 * swell + 0.55 * chop;

    vec3 color = mix(${glsl(PALETTE.shallows)}, ${glsl(PALETTE.lagoon)}, saturate(shore.x / 3.0));
    color = mix(color, ${glsl(PALETTE.deeps)}, smoothstep(2.0, ${DEEP_M}.0, shore.x));
    float path = sunPath(ray, toSun);
    float blur = fwidth(waves) + 0.004;
    color *= 1.0 + nearness * (0.07 * past(waves - 0.52, blur) - 0.035);
    #ifdef FINE
      float breeze = texture2D(noiseMap, place.xz / vec2(1900.0, 1100.0) + time * 0.0006).a - 0.5;
      color *= 1.0 + 0.4 * breeze * saturate(1.5 - range / 2000.0);
    #endif
    float glint = past(waves - 0.715 + 0.07 * path, blur) * nearness * nearness * (0.6 + 0.4 * path);
    float foam = foamAt(offshore, swell, chop);
    color = mix(addSheen(color, path), vec3(1.0), max(foam, glint));

    float opacity = max(0.58 + 0.42 * saturate(shore.x / 2.0), 0.92 * foam);
    gl_FragColor = vec4(mirrorSky(color, ray, range), opacity * past(offshore, fwidth(offshore) + 0.08));
    #include <colorspace_fragment>
  }`;

/** Water out to the horizon, coloured by the depth of the ground beneath it, with surf along the shore. */
export class Sea {
  readonly root: Mesh<BufferGeometry, ShaderMaterial>;
  private readonly shoreMap: DataTexture;

  constructor({ terrain, noiseMap, toSun, time, hasShadowMap }: GroundLight) {
    this.shoreMap = createShoreMap(terrain);
    const material = new ShaderMaterial({
      defines: { MAP_M: (terrain.samples * terrain.cellM).toFixed(3), FINE: hasShadowMap },
      uniforms: { shoreMap: { value: this.shoreMap }, noiseMap: { value: noiseMap }, toSun: { value: toSun }, time },
      vertexShader: VERTEX_SHADER,
      fragmentShader: FRAGMENT_SHADER,
      transparent: true,
    });
    this.root = new Mesh(createSeaGeometry(terrain), material);
    // Before anything else that is see-through, such as a blob of shade on the beach.
    this.root.renderOrder = -1;
  }

  dispose(): void {
    this.shoreMap.dispose();
    this.root.geometry.dispose();
    this.root.material.dispose();
  }
}

/** The depth at each sample, and about how far it is from the shore. Both are in metres, and negative on land. */
function createShoreMap(terrain: Terrain): DataTexture {
  const { samples } = terrain;
  const values = new Uint16Array(samples * samples * 2);
  for (let row = 0; row < samples; row++) {
    for (let column = 0; column < samples; column++) {
      const depthM = Math.max(-DEEP_M, Math.min(DEEP_M, SEA_LEVEL_M - sampleAt(terrain, column, row)));
      const first = 2 * (row * samples + column);
      values[first] = DataUtils.toHalfFloat(depthM);
      values[first + 1] = DataUtils.toHalfFloat(depthM / Math.max(LEAST_SLOPE, slopeAt(terrain, column, row)));
    }
  }
  const texture = new DataTexture(values, samples, samples, RGFormat, HalfFloatType);
  texture.minFilter = LinearFilter;
  texture.magFilter = LinearFilter;
  texture.needsUpdate = true;
  return texture;
}
