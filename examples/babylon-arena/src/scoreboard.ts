/** Names, seats and scores. They live in a collection, so every page has them, even one that joins or returns later. */
import type { Collection } from '@wingyard/net';
import type { Pilot } from './game.ts';

/** By seat, for a player who gives none. */
const DEFAULT_NAMES = ['Aqua', 'Rose', 'Lime', 'Violet'];

export class Scoreboard {
  private readonly pilots: Collection<Pilot>;

  constructor(pilots: Collection<Pilot>) {
    this.pilots = pilots;
  }

  /** Gives them the first free seat. */
  add(key: string, name: string): void {
    const taken = [...this.pilots].map(([, { seat }]) => seat);
    const seat = DEFAULT_NAMES.findIndex((_, index) => !taken.includes(index));
    this.pilots.set(key, { name: name || (DEFAULT_NAMES[seat] as string), seat, score: 0, isAway: false });
  }

  remove(key: string): void {
    this.pilots.delete(key);
  }

  get(key: string): Pilot {
    return this.pilots.get(key) as Pilot;
  }

  update(key: string, change: Partial<Pilot>): void {
    this.pilots.set(key, { ...this.get(key), ...change });
  }

  award(key: string, points: number): void {
    if (points !== 0) this.update(key, { score: this.get(key).score + points });
  }

  /** The names with the top score, or none if nobody has scored. */
  leaders(): string[] {
    const pilots = [...this.pilots].map(([, pilot]) => pilot);
    const best = Math.max(1, ...pilots.map(({ score }) => score));
    return pilots.filter(({ score }) => score === best).map(({ name }) => name);
  }
}
