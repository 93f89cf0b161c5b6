/** What a kind of room supplies to be fuzzed: a game, and players who use all of it. */
import type { Clock, Connect, Random, RoomType } from '@wingyard/net';
import type { VirtualClock } from '@wingyard/net/testing';
import type { Dice } from '../dice.ts';

export const TICK_MS = 50;

export interface Stage {
  readonly dice: Dice;
  readonly clock: VirtualClock;
  /** The side that reads damaged frames. */
  readonly side: 'host' | 'client';
  /** Makes a finding. */
  onError(error: unknown): void;
}

/** What a client joins with. */
export interface Connection {
  connect: Connect;
  clock: Clock;
  random: Random;
  retryFirstMs: number;
  retryMaxMs: number;
  onError(error: unknown): void;
}

export interface Actor {
  readonly isClosed: boolean;
  /** Plays one tick, and reads all that a page would draw. */
  act(): void;
  leave(): void;
}

export interface Play {
  readonly room: RoomType;
  readonly hasUnreliable?: boolean;
  join(connection: Connection): Actor;
  close?(): void | Promise<void>;
}

/** A request's refusal, or its loss with the connection, is no fault. */
export function ignoreOutcome(request: Promise<unknown>): void {
  request.catch(() => {});
}
