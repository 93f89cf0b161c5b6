/** What `/metrics` reports. Every label has a small fixed set of values, apart from the names of open worlds. */
import type { Socket } from 'node:net';
import { Denial } from '@wingyard/game';
import type { HostMonitor } from '@wingyard/net';
import { Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { StoreCall } from '../store/sql-store.ts';

const TICK_BUCKETS_S = [0.001, 0.002, 0.005, 0.01, 0.02, 0.035, 0.05, 0.1, 0.25];
const STORE_BUCKETS_S = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5];
/** The ends of a connection by which the server turns a client away. */
const REFUSING_CODES = new Set([
  ...['refused', 'banned', 'full', 'busy', 'client-older', 'host-older', 'schema-mismatch'],
  ...['malformed', 'oversized', 'flooding', 'slow'],
]);

export class Metrics {
  readonly registry = new Registry();
  private readonly ticks = this.histogram('tick_seconds', "How long a world's tick took", TICK_BUCKETS_S);
  private readonly lateTicks = this.counter('late_ticks_total', 'Ticks that began a whole send interval late');
  private readonly storeCalls = this.histogram(
    'store_seconds',
    'How long a call to the store took, with its wait',
    STORE_BUCKETS_S,
    ['kind'],
  );
  private readonly storeFailures = this.counter('store_failures_total', 'Calls to the store that failed', ['kind']);
  private readonly refusals = this.counter('refusals_total', 'Requests and connections that were turned away', [
    'via',
    'reason',
  ]);
  private readonly disconnects = this.counter('disconnects_total', "Players' connections that have ended", ['code']);
  private readonly sockets = new Set<Socket>();
  private readonly closedBytes = { in: 0, out: 0 };

  readonly monitor: HostMonitor = {
    ticked: ({ tookMs, lateMs, intervalMs }) => {
      this.ticks.observe(tookMs / 1000);
      if (lateMs >= intervalMs) this.lateTicks.inc();
    },
    disconnected: ({ code }) => {
      this.disconnects.inc({ code });
      if (REFUSING_CODES.has(code)) this.refused('socket', code);
    },
    refused: (_, refusal) => this.refused('request', refusal instanceof Denial ? refusal.kind : refusal.code),
  };

  constructor() {
    this.total('wingyard_bytes_total', "Bytes through this node's port", 'direction', () => this.bytes());
    this.total('process_cpu_seconds_total', 'CPU time of the process', 'mode', cpuSeconds);
    this.gauge('process_resident_memory_bytes', 'Memory of the process', () => process.memoryUsage.rss());
    this.gauge(
      'nodejs_heap_size_used_bytes',
      'Its JavaScript heap, garbage included',
      () => process.memoryUsage().heapUsed,
    );
  }

  refused(via: 'http' | 'socket' | 'request', reason: string): void {
    this.refusals.inc({ via, reason });
  }

  storeCalled({ kind, tookMs, hasFailed }: StoreCall): void {
    this.storeCalls.observe({ kind }, tookMs / 1000);
    if (hasFailed) this.storeFailures.inc({ kind });
  }

  /** A socket keeps its own totals, so a message costs nothing here. */
  countBytesOf(socket: Socket): void {
    this.sockets.add(socket);
    socket.once('close', () => {
      this.sockets.delete(socket);
      this.closedBytes.in += socket.bytesRead;
      this.closedBytes.out += socket.bytesWritten;
    });
  }

  /** `read` is called at each scrape. */
  gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({ name, help, registers: [this.registry], collect: () => gauge.set(read()) });
  }

  /** As `gauge`, with one value for each value of a label. */
  gaugeBy(name: string, help: string, label: string, read: () => [string, number][]): void {
    const collect = () => {
      gauge.reset();
      for (const [labelValue, value] of read()) gauge.set({ [label]: labelValue }, value);
    };
    const gauge: Gauge = new Gauge({ name, help, labelNames: [label], registers: [this.registry], collect });
  }

  /** A counter whose running totals are kept elsewhere. */
  private total(name: string, help: string, label: string, read: () => Record<string, number>): void {
    const collect = () => {
      counter.reset();
      for (const [labelValue, value] of Object.entries(read())) counter.inc({ [label]: labelValue }, value);
    };
    const counter: Counter = new Counter({ name, help, labelNames: [label], registers: [this.registry], collect });
  }

  private counter(name: string, help: string, labelNames: string[] = []): Counter {
    return new Counter({ name: `wingyard_${name}`, help, labelNames, registers: [this.registry] });
  }

  private histogram(name: string, help: string, buckets: number[], labelNames: string[] = []): Histogram {
    return new Histogram({ name: `wingyard_${name}`, help, buckets, labelNames, registers: [this.registry] });
  }

  private bytes(): Record<string, number> {
    const bytes = { ...this.closedBytes };
    for (const { bytesRead, bytesWritten } of this.sockets) {
      bytes.in += bytesRead;
      bytes.out += bytesWritten;
    }
    return bytes;
  }
}

function cpuSeconds(): Record<string, number> {
  const { user, system } = process.cpuUsage();
  return { user: user / 1e6, system: system / 1e6 };
}
