import { BackSide, Group, Mesh, ShaderMaterial, SphereGeometry, type Vector3 } from 'three';
import { glsl, PALETTE, SUN_DIRECTION } from './palette.ts';
import { SEA_COLOUR } from './sea-colour.ts';
import { Clouds } from './sky-clouds.ts';

/** Everything that can be seen lies within this distance of the camera. */
export const SKY_RADIUS_M = 3600;
/** The dome reaches at least this far below the horizon, and further the higher the eye. */
const DOME_DIP_M = 20;

const VERTEX_SHADER = `
  varying vec3 direction;
  void main() {
    direction = position;
    direction.y = max(position.y, -1.2 * cameraPosition.y - ${DOME_DIP_M.toFixed(1)});
    gl_Position = projectionMatrix * viewMatrix * vec4(cameraPosition + direction, 1.0);
  }`;

const FRAGMENT_SHADER = `
  uniform vec3 toSun;
  varying vec3 direction;
  ${SEA_COLOUR}

  vec3 air(vec3 ray) {
    float low = 1.0 - ray.y;
    float lower = low * low * low;
    float lowest = lower * lower;
    vec3 color = mix(${glsl(PALETTE.zenith)}, ${glsl(PALETTE.midSky)}, lower);
    color = mix(color, ${glsl(PALETTE.horizon)}, lowest * lowest);
    float away = 1.0 - dot(ray, toSun);
    // A warm glow straight over blue would turn it mauve.
    color = mix(color, ${glsl(PALETTE.halo)}, 0.016 / (away + 0.02));
    color = mix(color, ${glsl(PALETTE.sunGlow)}, min(1.0, 0.0015 / (away + 0.001)));
    return mix(color, vec3(1.0, 1.0, 0.96), 1.0 - smoothstep(0.0009, 0.0011, away));
  }

  vec3 farSea(vec3 ray) {
    vec3 water = addSheen(${glsl(PALETTE.deeps)}, sunPath(ray, toSun));
    return mirrorSky(water, ray, max(1.0, cameraPosition.y) / -ray.y);
  }

  void main() {
    vec3 ray = normalize(direction);
    gl_FragColor = vec4(ray.y < -0.0001 ? farSea(ray) : air(ray), 1.0);
    #include <colorspace_fragment>
  }`;

/** The dome with the sun on it, which travels with the camera, and clouds, which do not. */
export class Sky {
  readonly root = new Group();
  private readonly dome: Mesh<SphereGeometry, ShaderMaterial>;
  private readonly clouds: Clouds;

  constructor(toSun = SUN_DIRECTION) {
    const material = new ShaderMaterial({
      uniforms: { toSun: { value: toSun } },
      vertexShader: VERTEX_SHADER,
      fragmentShader: FRAGMENT_SHADER,
      side: BackSide,
      depthWrite: false,
    });
    this.dome = new Mesh(new SphereGeometry(SKY_RADIUS_M, 12, 4, 0, 2 * Math.PI, 0, 0.66 * Math.PI), material);
    // Drawn after the ground, so that only the pixels left over are shaded.
    this.dome.renderOrder = 1;
    this.dome.frustumCulled = false;
    this.clouds = new Clouds(toSun);
    this.root.add(this.dome, this.clouds.root);
  }

  update(eye: Vector3, timeS: number): void {
    this.clouds.update(eye, timeS);
  }

  dispose(): void {
    this.root.removeFromParent();
    this.dome.geometry.dispose();
    this.dome.material.dispose();
    this.clouds.dispose();
  }
}
