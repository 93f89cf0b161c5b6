import type { Dice } from './dice.ts';

export type Verdict = 'accepted' | 'refused';

/** One parser, or one side of a protocol, and the means to feed it. */
export interface Target {
  /** Sets up valid seeds and whatever reads them. A scene lasts a thousand inputs at most. */
  open(dice: Dice): Scene | Promise<Scene>;
  /** For a whole pipeline, which is slow: the share of the asked inputs that it gets. Default 1. */
  readonly share?: number;
  /** How much one input may allocate. Default 32 MB. */
  readonly maxAllocationBytes?: number;
}

export interface Scene {
  /** Makes one damaged input and has it read. Whatever this throws is a finding. */
  feed(dice: Dice): Verdict | Promise<Verdict>;
  /** Not called after a finding, when nothing in the scene can be trusted. */
  close?(): void | Promise<void>;
}

/** Targets by name. Each is loaded on demand, so that its memory is its own. */
export type Targets = Readonly<Record<string, () => Promise<Target>>>;

/** Runs a parser. An error that `isRefusal` does not know is thrown on. */
export async function verdictOf(read: () => unknown, isRefusal: (error: unknown) => boolean): Promise<Verdict> {
  try {
    await read();
    return 'accepted';
  } catch (error) {
    if (isRefusal(error)) return 'refused';
    throw error;
  }
}

/** For what must be true of a parser's result. */
export function insist(isTrue: boolean, fault: string): asserts isTrue {
  if (!isTrue) throw new Error(fault);
}
