/** Heaps of cloud that drift over the world, low enough to fly among. */
import {
  type BufferGeometry,
  Color,
  Float32BufferAttribute,
  IcosahedronGeometry,
  MathUtils,
  Mesh,
  ShaderMaterial,
  Vector2,
  Vector3,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { hash } from './noise.ts';
import { glsl, PALETTE, WIND_M_PER_S } from './palette.ts';

/** The clouds fill a square this wide around the eye. One that leaves it comes back on the other side. */
const FIELD_M = 5600;
const CLOUDS_ACROSS = 6;
const BASE_HEIGHT_M = { lowest: 230, highest: 620 };
const SIZE_M = { least: 42, most: 105 };
const WHITE = new Color('#ffffff');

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

const VERTEX_SHADER = `
  attribute vec2 home;
  attribute vec4 puff; // Its middle, from the cloud's, and its radius.
  uniform vec3 eye;
  uniform vec2 drift;
  varying vec3 tint;
  const float FIELD = ${FIELD_M.toFixed(1)};
  void main() {
    vec2 away = mod(home + drift - eye.xz + 0.5 * FIELD, FIELD) - 0.5 * FIELD;
    float farness = length(away) / (0.5 * FIELD);
    float size = 1.0 - smoothstep(0.85, 1.0, farness);
    vec3 middle = vec3(eye.x + away.x, puff.y, eye.z + away.y) + vec3(puff.x, 0.0, puff.z) * size;
    // A puff draws back from a plane, which would otherwise see it vanish on going in.
    size *= min(1.0, distance(middle, eye) / (1.7 * puff.w));
    tint = mix(color, ${glsl(PALETTE.horizon)}, 0.5 * farness * farness);
    gl_Position = projectionMatrix * viewMatrix * vec4(middle + position * size, 1.0);
  }`;

const FRAGMENT_SHADER = `
  varying vec3 tint;
  void main() {
    gl_FragColor = vec4(tint, 1.0);
    #include <colorspace_fragment>
  }`;

export class Clouds {
  readonly root: Mesh<BufferGeometry, ShaderMaterial>;
  private readonly eye = new Vector3();
  private readonly drift = new Vector2();

  constructor(toSun: Vector3) {
    const puffs = Array.from({ length: CLOUDS_ACROSS ** 2 }, (_, cloud) => createPuffs(cloud, toSun)).flat();
    const material = new ShaderMaterial({
      uniforms: { eye: { value: this.eye }, drift: { value: this.drift } },
      vertexShader: VERTEX_SHADER,
      fragmentShader: FRAGMENT_SHADER,
      vertexColors: true,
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

function createPuffs(cloud: number, toSun: Vector3): BufferGeometry[] {
  const random = (salt: number) => hash(cloud, 7, salt);
  const squares = [(cloud % CLOUDS_ACROSS) + 0.8 * random(0), Math.floor(cloud / CLOUDS_ACROSS) + 0.8 * random(1)];
  const home = squares.map((square) => (square * FIELD_M) / CLOUDS_ACROSS);
  const baseM = MathUtils.lerp(BASE_HEIGHT_M.lowest, BASE_HEIGHT_M.highest, random(2) ** 1.5);
  const sizeM = MathUtils.lerp(SIZE_M.least, SIZE_M.most, 0.5 * (random(2) + random(3)));
  const heap = HEAPS[Math.floor(random(4) * HEAPS.length)] ?? [];

  return heap.map(([along, across, up, radius], index) => {
    const middle = new Vector3(along, up, across).multiplyScalar(sizeM);
    middle.applyAxisAngle(new Vector3(0, 1, 0), random(5) * 2 * Math.PI);
    const geometry = new IcosahedronGeometry(radius * sizeM, radius < SMALL_PUFF ? 0 : 1);
    geometry.rotateX(random(10 + index) * 6).scale(1.25, 0.72, 1.25);
    flattenBelow(geometry, -middle.y - 0.12 * sizeM);
    paintLight(geometry, toSun);
    setEverywhere(geometry, 'home', home);
    setEverywhere(geometry, 'puff', [middle.x, baseM + middle.y, middle.z, radius * sizeM]);
    return geometry.deleteAttribute('uv').deleteAttribute('normal');
  });
}

function flattenBelow(geometry: BufferGeometry, floor: number): void {
  const positions = geometry.getAttribute('position');
  for (let vertex = 0; vertex < positions.count; vertex++) {
    positions.setY(vertex, Math.max(positions.getY(vertex), floor));
  }
}

/** Light passes through a cloud, so it wraps well round into the shade. */
function paintLight(geometry: BufferGeometry, toSun: Vector3): void {
  geometry.computeVertexNormals();
  const normals = geometry.getAttribute('normal');
  const colors = new Float32BufferAttribute(normals.count * 3, 3);
  const normal = new Vector3();
  const color = new Color();
  for (let vertex = 0; vertex < normals.count; vertex++) {
    const light = MathUtils.smoothstep(normal.fromBufferAttribute(normals, vertex).dot(toSun), -1, 0.55);
    color.lerpColors(PALETTE.cloudShade, WHITE, light).toArray(colors.array, vertex * 3);
  }
  geometry.setAttribute('color', colors);
}

function setEverywhere(geometry: BufferGeometry, name: string, value: number[]): void {
  const values = Array.from({ length: geometry.getAttribute('position').count }, () => value).flat();
  geometry.setAttribute(name, new Float32BufferAttribute(values, value.length));
}
