/** Notes who has come and gone, a few seconds' worth at a time, so that a crowd at the door makes one line. */
import type { PlayerView } from '@wingyard/game';
import type { Note } from './chat-log.ts';

const QUIET_MS = 5000;
const NO_NEWS: readonly Note[] = [];

type Person = Pick<PlayerView, 'id' | 'name' | 'identity'>;

export class Comings {
  private known: ReadonlyMap<number, Person>;
  private quietUntilMs = 0;
  private stillHere = 0;

  /** Those who are here already are no news. */
  constructor(players: ReadonlyMap<number, Person>) {
    this.known = new Map(players);
  }

  news(players: ReadonlyMap<number, Person>, muted: ReadonlySet<string>, nowMs: number): readonly Note[] {
    if (nowMs < this.quietUntilMs) return NO_NEWS;
    this.stillHere = 0;
    players.forEach(this.countIfKnown);
    if (this.stillHere === players.size && this.stillHere === this.known.size) return NO_NEWS;
    const arrived = missingFrom(this.known, players);
    const left = missingFrom(players, this.known);
    this.known = new Map(players);
    this.quietUntilMs = nowMs + QUIET_MS;
    return [...noteOf('left', left, muted), ...noteOf('arrived', arrived, muted)];
  }

  private readonly countIfKnown = ({ id }: Person): void => {
    if (this.known.has(id)) this.stillHere++;
  };
}

function missingFrom(group: ReadonlyMap<number, Person>, people: ReadonlyMap<number, Person>): Person[] {
  const missing: Person[] = [];
  for (const person of people.values()) if (!group.has(person.id)) missing.push(person);
  return missing;
}

/** A name can carry a message too, so the muted go unmentioned. */
function noteOf(kind: Note['kind'], people: Person[], muted: ReadonlySet<string>): Note[] {
  const named = people.filter(({ identity }) => !muted.has(identity));
  return named[0] ? [{ kind, name: named[0].name, count: named.length }] : [];
}
