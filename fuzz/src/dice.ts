import type { Random } from '@wingyard/net';
import { seededRandom } from '../../packages/net/src/testing/seeded-random.ts';

/** Every choice that a fuzzer makes, so that a seed repeats them all. */
export class Dice {
  readonly random: Random;

  /** `stream` tells apart the dice of one seed. */
  constructor(seed: number, stream = 0) {
    this.random = seededRandom(Math.floor(seededRandom(seed)() * 2 ** 32) ^ stream);
  }

  /** A whole number from 0 up to but not including `count`. */
  below(count: number): number {
    return Math.floor(this.random() * count);
  }

  between(least: number, most: number): number {
    return least + this.random() * (most - least);
  }

  chance(probability: number): boolean {
    return this.random() < probability;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)] as Item;
  }

  bytes(length: number): Uint8Array {
    return new Uint8Array(length).map(() => this.below(256));
  }
}
