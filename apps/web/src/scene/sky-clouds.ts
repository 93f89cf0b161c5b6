/** Heaps of cloud that drift over the world, low enough to fly among. */
import {
  type BufferGeometry,
  Float32BufferAttribute,
  IcosahedronGeometry,
  MathUtils,
  Mesh,
  ShaderMaterial,
  Vector2,
  Vector3,
} from 'three';
import { mergeGeometries, mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js';
import { hash } from './noise.ts';
import { glsl, PALETTE, WIND_M_PER_S } from './palette.ts';

/** The clouds fill a square this wide around the eye. One that leaves it comes back on the other side. */
const FIELD_M = 5600;
const CLOUDS_ACROSS = 6;
const BASE_HEIGHT_M = { lowest: 230, highest: 620 };
const SIZE_M = { least: 42, most: 105 };

/** Each puff is `[along, across, up, radius]`, in cloud sizes. Small ones have fewer faces. */
const HEAPS = [
  [
    [0, 0, 0.3, 0.95],
    [-1.15, 0.45, 0.08, 0.66],
    [1.1, -0.5, 0.08, 0.62],
    [1.95, -0.6, 0, 0.4],
    [0.55, 1.1, 0, 0.48],
    [-0.5, -1.1, 0, 0.46],
  ],
  [
    [0.3, 0, 0.2, 0.78],
    [-0.75, -0.4, 0.05, 0.56],
    [-1.5, -0.6, 0, 0.36],
    [1.2, 0.55, 0, 0.45],
    [-0.2, 0.95, 0, 0.38],
  ],
] as const;
const SMALL_PUFF = 0.5;
const ROUGH_BALL = createBall(0);
const BALL = createBall(1);

const VERTEX_SHADER = `
  attribute vec3 home;
  attribute vec4 puff; // Its middle, from the cloud's, and its radius.
  uniform vec3 eye;
  uniform vec2 drift;
  varying vec3 place;
  varying float haze;
  const float FIELD = ${FIELD_M.toFixed(1)};
  void main() {
    vec2 away = mod(home.xz + drift - eye.xz + 0.5 * FIELD, FIELD) - 0.5 * FIELD;
    float farness = length(away) / (0.5 * FIELD);
    float size = 1.0 - smoothstep(0.85, 1.0, farness);
    vec3 middle = vec3(eye.x + away.x, home.y, eye.z + away.y) + puff.xyz * size;
    // A puff draws back from a plane, which would otherwise see it vanish on going in.
    size *= min(1.0, distance(middle, eye) / (1.7 * puff.w));
    haze = 0.5 * farness * farness;
    place = position;
    gl_Position = projectionMatrix * viewMatrix * vec4(middle + position * size, 1.0);
  }`;

const FRAGMENT_SHADER = `
  uniform vec3 toSun;
  varying vec3 place;
  varying float haze;
  void main() {
    vec3 facet = normalize(cross(dFdx(place), dFdy(place)));
    // Light passes through a cloud, so it wraps well round into the shade.
    vec3 color = mix(${glsl(PALETTE.cloudShade)}, vec3(1.0), smoothstep(-1.0, 0.55, dot(facet, toSun)));
    gl_FragColor = vec4(mix(color, ${glsl(PALETTE.horizon)}, haze), 1.0);
    #include <colorspace_fragment>
  }`;

export class Clouds {
  readonly root: Mesh<BufferGeometry, ShaderMaterial>;
  private readonly eye = new Vector3();
  private readonly drift = new Vector2();

  constructor(toSun: Vector3) {
    const puffs = Array.from({ length: CLOUDS_ACROSS ** 2 }, (_, cloud) => createPuffs(cloud)).flat();
    const material = new ShaderMaterial({
      uniforms: { eye: { value: this.eye }, drift: { value: this.drift }, toSun: { value: toSun } },
      vertexShader: VERTEX_SHADER,
      fragmentShader: FRAGMENT_SHADER,
    });
    this.root = new Mesh(mergeGeometries(puffs), material);
    this.root.frustumCulled = false;
  }

  update(eye: Vector3, timeS: number): void {
    this.eye.copy(eye);
    this.drift.fromArray(WIND_M_PER_S).multiplyScalar(timeS);
  }

  dispose(): void {
    this.root.geometry.dispose();
    this.root.material.dispose();
  }
}

function createBall(detail: number): BufferGeometry {
  return mergeVertices(new IcosahedronGeometry(1, detail).deleteAttribute('uv').deleteAttribute('normal'));
}

function createPuffs(cloud: number): BufferGeometry[] {
  const random = (salt: number) => hash(cloud, 7, salt);
  const x = (((cloud % CLOUDS_ACROSS) + 0.8 * random(0)) * FIELD_M) / CLOUDS_ACROSS;
  const z = ((Math.floor(cloud / CLOUDS_ACROSS) + 0.8 * random(1)) * FIELD_M) / CLOUDS_ACROSS;
  const baseM = MathUtils.lerp(BASE_HEIGHT_M.lowest, BASE_HEIGHT_M.highest, random(2) ** 1.5);
  const sizeM = MathUtils.lerp(SIZE_M.least, SIZE_M.most, 0.5 * (random(2) + random(3)));
  const heap = HEAPS[Math.floor(random(4) * HEAPS.length)] ?? [];

  return heap.map(([along, across, up, radius], index) => {
    const middle = new Vector3(along, up, across).multiplyScalar(sizeM);
    middle.applyAxisAngle(new Vector3(0, 1, 0), random(5) * 2 * Math.PI);
    const geometry = (radius < SMALL_PUFF ? ROUGH_BALL : BALL).clone();
    const radiusM = radius * sizeM;
    geometry.rotateX(random(10 + index) * 6).scale(1.25 * radiusM, 0.72 * radiusM, 1.25 * radiusM);
    flattenBelow(geometry, -middle.y - 0.12 * sizeM);
    setEverywhere(geometry, 'home', [x, baseM, z]);
    setEverywhere(geometry, 'puff', [middle.x, middle.y, middle.z, radiusM]);
    return geometry;
  });
}

function flattenBelow(geometry: BufferGeometry, floor: number): void {
  const positions = geometry.getAttribute('position');
  for (let vertex = 0; vertex < positions.count; vertex++) {
    positions.setY(vertex, Math.max(positions.getY(vertex), floor));
  }
}

function setEverywhere(geometry: BufferGeometry, name: string, value: number[]): void {
  const values = Array.from({ length: geometry.getAttribute('position').count }, () => value).flat();
  geometry.setAttribute(name, new Float32BufferAttribute(values, value.length));
}
