/** A fixed number of particles of one shape, drawn in one call, or in none while there are none. */
import {
  type BufferGeometry,
  Color,
  DynamicDrawUsage,
  InstancedBufferAttribute,
  InstancedMesh,
  type Material,
  MathUtils,
  Object3D,
  Vector3,
} from 'three';

const { smoothstep } = MathUtils;

/** Anything nearer the camera than this shrinks, so that driving through dust never blinds. */
const CLEAR_VIEW_M = { within: 1.2, until: 5 };

/** How a kind of particle behaves through its life. */
export interface Behaviour {
  readonly shape: 'puff' | 'shard' | 'ring';
  /** The shares of its life by which it is full size, and from which it fades. */
  readonly grownAt: number;
  readonly fadesFrom: number;
  /** Downward, in metres a second squared. Smoke's is negative. */
  readonly gravity: number;
  readonly dragPerS: number;
  readonly tumbleRadPerS?: number;
  /** It only thins out, so that a trail's pieces stay joined. */
  readonly keepsLength?: boolean;
  /** The colour that it ends as. */
  readonly turns?: Color;
}

export class Particle {
  behaviour!: Behaviour;
  readonly origin = new Vector3();
  readonly velocity = new Vector3();
  /** Half its width, half its height and half its length, in metres. */
  readonly size = new Vector3();
  readonly color = new Color();
  yaw = 0;
  pitch = 0;
  /** It falls no lower. */
  floorY = 0;
  /** Negative until it appears. */
  ageS = 0;
  lifeS = 1;
}

const pose = new Object3D();
pose.rotation.order = 'YXZ';
const color = new Color();

export class ParticlePool {
  readonly mesh: InstancedMesh;
  private readonly colors: InstancedBufferAttribute;
  /** The first `live` are in use. */
  private readonly particles: Particle[];
  private live = 0;
  private evicted = 0;

  constructor(geometry: BufferGeometry, material: Material, capacity: number) {
    this.particles = Array.from({ length: capacity }, () => new Particle());
    this.colors = new InstancedBufferAttribute(new Float32Array(3 * capacity), 3).setUsage(DynamicDrawUsage);
    this.mesh = new InstancedMesh(geometry, material, capacity);
    this.mesh.instanceColor = this.colors;
    this.mesh.instanceMatrix.setUsage(DynamicDrawUsage);
    this.mesh.frustumCulled = false;
    this.clear();
  }

  get fullness(): number {
    return this.live / this.particles.length;
  }

  /** Gives a particle whose every field must be set. A full pool takes one that is in use. */
  take(): Particle {
    const { particles } = this;
    if (this.live < particles.length) return particles[this.live++] as Particle;
    this.evicted = (this.evicted + 1) % particles.length;
    return particles[this.evicted] as Particle;
  }

  advance(dt: number, eye: Readonly<Vector3>): void {
    const { particles, mesh } = this;
    let index = 0;
    while (index < this.live) {
      const particle = particles[index] as Particle;
      particle.ageS += dt;
      if (particle.ageS < particle.lifeS) {
        this.draw(particle, index++, eye);
      } else {
        particles[index] = particles[--this.live] as Particle;
        particles[this.live] = particle;
      }
    }
    mesh.count = this.live;
    mesh.visible = this.live > 0;
    mesh.instanceMatrix.needsUpdate = mesh.visible;
    this.colors.needsUpdate = mesh.visible;
  }

  clear(): void {
    this.live = 0;
    this.mesh.count = 0;
    this.mesh.visible = false;
  }

  /** All follows from its age, so the frame rate changes nothing. */
  private draw(particle: Particle, index: number, eye: Readonly<Vector3>): void {
    const { shape, grownAt, fadesFrom, gravity, dragPerS, tumbleRadPerS = 0, turns } = particle.behaviour;
    const ageS = Math.max(0, particle.ageS);
    const lived = ageS / particle.lifeS;
    const coastS = (1 - Math.exp(-dragPerS * ageS)) / dragPerS;
    const { position, scale } = pose;
    position.copy(particle.origin).addScaledVector(particle.velocity, coastS);
    position.y = Math.max(particle.floorY, position.y - (gravity * (ageS - coastS)) / dragPerS);
    pose.rotation.set(particle.pitch + tumbleRadPerS * coastS, particle.yaw + 0.6 * tumbleRadPerS * coastS, 0);

    const grown = 1 - (1 - Math.min(1, lived / grownAt)) ** 3;
    const left = 1 - smoothstep(lived, fadesFrom, 1);
    color.copy(particle.color);
    if (turns) color.lerp(turns, smoothstep(lived, 0.1, 0.75));
    if (shape === 'ring') {
      // Rings add their light to what is behind them, so black is clear. One that would pass the camera fades.
      color.multiplyScalar(left * smoothstep(position.distanceTo(eye), particle.size.x, 2 * particle.size.x));
      scale.copy(particle.size).multiplyScalar(grown);
    } else {
      const gapM = position.distanceTo(eye) - particle.size.x;
      const share = grown * left * smoothstep(gapM, CLEAR_VIEW_M.within, CLEAR_VIEW_M.until);
      scale.copy(particle.size).multiplyScalar(share);
      if (particle.behaviour.keepsLength) scale.z = particle.size.z;
    }
    pose.updateMatrix();
    this.mesh.setMatrixAt(index, pose.matrix);
    this.mesh.setColorAt(index, color);
  }
}
