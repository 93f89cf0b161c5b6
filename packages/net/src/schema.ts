import type { Game } from './game.ts';
import { WireError } from './wire/bits.ts';
import { type RecordField, record } from './wire/compound-fields.ts';
import type { Fields } from './wire/field.ts';
import { hashBytes } from './wire/hash.ts';

export interface Member {
  readonly name: string;
  /** What stands for the name on the wire. */
  readonly index: number;
  readonly record: RecordField;
}

/** A game's events, requests, collections or kinds of entity, found by name or by index. */
export class Members {
  readonly all: readonly Member[];
  private readonly what: string;

  constructor(what: string, entries: [string, Fields][]) {
    this.what = what;
    this.all = entries.map(([name, fields], index) => ({ name, index, record: record(fields) }));
  }

  named(name: PropertyKey): Member {
    const member = this.all.find((candidate) => candidate.name === name);
    if (!member) throw new RangeError(`The game declares no ${this.what} named "${String(name)}".`);
    return member;
  }

  at(index: number): Member {
    const member = this.all[index];
    if (!member) throw new WireError(`there is no ${this.what} number ${index}`);
    return member;
  }

  toString(): string {
    return this.all.map((member) => `${member.name}=${member.record.signature}`).join();
  }
}

/** A game's declaration, turned into codecs. */
export class Schema {
  readonly game: Game;
  readonly profile: RecordField;
  readonly input: RecordField;
  readonly state: RecordField;
  readonly entities: Members;
  readonly collections: Members;
  readonly events: Members;
  readonly asks: Members;
  readonly replies: Members;
  readonly hash: number;

  /** `roomKind` goes into the hash, so that a client of one kind of room is refused by another. */
  constructor(game: Game, roomKind?: string) {
    this.game = game;
    this.profile = record(game.profile);
    this.input = record(game.input);
    this.state = record(game.state);
    this.entities = membersOf('entity', game.entities, (kind) => kind.fields);
    this.collections = membersOf('collection', game.collections, (fields) => fields);
    this.events = membersOf('event', game.events, (fields) => fields);
    this.asks = membersOf('request', game.requests, (request) => request.ask);
    this.replies = membersOf('request', game.requests, (request) => request.reply);

    const records = [this.profile, this.input, this.state].map((part) => part.signature);
    const members = [this.entities, this.collections, this.events, this.asks, this.replies];
    this.hash = hashBytes(
      new TextEncoder().encode([...records, ...members, ...(roomKind ? [roomKind] : [])].join('\n')),
    );
  }
}

function membersOf<T>(what: string, named: Readonly<Record<string, T>>, fieldsOf: (value: T) => Fields): Members {
  return new Members(
    what,
    Object.entries(named).map(([name, value]) => [name, fieldsOf(value)]),
  );
}
