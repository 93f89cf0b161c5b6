/** Makes a good link behave like a named bad one, the same way for the same seed. */
import { type Clock, type Random, systemClock } from '../clock.ts';
import { seededRandom } from '../testing/seeded-random.ts';
import type { Connect, Link, LinkListener } from './link.ts';

export interface LinkConditions {
  readonly roundTripMs: number;
  /** The round trip varies by up to this much either way. */
  readonly jitterMs: number;
  /** This share of messages is late by `lateMs`, or lost on an unreliable link. */
  readonly lateShare?: number;
  readonly lateMs?: number;
  /** Nothing passes for the last `silenceMs` of every `silenceEveryMs`. */
  readonly silenceMs?: number;
  readonly silenceEveryMs?: number;
}

const MOBILE = { roundTripMs: 150, jitterMs: 30, lateShare: 0.02, lateMs: 300 };

export type TestLinkName = 'lan' | 'wifi' | 'far' | 'mobile' | 'tunnel';

export const TEST_LINKS: Readonly<Record<TestLinkName, LinkConditions>> = {
  lan: { roundTripMs: 2, jitterMs: 0 },
  wifi: { roundTripMs: 60, jitterMs: 10 },
  far: { roundTripMs: 200, jitterMs: 20 },
  mobile: MOBILE,
  tunnel: { ...MOBILE, silenceMs: 2000, silenceEveryMs: 20_000 },
};

/** A test link's name, conditions of your own, or null for none. */
export type TestLink = TestLinkName | LinkConditions | null;

export interface ConditionOptions {
  /** A function is asked for each message, so the link can change while connected. */
  link: TestLink | (() => TestLink);
  /** Default 1. */
  seed?: number;
  clock?: Clock;
}

/** Decides each message's fate. It outlives a link, so that reconnecting does not escape a silence. */
class Weather {
  readonly clock: Clock;
  private readonly link: ConditionOptions['link'];
  private readonly random: Random;
  private readonly startMs: number;

  constructor({ link, seed = 1, clock = systemClock }: ConditionOptions) {
    this.link = link;
    this.clock = clock;
    this.random = seededRandom(seed);
    this.startMs = clock.now();
    this.conditions();
  }

  /** When a message that is sent now arrives, or null if it is lost. */
  arrival(reliable: boolean): number | null {
    const now = this.clock.now();
    const conditions = this.conditions();
    if (!conditions) return now;
    const { roundTripMs, jitterMs, lateShare = 0, lateMs = 0 } = conditions;
    const oneWayMs = (roundTripMs + (this.random() * 2 - 1) * jitterMs) / 2;
    const delayedTo = now + oneWayMs + (this.random() < lateShare ? lateMs : 0);
    const arrival = this.afterSilence(delayedTo, conditions);
    return reliable || arrival === now + oneWayMs ? arrival : null;
  }

  private afterSilence(timeMs: number, { silenceMs = 0, silenceEveryMs = 0 }: LinkConditions): number {
    if (silenceEveryMs === 0) return timeMs;
    const untilPeriodEnd = silenceEveryMs - ((timeMs - this.startMs) % silenceEveryMs);
    return untilPeriodEnd <= silenceMs ? timeMs + untilPeriodEnd : timeMs;
  }

  private conditions(): LinkConditions | null {
    const link = typeof this.link === 'function' ? this.link() : this.link;
    if (typeof link !== 'string') return link;
    if (Object.hasOwn(TEST_LINKS, link)) return TEST_LINKS[link];
    throw new RangeError(`There is no test link "${link}". Use one of: ${Object.keys(TEST_LINKS).join(', ')}.`);
  }
}

/** One direction of a link. On a reliable one, a delayed message holds up all behind it. */
class DelayLine {
  private readonly waiting: { dueMs: number; deliver: () => void }[] = [];
  private readonly weather: Weather;

  constructor(weather: Weather) {
    this.weather = weather;
  }

  carry(reliable: boolean, deliver: () => void): void {
    const { clock } = this.weather;
    const dueMs = this.weather.arrival(reliable);
    if (dueMs === null) return;
    if (!reliable) clock.after(dueMs - clock.now(), deliver);
    else if (this.waiting.length === 0 && dueMs <= clock.now()) deliver();
    else if (this.waiting.push({ dueMs, deliver }) === 1) this.awaitFirst();
  }

  private awaitFirst(): void {
    const { clock } = this.weather;
    const first = this.waiting[0];
    if (!first) return;
    clock.after(first.dueMs - clock.now(), () => {
      this.waiting.shift();
      this.awaitFirst();
      first.deliver();
    });
  }
}

function conditionLink(inner: Link, weather: Weather): Link {
  const outward = new DelayLine(weather);
  const inward = new DelayLine(weather);
  let listener: LinkListener | null = null;
  let closed = false;
  inner.listen({
    message: (bytes) => inward.carry(inner.reliable, () => listener?.message(bytes)),
    unreliableMessage: (bytes) => inward.carry(false, () => listener?.unreliableMessage?.(bytes)),
    close: () => inward.carry(true, () => listener?.close()),
  });
  const sendUnreliable = (bytes: Uint8Array) => {
    if (!closed) outward.carry(false, () => inner.sendUnreliable?.(bytes));
  };
  return {
    reliable: inner.reliable,
    ...(inner.sendUnreliable && { sendUnreliable }),
    get bufferedBytes() {
      return inner.bufferedBytes;
    },
    listen(next) {
      listener = next;
    },
    send(bytes) {
      if (!closed) outward.carry(inner.reliable, () => inner.send(bytes));
    },
    close() {
      closed = true;
      listener = null;
      outward.carry(true, () => inner.close());
    },
  };
}

/** Wraps `connect` so that both directions of every link it opens suffer a test link's delays and faults. */
export function conditioned(connect: Connect, options: ConditionOptions): Connect {
  const weather = new Weather(options);
  return () => conditionLink(connect(), weather);
}
