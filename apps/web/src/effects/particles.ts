/** Throws sprays and lays trails, from three fixed pools. */
import { heightAt, SEA_LEVEL_M, type Terrain } from '@wingyard/game';
import { Color, Group, MathUtils, Vector3 } from 'three';
import type { Happening } from './happening.ts';
import type { Particle } from './particle-pool.ts';
import { createPools } from './particle-shapes.ts';
import { DUST, type Spray, spraysOf, TRAIL } from './sprays.ts';

const { lerp } = MathUtils;

/** A spray is left out beyond this many times its particles' size, where each would be a pixel or two. */
const SEEN_WITHIN_SIZES = 320;
const CRASH_SEEN_WITHIN_M = 600;
const CROWDED_SHARE = 0.7;
const DUST_RANGE_M = { usual: 110, crowded: 16 };
const CALM_SHARE = { count: 0.4, speed: 0.5 };
/** How large and fast a spray is at no strength. */
const WEAKEST_SHARE = 0.45;
const TRAIL_LOOK = { widthM: 0.025, lifeS: 0.9 };
const PLATE_THICKNESS = 0.3;
const RAY_SHAPE = new Vector3(0.09, 0.09, 1);
/** Steps of this angle spread evenly all round, however few have appeared so far. */
const GOLDEN_RAD = 2.4;
const RESTING_M = 0.06;
/** A prime, so that no spray falls into step with it. */
const CHANCES = 1021;

export type Source = Readonly<Pick<Happening, 'position' | 'surface' | 'strength' | 'scale' | 'paint'>>;

const STILL = new Vector3();
const paint = new Color();

export class Particles {
  readonly root = new Group();
  /** Where the camera is. */
  readonly eye = new Vector3();
  /** For reduced motion: fewer and slower, and no flash. */
  isCalm = false;
  terrain: Terrain | null = null;
  private readonly pools = createPools();
  /** Drawn once: each call of `Math.random` from here would allocate its result. */
  private readonly chances: Float32Array;
  private nextChance = 0;

  constructor(random = Math.random) {
    this.chances = Float32Array.from({ length: CHANCES }, () => random());
    this.root.add(this.pools.puff.mesh, this.pools.shard.mesh, this.pools.ring.mesh);
  }

  /** Steps and wakes are shown within this distance. It shrinks as particles run short, to leave room for a crash. */
  get dustRangeM(): number {
    const isCrowded = this.pools.puff.fullness > CROWDED_SHARE || this.pools.shard.fullness > CROWDED_SHARE;
    return isCrowded ? DUST_RANGE_M.crowded : DUST_RANGE_M.usual;
  }

  burst(happening: Readonly<Happening>): void {
    const sprays = spraysOf(happening);
    const distanceM = happening.position.distanceTo(this.eye) / happening.scale;
    if (happening.kind === 'step' && distanceM > this.dustRangeM) return;
    const isCrashInSight = happening.kind === 'crash' && distanceM < CRASH_SEEN_WITHIN_M;
    for (let index = 0; index < sprays.length; index++) {
      const spray = sprays[index] as Spray;
      if (isCrashInSight || distanceM < SEEN_WITHIN_SIZES * spray.size) this.spray(spray, happening, STILL);
    }
  }

  /** `drift` is a velocity that all of its particles start with. */
  spray(spray: Spray, source: Source, drift: Readonly<Vector3>): void {
    if (spray.isFlash && this.isCalm) return;
    const count = Math.ceil(spray.count * (this.isCalm ? CALM_SHARE.count : 1));
    const firstRad = this.between(0, 2 * Math.PI);
    for (let index = 0; index < count; index++) {
      const particle = this.pools[spray.behaviour.shape].take();
      const bearing = firstRad + GOLDEN_RAD * index;
      this.shape(particle, spray, source);
      this.launch(particle, spray, source, bearing);
      if (spray.isRay) aim(particle);
      particle.velocity.add(drift);
      particle.ageS = -(spray.afterS ?? 0) - ((spray.overS ?? 0) * index) / count;
    }
  }

  /** One straight piece of a vapour trail. */
  trail(from: Readonly<Vector3>, to: Readonly<Vector3>, width: number): void {
    const particle = this.pools.shard.take();
    const lengthM = particle.velocity.subVectors(to, from).length();
    const widthM = width * TRAIL_LOOK.widthM;
    particle.behaviour = TRAIL;
    particle.origin.lerpVectors(from, to, 0.5);
    particle.size.set(widthM, widthM, lengthM / 2);
    aim(particle);
    particle.velocity.set(0, 0, 0);
    particle.color.setScalar(1.25);
    particle.floorY = SEA_LEVEL_M;
    particle.ageS = 0;
    particle.lifeS = TRAIL_LOOK.lifeS;
  }

  advance(dt: number): void {
    this.pools.puff.advance(dt, this.eye);
    this.pools.shard.advance(dt, this.eye);
    this.pools.ring.advance(dt, this.eye);
  }

  clear(): void {
    this.pools.puff.clear();
    this.pools.shard.clear();
    this.pools.ring.clear();
  }

  private shape(particle: Particle, { behaviour, color, size, lifeS, isRay }: Spray, source: Source): void {
    particle.behaviour = behaviour;
    particle.size.setScalar(size * vigourOf(source) * this.between(0.7, 1.2));
    if (isRay) particle.size.multiply(RAY_SHAPE);
    else if (behaviour.shape === 'shard') particle.size.y *= PLATE_THICKNESS;
    particle.lifeS = lifeS * this.between(0.75, 1.15);
    particle.yaw = this.between(0, 2 * Math.PI);
    particle.pitch = behaviour.shape === 'ring' ? 0 : this.between(-0.4, 0.4);
    if (color === 'dust') particle.color.copy(DUST[source.surface]);
    else particle.color.copy(color === 'paint' ? paint.set(source.paint) : color);
  }

  private launch(particle: Particle, spray: Spray, source: Source, bearing: number): void {
    const { out = 0, up = 0, radius = 0, height = 0 } = spray;
    const { position, scale } = source;
    const pace = vigourOf(source) * (this.isCalm ? CALM_SHARE.speed : 1);
    const outM_S = out * pace * this.between(0.45, 1);
    const x = Math.sin(bearing);
    const z = Math.cos(bearing);
    particle.origin
      .set(x * radius, height, z * radius)
      .multiplyScalar(scale)
      .add(position);
    particle.velocity.set(x * outM_S, up * pace * this.between(0.3, 1), z * outM_S);

    // About where it comes down. In the sea that is the bed, so it sinks from sight.
    const landsX = position.x + particle.velocity.x / spray.behaviour.dragPerS;
    const landsZ = position.z + particle.velocity.z / spray.behaviour.dragPerS;
    const groundY = this.terrain ? heightAt(this.terrain, landsX, landsZ) : position.y;
    particle.floorY = Math.min(position.y, groundY) + RESTING_M;
  }

  private between(least: number, most: number): number {
    this.nextChance = (this.nextChance + 1) % CHANCES;
    return lerp(least, most, this.chances[this.nextChance] as number);
  }
}

/** Points a particle along its velocity. */
function aim(particle: Particle): void {
  const { x, y, z } = particle.velocity;
  particle.yaw = Math.atan2(x, z);
  particle.pitch = -Math.atan2(y, Math.sqrt(x * x + z * z));
}

function vigourOf({ strength, scale }: Source): number {
  return scale * lerp(WEAKEST_SHARE, 1, strength);
}
