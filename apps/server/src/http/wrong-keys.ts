/** Slows down guessing. Only a key that has already failed is held up, so a right one is never locked out. */
import { setTimeout as sleep } from 'node:timers/promises';
import { Denial, hashKey } from '@wingyard/game';
import type { MiddlewareHandler } from 'hono';
import { sendError } from './errors.ts';
import { type AppEnv, addressOf, callerOf } from './resource.ts';

export const WRONG_KEY_LIMITS = { perMinute: 30, holdMs: 1000, addresses: 10_000 };

const MINUTE_MS = 60_000;

/** Counts different keys, because a page that keeps sending one revoked key is not guessing. */
export class WrongKeys {
  private readonly byAddress = new Map<string, Set<string>>();
  private startedAtMs = Number.NEGATIVE_INFINITY;

  /** True once this address is over the limit for the minute. */
  note(address: string, key: string, nowMs: number): boolean {
    if (nowMs - this.startedAtMs >= MINUTE_MS) {
      this.byAddress.clear();
      this.startedAtMs = nowMs;
    }
    const keys = this.byAddress.get(address) ?? new Set();
    if (keys.size === 0 && this.byAddress.size >= WRONG_KEY_LIMITS.addresses) return true;
    if (keys.size <= WRONG_KEY_LIMITS.perMinute) this.byAddress.set(address, keys.add(hashKey(key)));
    return keys.size > WRONG_KEY_LIMITS.perMinute;
  }
}

export function slowDownGuessing(): MiddlewareHandler<AppEnv> {
  const wrongKeys = new WrongKeys();
  return async (c, next) => {
    const address = addressOf(c);
    await next();
    const { key } = callerOf(c);
    const kind = c.error instanceof Denial ? c.error.kind : undefined;
    // Where everyone builds, a wrong key is `forbidden` as a builder's is.
    const hasFailed = kind === 'unknown-key' || kind === 'forbidden' || kind === 'locked' || c.get('keyMayBeWrong');
    if (!key || !hasFailed || !wrongKeys.note(address, key, performance.now())) return;
    await sleep(WRONG_KEY_LIMITS.holdMs);
    if (kind !== 'unknown-key') return;
    c.header('Retry-After', String(MINUTE_MS / 1000));
    const message = `That key is wrong, and this address has tried over ${WRONG_KEY_LIMITS.perMinute} in a minute.`;
    c.res = await sendError(c, 429, message);
  };
}
