import type { Contender } from './contender.ts';
import { MeteredHost } from './metered-host.ts';
import { TICK_MS, type Trace } from './trace.ts';

/** Wingyard's host alone, to be timed. Its clients are deaf and silent, as the baseline's are, so it pings none. */
export class WingyardHost implements Contender {
  private readonly host: MeteredHost;

  constructor(trace: Trace) {
    this.host = new MeteredHost(trace, { pingEveryMs: (trace.frames.length + 1) * TICK_MS });
    this.host.joinDeafClients(0);
  }

  get bytesSent(): number {
    return this.host.bytesSent;
  }

  play(): void {
    this.host.clock.advance(TICK_MS);
  }
}
