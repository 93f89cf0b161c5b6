import {
  BackSide,
  type BufferGeometry,
  Group,
  IcosahedronGeometry,
  Mesh,
  MeshLambertMaterial,
  ShaderMaterial,
  SphereGeometry,
  type Vector3,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { hash } from './noise.ts';
import { glsl, PALETTE, SUN_DIRECTION } from './palette.ts';

/** Everything that can be seen lies within this distance of the camera. */
export const SKY_RADIUS_M = 3600;
const CLOUDS = 16;
const CLOUD_DRIFT_RAD_PER_S = 0.0022;

const VERTEX_SHADER = `
  varying vec3 direction;
  void main() {
    direction = position;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`;

const FRAGMENT_SHADER = `
  uniform vec3 sunDirection;
  varying vec3 direction;
  void main() {
    vec3 ray = normalize(direction);
    float haze = 1.0 - clamp(ray.y, 0.0, 1.0);
    haze *= haze;
    vec3 color = mix(${glsl(PALETTE.zenith)}, ${glsl(PALETTE.horizon)}, haze * haze * haze);
    float sunward = dot(ray, sunDirection);
    float glow = smoothstep(0.93, 1.0, sunward);
    color = mix(color, vec3(1.0, 0.97, 0.85), max(glow * glow * glow * 0.5, smoothstep(0.9986, 0.999, sunward)));
    gl_FragColor = vec4(color, 1.0);
    #include <colorspace_fragment>
  }`;

/** The dome, the sun's disc and drifting clouds. It travels with the camera, so it is never reached. */
export class Sky {
  readonly root = new Group();
  private readonly clouds = createClouds();

  constructor() {
    const material = new ShaderMaterial({
      uniforms: { sunDirection: { value: SUN_DIRECTION } },
      vertexShader: VERTEX_SHADER,
      fragmentShader: FRAGMENT_SHADER,
      side: BackSide,
      depthWrite: false,
    });
    const dome = new Mesh(new SphereGeometry(SKY_RADIUS_M, 12, 4, 0, 2 * Math.PI, 0, Math.PI / 2), material);
    // Drawn after the ground, so that only the pixels left over are shaded.
    dome.renderOrder = 1;
    this.root.add(dome, this.clouds);
  }

  update(eye: Vector3, timeS: number): void {
    this.root.position.copy(eye);
    this.clouds.rotation.y = timeS * CLOUD_DRIFT_RAD_PER_S;
  }
}

function createClouds(): Mesh {
  const puffs = Array.from({ length: CLOUDS }, (_, cloud) => cloudPuffs(cloud)).flat();
  const material = new MeshLambertMaterial({ color: '#8d8a84', emissive: '#cfdcec', flatShading: true, fog: false });
  return new Mesh(mergeGeometries(puffs), material);
}

/** A row of lumps, biggest in the middle, on a flat base. */
function cloudPuffs(cloud: number): BufferGeometry[] {
  const bearing = ((cloud + hash(cloud, 0, 1) * 0.8) / CLOUDS) * 2 * Math.PI;
  const height = 190 + hash(cloud, 0, 2) ** 2 * 900;
  const sizeM = 55 + hash(cloud, 0, 3) * 45 + height * 0.03;
  const offsets = cloud % 2 === 0 ? [-1.9, -1, 0, 1.1, 1.9] : [-1.1, 0, 1];
  return offsets.map((offset, puff) => {
    const radius = sizeM * (1.05 - Math.abs(offset) * 0.27) * (0.85 + hash(cloud, puff, 4) * 0.3);
    const geometry = new IcosahedronGeometry(radius, 1).rotateY(hash(cloud, puff, 5) * 6).scale(1.2, 0.8, 1);
    const positions = geometry.getAttribute('position');
    for (let vertex = 0; vertex < positions.count; vertex++) {
      positions.setY(vertex, Math.max(positions.getY(vertex), -0.2 * sizeM));
    }
    return geometry.translate(offset * sizeM, height, 2100).rotateY(bearing);
  });
}
