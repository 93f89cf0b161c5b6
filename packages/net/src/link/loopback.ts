import { type Clock, systemClock } from '../clock.ts';
import type { Connect, Link, LinkListener } from './link.ts';

class LoopbackEnd implements Link {
  readonly reliable = true;
  bufferedBytes = 0;
  other: LoopbackEnd = this;
  private listener: LinkListener | null = null;
  private closed = false;
  private readonly clock: Clock;

  constructor(clock: Clock) {
    this.clock = clock;
  }

  listen(listener: LinkListener): void {
    this.listener = listener;
  }

  send(bytes: Uint8Array): void {
    if (this.closed) return;
    this.bufferedBytes += bytes.length;
    this.clock.after(0, () => {
      this.bufferedBytes -= bytes.length;
      if (!this.other.closed) this.other.listener?.message(bytes);
    });
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    this.clock.after(0, () => {
      if (this.other.closed) return;
      this.other.closed = true;
      this.other.listener?.close();
    });
  }
}

export function loopbackPair(clock: Clock): [Link, Link] {
  const first = new LoopbackEnd(clock);
  const second = new LoopbackEnd(clock);
  first.other = second;
  second.other = first;
  return [first, second];
}

/** Connects to a host in the same process, as for a single-player mode. */
export function loopback(host: { accept(link: Link): void }, clock: Clock = systemClock): Connect {
  return () => {
    const [near, far] = loopbackPair(clock);
    host.accept(far);
    return near;
  };
}
