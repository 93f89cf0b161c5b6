import { type Clock, systemClock } from '../clock.ts';
import type { Connect, Link, LinkListener } from './link.ts';

export interface LoopbackOptions {
  /** Adds an unreliable channel, as WebRTC has. Only a test link makes it lose anything. Default false. */
  unreliable?: boolean;
}

class LoopbackEnd implements Link {
  readonly reliable = true;
  bufferedBytes = 0;
  other: LoopbackEnd = this;
  sendUnreliable?: (bytes: Uint8Array) => void;
  private listener: LinkListener | null = null;
  private closed = false;
  private readonly clock: Clock;

  constructor(clock: Clock, { unreliable }: LoopbackOptions) {
    this.clock = clock;
    if (unreliable) this.sendUnreliable = (bytes) => this.carry(bytes, 'unreliableMessage');
  }

  listen(listener: LinkListener): void {
    this.listener = listener;
  }

  send(bytes: Uint8Array): void {
    this.carry(bytes, 'message');
  }

  private carry(bytes: Uint8Array, as: 'message' | 'unreliableMessage'): void {
    if (this.closed) return;
    this.bufferedBytes += bytes.length;
    this.clock.after(0, () => {
      this.bufferedBytes -= bytes.length;
      if (!this.other.closed) this.other.listener?.[as]?.(bytes);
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

export function loopbackPair(clock: Clock, options: LoopbackOptions = {}): [Link, Link] {
  const first = new LoopbackEnd(clock, options);
  const second = new LoopbackEnd(clock, options);
  first.other = second;
  second.other = first;
  return [first, second];
}

/** Connects to a host in the same process, as for a single-player mode. */
export function loopback(
  host: { accept(link: Link): void },
  clock: Clock = systemClock,
  options: LoopbackOptions = {},
): Connect {
  return () => {
    const [near, far] = loopbackPair(clock, options);
    host.accept(far);
    return near;
  };
}
