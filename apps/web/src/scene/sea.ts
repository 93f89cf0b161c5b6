import { SEA_LEVEL_M, type Terrain } from '@wingyard/game';
import {
  type BufferGeometry,
  DataTexture,
  LinearFilter,
  MathUtils,
  Mesh,
  RedFormat,
  ShaderMaterial,
  type Texture,
  UniformsLib,
  UniformsUtils,
} from 'three';
import { glsl, PALETTE } from './palette.ts';
import { createSeaGeometry } from './sea-geometry.ts';

/** The depth map spans from this far above the surface to this far below it. */
const SHORE_M = 3;
const DEEP_M = 9;

const VERTEX_SHADER = `
  #include <fog_pars_vertex>
  varying vec2 place;
  void main() {
    vec4 world = modelMatrix * vec4(position, 1.0);
    vec4 mvPosition = viewMatrix * world;
    place = world.xz;
    gl_Position = projectionMatrix * mvPosition;
    #include <fog_vertex>
  }`;

const FRAGMENT_SHADER = `
  #include <fog_pars_fragment>
  uniform sampler2D depthMap;
  uniform sampler2D noiseMap;
  uniform float mapSizeM;
  uniform float time;
  varying vec2 place;
  void main() {
    vec2 uv = place / mapSizeM;
    float depth = mix(${-SHORE_M}.0, ${DEEP_M}.0, texture2D(depthMap, uv + 0.5).r);
    depth += smoothstep(0.47, 0.5, max(abs(uv.x), abs(uv.y))) * ${DEEP_M + SHORE_M}.0;
    float swell = texture2D(noiseMap, place / 61.0 + time * vec2(0.006, 0.004)).r;
    float chop = texture2D(noiseMap, place / vec2(13.0, 19.0) - time * vec2(0.014, 0.008)).g;

    vec3 color = mix(${glsl(PALETTE.shallows)}, ${glsl(PALETTE.deeps)}, smoothstep(0.0, 7.5, depth));
    color *= 0.86 + 0.28 * swell;
    color += 0.2 * smoothstep(0.66, 0.69, 0.4 * swell + 0.6 * chop);

    float edge = depth + (chop - 0.5) * 0.3;
    float surf = smoothstep(0.9, 0.96, sin(edge * 7.0 + time * 1.1)) * (1.0 - smoothstep(0.3, 1.2, edge));
    float foam = max(1.0 - smoothstep(0.13, 0.17, edge + 0.04 * sin(time * 1.1)), surf * 0.7);
    float opacity = max(mix(0.5, 1.0, sqrt(clamp(depth / 3.5, 0.0, 1.0))), foam * 0.9);
    gl_FragColor = vec4(mix(color, vec3(1.0), foam), opacity);
    #include <colorspace_fragment>
    #include <fog_fragment>
  }`;

/** Water out to the horizon, coloured by the depth of the ground beneath it, with surf along the shore. */
export class Sea {
  readonly root: Mesh<BufferGeometry, ShaderMaterial>;
  private readonly depthMap: DataTexture;
  private readonly time = { value: 0 };

  constructor(terrain: Terrain, noiseMap: Texture) {
    this.depthMap = createDepthMap(terrain);
    const material = new ShaderMaterial({
      uniforms: {
        ...UniformsUtils.clone(UniformsLib.fog),
        depthMap: { value: this.depthMap },
        noiseMap: { value: noiseMap },
        mapSizeM: { value: terrain.samples * terrain.cellM },
        time: this.time,
      },
      vertexShader: VERTEX_SHADER,
      fragmentShader: FRAGMENT_SHADER,
      transparent: true,
      fog: true,
    });
    this.root = new Mesh(createSeaGeometry(terrain), material);
    // Before anything else that is see-through, such as a blob of shade on the beach.
    this.root.renderOrder = -1;
  }

  update(timeS: number): void {
    this.time.value = timeS;
  }

  dispose(): void {
    this.depthMap.dispose();
    this.root.geometry.dispose();
    this.root.material.dispose();
  }
}

function createDepthMap({ heights, samples }: Terrain): DataTexture {
  const toByte = (height: number) => {
    const share = MathUtils.inverseLerp(-SHORE_M, DEEP_M, SEA_LEVEL_M - height);
    return Math.round(255 * MathUtils.clamp(share, 0, 1));
  };
  const texture = new DataTexture(Uint8Array.from(heights, toByte), samples, samples, RedFormat);
  texture.minFilter = LinearFilter;
  texture.magFilter = LinearFilter;
  texture.needsUpdate = true;
  return texture;
}
