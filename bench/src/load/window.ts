/** What a server and its clients did over some seconds. */
import { performance } from 'node:perf_hooks';
import process from 'node:process';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ServerProcess } from './server-process.ts';

/** Running totals over all clients. Bytes are payload. */
export interface Traffic {
  messagesDown: number;
  messagesUp: number;
  bytesDown: number;
  bytesUp: number;
}

export interface Window {
  dueTicks: number;
  /** Of the ticks that were due, those that began a whole interval late or were skipped. */
  lateTickShare: number;
  /** CPU seconds a second, of all the server's threads. */
  cores: number;
  peakMb: number;
  /** How much of the time the clients' process was busy. Near 1, it is the bottleneck. */
  clientsBusyShare: number;
  perSecond: Traffic;
}

export const noTraffic = (): Traffic => ({ messagesDown: 0, messagesUp: 0, bytesDown: 0, bytesUp: 0 });

/** It watches for `seconds`, and for as long after that as `goesOn` says. */
export async function watch(
  server: ServerProcess,
  traffic: Traffic,
  sendHz: number,
  seconds: number,
  goesOn = () => false,
): Promise<Window> {
  const first = await server.read();
  const before = { ...traffic };
  const loopBefore = performance.eventLoopUtilization();
  const startMs = performance.now();
  let last = first;
  let peakBytes = 0;
  while (performance.now() - startMs < seconds * 1000 || goesOn()) {
    await sleep(2000);
    last = await server.read();
    peakBytes = Math.max(peakBytes, last('process_resident_memory_bytes'));
  }
  const tookS = (performance.now() - startMs) / 1000;
  const rise = (name: string) => last(name) - first(name);
  const rate = (key: keyof Traffic) => (traffic[key] - before[key]) / tookS;
  // A reading can fall on either side of a tick.
  const due = Math.max(rise('wingyard_tick_seconds_count'), Math.floor(tookS * sendHz) - 2);
  if (server.complaints.length > 0)
    process.stderr.write(`The server said: ${server.complaints.splice(0).join('\n')}\n`);
  return {
    dueTicks: due,
    lateTickShare: 1 - (rise('wingyard_tick_seconds_count') - rise('wingyard_late_ticks_total')) / due,
    cores: rise('process_cpu_seconds_total') / tookS,
    peakMb: peakBytes / 1e6,
    clientsBusyShare: performance.eventLoopUtilization(loopBefore).utilization,
    perSecond: {
      messagesDown: rate('messagesDown'),
      messagesUp: rate('messagesUp'),
      bytesDown: rate('bytesDown'),
      bytesUp: rate('bytesUp'),
    },
  };
}
