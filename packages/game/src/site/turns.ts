import { Denial } from './denial.ts';

export interface TurnLimits {
  atOnce: number;
  waiting: number;
}

/** Bounds work that takes much memory. Those past `atOnce` wait in order, and those past `waiting` are refused. */
export class Turns {
  private readonly what: string;
  private readonly limits: TurnLimits;
  private readonly line: (() => void)[] = [];
  private taken = 0;

  /** `what` is a plural, such as "uploads". */
  constructor(what: string, limits: TurnLimits) {
    this.what = what;
    this.limits = limits;
  }

  async run<Result>(task: () => Promise<Result>): Promise<Result> {
    await this.take();
    try {
      return await task();
    } finally {
      this.giveBack();
    }
  }

  protected async take(): Promise<void> {
    const { atOnce, waiting } = this.limits;
    if (this.taken < atOnce) this.taken++;
    else if (this.line.length < waiting) await new Promise<void>((resolve) => this.line.push(resolve));
    else
      throw new Denial('busy', `The server takes ${atOnce + waiting} ${this.what} at a time. Try again in a moment.`);
  }

  protected giveBack(): void {
    const next = this.line.shift();
    if (next) next();
    else this.taken--;
  }
}
