/** The true frames that one direction of a scene has carried. They are its seeds. */
import type { Dice } from '../dice.ts';

const MOST_KEPT = 16;
const LONGEST_BARE_FRAME_BYTES = 2;
const SHORTEST_TAPE = 4;
const LONGEST_TAPE = 10;

/** One connection's first frames, in order. */
export type Tape = Uint8Array[];

/** Such as a ping. There is little in one to damage, and they are a third of all frames. */
export function isBare(frame: Uint8Array): boolean {
  return frame.length <= LONGEST_BARE_FRAME_BYTES;
}

export class Recording {
  private readonly dice: Dice;
  /** By their first byte, so that rare kinds are used as often as common ones. */
  private readonly byKind = new Map<number | undefined, Uint8Array[]>();
  private readonly kinds: Uint8Array[][] = [];
  private readonly tapes: Tape[] = [];

  constructor(dice: Dice) {
    this.dice = dice;
  }

  add(frame: Uint8Array, tape: Tape): void {
    if (tape.length < LONGEST_TAPE && tape.push(frame) === SHORTEST_TAPE) this.keep(this.tapes, tape);
    if (isBare(frame)) return;
    const ofKind = this.byKind.get(frame[0]) ?? [];
    if (ofKind.length === 0) this.kinds.push(ofKind);
    this.byKind.set(frame[0], ofKind);
    this.keep(ofKind, frame);
  }

  framesOfAnyKind(): readonly Uint8Array[] {
    return this.dice.pick(this.kinds);
  }

  /** Undefined until a connection has lasted long enough. */
  anyTape(): Readonly<Tape> | undefined {
    return this.dice.pick(this.tapes);
  }

  private keep<Item>(items: Item[], item: Item): void {
    items[items.length < MOST_KEPT ? items.length : this.dice.below(MOST_KEPT)] = item;
  }
}
