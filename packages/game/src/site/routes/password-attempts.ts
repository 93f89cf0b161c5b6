/** Bounds the guessing of passwords. Only wrong ones count, so any number of people can give the right one. */
import { Denial } from '../denial.ts';
import { Turns } from '../turns.ts';

export const WRONG_PASSWORDS_A_MINUTE = { fromAddress: 20, forWorld: 100 };

const MINUTE_MS = 60_000;

interface Guesser {
  address: string;
  world: string;
}

interface Attempt extends Guesser {
  atMs: number;
}

export class TooManyAttempts extends Error {
  readonly waitSeconds: number;

  constructor(limit: string, waitMs: number) {
    const waitSeconds = Math.ceil(waitMs / 1000);
    super(`Too many wrong passwords: the limit is ${limit}. Try again in ${waitSeconds} s.`);
    this.waitSeconds = waitSeconds;
  }
}

export class PasswordAttempts {
  /** Those of the last minute that were wrong or are being checked, oldest first. The slow hash keeps them few. */
  private counted: Attempt[] = [];
  private readonly turns = new Turns('passwords', { atOnce: 2, waiting: 198 });
  private readonly nowMs: () => number;

  constructor(nowMs = () => performance.now()) {
    this.nowMs = nowMs;
  }

  /** An attempt counts as wrong from when its turn begins, so that those sent together gain nothing. */
  async make(guesser: Guesser, unlock: () => Promise<string>): Promise<string> {
    this.checkLimits(guesser);
    return this.turns.run(async () => {
      this.checkLimits(guesser);
      const attempt = { ...guesser, atMs: this.nowMs() };
      this.counted.push(attempt);
      let isWrong = false;
      try {
        return await unlock();
      } catch (error) {
        isWrong = error instanceof Denial && error.kind === 'locked';
        throw error;
      } finally {
        if (!isWrong) this.counted = this.counted.filter((other) => other !== attempt);
      }
    });
  }

  private checkLimits({ address, world }: Guesser): void {
    const { fromAddress, forWorld } = WRONG_PASSWORDS_A_MINUTE;
    const sinceMs = this.nowMs() - MINUTE_MS;
    this.counted = this.counted.filter(({ atMs }) => atMs > sinceMs);
    const ofAddress = this.counted.filter((attempt) => attempt.address === address).at(-fromAddress);
    const ofWorld = this.counted.filter((attempt) => attempt.world === world).at(-forWorld);
    if (ofAddress) throw new TooManyAttempts(`${fromAddress} a minute from one address`, ofAddress.atMs - sinceMs);
    if (ofWorld) throw new TooManyAttempts(`${forWorld} a minute for one world`, ofWorld.atMs - sinceMs);
  }
}
