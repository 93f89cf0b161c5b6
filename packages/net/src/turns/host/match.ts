import type { Random } from '../../clock.ts';
import { Refusal } from '../../session/close-reason.ts';
import { isThenable } from '../../thenable.ts';
import { nestedRecord } from '../../wire/compound-fields.ts';
import type { AnyValues, Field } from '../../wire/field.ts';
import type { ActionOf, TurnGame } from '../game.ts';
import type { Chance, Start, TurnMove, TurnRules } from './room-api.ts';

export type AnyRules = TurnRules<TurnGame, unknown>;

interface Deal {
  readonly seats: number;
  readonly round: number;
  readonly random: Random;
  setup(start: Start): unknown;
}

/** A state, with all that the rules say about it. */
interface Position {
  readonly state: unknown;
  readonly turn: number | null;
  readonly seatViews: readonly AnyValues[];
  readonly publicView: AnyValues;
}

/** One game, from its set-up to its end. A change is worked out in full on a copy, so a rule that throws changes nothing. */
export class Match {
  readonly seats: number;
  isAbandoned = false;
  private position: Position;
  private readonly rules: AnyRules;
  private readonly viewField: Field<AnyValues>;
  private readonly chance: Chance;
  private readonly forfeited = new Set<number>();

  constructor(game: TurnGame, rules: AnyRules, { seats, round, random, setup }: Deal) {
    this.seats = seats;
    this.rules = rules;
    this.viewField = nestedRecord(game.view);
    this.chance = { random, shuffle: (items) => shuffle(items, random) };
    this.position = this.examine('setup', setup({ ...this.chance, seats, round }));
  }

  /** Null once the game has ended. */
  get turn(): number | null {
    return this.isAbandoned ? null : this.position.turn;
  }

  copyState(): unknown {
    return structuredClone(this.position.state);
  }

  /** Whoever was not dealt into this game is a spectator of it. */
  viewFor(seat: number | null): AnyValues {
    const { seatViews, publicView } = this.position;
    return seat === null ? publicView : (seatViews[seat] ?? publicView);
  }

  act(seat: number, action: ActionOf<TurnGame>): void {
    if (seat !== this.turn) throw new Refusal('It is not your turn.');
    const draft = this.copyState();
    const objection: unknown = this.rules.validate(draft, action, seat);
    if (typeof objection === 'string') throw new Refusal(objection);
    if (objection !== null) throw new TypeError(`\`validate\` must return a reason or null, not ${String(objection)}.`);
    this.position = this.examine('reduce', this.rules.reduce(draft, action, this.moveBy(seat)));
  }

  timeOut(): void {
    if (this.turn === null) return;
    this.position = this.examine('timeout', this.rules.timeout?.(this.copyState(), this.moveBy(this.turn)));
  }

  forfeit(seat: number): void {
    this.forfeited.add(seat);
    if (!this.rules.forfeit || this.forfeited.size === this.seats) this.isAbandoned = true;
    else this.position = this.examine('forfeit', this.rules.forfeit(this.copyState(), this.moveBy(seat)));
  }

  private moveBy(seat: number): TurnMove {
    return { ...this.chance, seat };
  }

  private examine(rule: keyof AnyRules, result: unknown): Position {
    if (result === undefined || isThenable(result)) {
      throw new TypeError(`\`${rule}\` must return the new state, and cannot be async.`);
    }
    // So that the game keeps no way to change it, and what cannot be copied fails now.
    const state: unknown = structuredClone(result);
    const view = (seat: number | null) => this.viewField.round(this.rules.view(state, seat));
    return {
      state,
      turn: this.checkTurn(this.rules.whoseTurn(state)),
      seatViews: Array.from({ length: this.seats }, (_, seat) => view(seat)),
      publicView: view(null),
    };
  }

  private checkTurn(turn: number | null): number | null {
    if (turn === null) return null;
    if (!(Number.isInteger(turn) && turn >= 0 && turn < this.seats)) {
      throw new RangeError(`\`whoseTurn\` must return a seat from 0 to ${this.seats - 1} or null, not ${turn}.`);
    }
    if (this.forfeited.has(turn)) throw new RangeError(`\`whoseTurn\` named seat ${turn}, whose player has left.`);
    return turn;
  }
}

function shuffle<T>(items: readonly T[], random: Random): T[] {
  const shuffled = [...items];
  for (let last = shuffled.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [shuffled[last], shuffled[other]] = [shuffled[other] as T, shuffled[last] as T];
  }
  return shuffled;
}
