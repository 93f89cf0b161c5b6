import type { Terrain } from '@wingyard/game';

/** Keeps what is slow to work out for as long as its terrain lives, so that a change of quality does not stall. */
export class TerrainMemo<Key, Value> {
  private readonly values = new WeakMap<Terrain, Map<Key, Value>>();
  private readonly make: (terrain: Terrain, key: Key) => Value;

  constructor(make: (terrain: Terrain, key: Key) => Value) {
    this.make = make;
  }

  get(terrain: Terrain, key: Key): Value {
    const known = this.values.get(terrain) ?? new Map<Key, Value>();
    const value = known.get(key) ?? this.make(terrain, key);
    this.values.set(terrain, known.set(key, value));
    return value;
  }
}
