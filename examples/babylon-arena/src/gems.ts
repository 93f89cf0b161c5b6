/** The gems of one room. Spawning and removing an entity is all it takes for every page to see it come and go. */
import type { Entity, EntityStateOf, Random, Room } from '@wingyard/net';
import type { Arena } from './game.ts';
import { ARENA_RADIUS, BUMPER_RADIUS, BUMPERS, GEM_REACH } from './move.ts';
import { add, distance, length, scale, unit, type Vector } from './vector.ts';

const GEM_COUNT = 7;
/** Spilled gems come on top of the usual count, up to this many in all. */
const MAX_GEMS = 40;
const BIG_GEM_VALUE = 3;
const BIG_GEM_SHARE = 0.15;
const FIELD_RADIUS = ARENA_RADIUS - 1.5;
const SPILL_RADIUS = 3;

export class Gems {
  private readonly all = new Set<Entity<EntityStateOf<Arena, 'gem'>>>();
  private readonly room: Room<Arena>;
  private readonly random: Random;

  constructor(room: Room<Arena>, random: Random) {
    this.room = room;
    this.random = random;
  }

  get positions(): Vector[] {
    return [...this.all].map((gem) => gem.state.position);
  }

  /** A round opens with a race for one big gem in the middle. */
  reset(): void {
    this.clear();
    this.spawn([0, 0], BIG_GEM_VALUE);
  }

  /** Tries one place for a missing gem, and passes if something is near it. */
  refill(crafts: Vector[]): void {
    if (this.all.size >= GEM_COUNT) return;
    const position = scale(this.anyDirection(), FIELD_RADIUS * Math.sqrt(this.random()));
    const obstacles = [...crafts, ...BUMPERS, ...this.positions];
    if (obstacles.some((obstacle) => distance(obstacle, position) < BUMPER_RADIUS + GEM_REACH)) return;
    this.spawn(position, this.random() < BIG_GEM_SHARE ? BIG_GEM_VALUE : 1);
  }

  spill(from: Vector, count: number): void {
    for (let index = 0; index < count && this.all.size < MAX_GEMS; index++) {
      const spot = add(from, this.anyDirection(), SPILL_RADIUS);
      this.spawn(scale(unit(spot), Math.min(length(spot), FIELD_RADIUS)), 1);
    }
  }

  /** Takes the gems within reach, and returns their worth. */
  collect(position: Vector): number {
    let value = 0;
    for (const gem of this.all) {
      if (distance(gem.state.position, position) > GEM_REACH) continue;
      value += gem.state.value;
      gem.remove();
      this.all.delete(gem);
    }
    return value;
  }

  clear(): void {
    for (const gem of this.all) gem.remove();
    this.all.clear();
  }

  private spawn(position: Vector, value: number): void {
    this.all.add(this.room.spawn('gem', { position, value }));
  }

  private anyDirection(): Vector {
    const angle = this.random() * 2 * Math.PI;
    return [Math.sin(angle), Math.cos(angle)];
  }
}
