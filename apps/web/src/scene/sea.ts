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
  uniform float time;
  varying vec3 place;
  varying float tide; // How many metres the water has drawn back from the shore.
  void main() {
    place = position;
    tide = 0.9 + 0.9 * sin(time * 0.9);
    gl_Position = projectionMatrix * viewMatrix * vec4(position, 1.0);
  }`;

const FRAGMENT_HEADER = `
  #include <common>
  uniform sampler2D shoreMap;
  uniform sampler2D noiseMap;
  uniform vec3 toSun;
  uniform float time;
  varying vec3 place;
  varying float tide;
  ${SEA_COLOUR}

  // From 0 to 1 as the value passes 0, over this width.
  float past(float value, float width) {
    return saturate(0.5 + value / width);
  }

  // The depth, and the distance from the water's edge. Beyond the terrain, both are great.
  vec2 readShore() {
    vec2 uv = place.xz / MAP_M;
    vec2 shore = texture2D(shoreMap, uv + 0.5).rg;
    return mix(vec2(shore.x, shore.y - tide), vec2(${DEEP_M}.0, 99.0), past(max(abs(uv.x), abs(uv.y)) - 0.49, 0.02));
  }

  float readChop() {
    return texture2D(noiseMap, place.xz / vec2(23.0, 15.0) - time * vec2(0.011, 0.017)).g;
  }

  vec3 waterOf(float depth) {
    vec3 color = mix(${glsl(PALETTE.shallows)}, ${glsl(PALETTE.lagoon)}, saturate(depth / 3.0));
    return mix(color, ${glsl(PALETTE.deeps)}, smoothstep(2.0, ${DEEP_M}.0, depth));
  }`;

const FINE_FRAGMENT_SHADER = `
  ${FRAGMENT_HEADER}
  // A rim that comes and goes, and lines of surf that run in to meet it.
  float foamAt(float offshore, float blur, float swell, float chop) {
    float ragged = offshore + 2.2 * (chop - 0.5);
    float rim = past(1.1 - ragged, blur);
    float wave = abs(fract(ragged / 7.0 + time * 0.143 + swell) - 0.5) * 7.0;
    float surf = past(0.55 - 0.035 * offshore + 1.6 * (swell - 0.55) - wave, blur);
    return max(rim, 0.92 * surf * saturate(3.0 - offshore / 6.0) * saturate(2.0 - blur));
  }

  void main() {
    float range = distance(place, cameraPosition);
    vec3 ray = (place - cameraPosition) / range;
    // Ripples fade out before they can shimmer, or be seen to repeat.
    float nearness = saturate(1.15 - range / 520.0);
    vec2 shore = readShore();
    float chop = readChop();
    float swell = texture2D(noiseMap, mat2(0.8, 0.6, -0.6, 0.8) * place.xz / 83.0 + time * vec2(0.006, 0.004)).r;
    float breeze = texture2D(noiseMap, place.xz / vec2(1900.0, 1100.0) + time * 0.0006).a - 0.5;
    float waves = 0.45 * swell + 0.55 * chop;
    float waveBlur = fwidth(waves) + 0.004;
    float shoreBlur = fwidth(shore.y) + 0.08;

    vec3 color = waterOf(shore.x) * (1.0 + 0.4 * breeze * saturate(1.5 - range / 2000.0));
    color *= 1.0 + nearness * (0.07 * past(waves - 0.52, waveBlur) - 0.035);
    float path = sunPath(ray, toSun);
    float glint = past(waves - 0.715 + 0.07 * path, waveBlur) * nearness * nearness * (0.6 + 0.4 * path);
    float foam = foamAt(shore.y, shoreBlur, swell, chop);
    color = mix(addSheen(color, path), vec3(1.0), max(foam, glint));

    float opacity = max(0.58 + 0.42 * saturate(shore.x / 2.0), 0.92 * foam);
    gl_FragColor = vec4(mirrorSky(color, ray, range), opacity * past(shore.y, shoreBlur));
    #include <colorspace_fragment>
  }`;

/** With no surf or glints, and so murky that the sea bed need not be drawn. */
const COARSE_FRAGMENT_SHADER = `
  ${FRAGMENT_HEADER}
  void main() {
    float range = distance(place, cameraPosition);
    vec2 shore = readShore();
    float chop = readChop();
    vec3 color = waterOf(shore.x) * (chop > 0.6 && range < 150.0 + 400.0 * (chop - 0.6) ? 1.1 : 1.0);
    color = shore.y + 2.2 * chop < 2.2 ? vec3(1.0) : color;
    gl_FragColor = vec4(mirrorSky(color, (place - cameraPosition) / range, range), step(0.0, shore.y) * saturate(0.8 + shore.x));
    #include <colorspace_fragment>
  }`;

/** Water out to the horizon, coloured by the depth of the ground beneath it, with surf along the shore. */
export class Sea {
  readonly root: Mesh<BufferGeometry, ShaderMaterial>;
  private readonly shoreMap: DataTexture;

  constructor({ terrain, noiseMap, toSun, time, hasShadowMap }: GroundLight) {
    this.shoreMap = createShoreMap(terrain);
    const material = new ShaderMaterial({
      defines: { MAP_M: (terrain.samples * terrain.cellM).toFixed(3) },
      uniforms: { shoreMap: { value: this.shoreMap }, noiseMap: { value: noiseMap }, toSun: { value: toSun }, time },
      vertexShader: VERTEX_SHADER,
      fragmentShader: hasShadowMap ? FINE_FRAGMENT_SHADER : COARSE_FRAGMENT_SHADER,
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
