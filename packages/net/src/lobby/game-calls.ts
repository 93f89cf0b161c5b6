/**
 * Keeps a room's game code from being entered twice at once. What a callback sets off, such as the `leave` of a
 * player whom it kicks, waits until it has returned.
 */
export class GameCalls {
  private readonly deferred: (() => void)[] = [];
  private readonly settled: () => void;
  private depth = 0;

  /** `settled` is called whenever no game code is running or waiting. */
  constructor(settled: () => void) {
    this.settled = settled;
  }

  run<T>(action: () => T): T {
    this.depth++;
    try {
      return action();
    } finally {
      if (this.depth === 1) while (this.deferred.length > 0) this.deferred.shift()?.();
      if (--this.depth === 0) this.settled();
    }
  }

  /** `action` must not throw. */
  runWhenFree(action: () => void): void {
    this.run(() => this.deferred.push(action));
  }
}
