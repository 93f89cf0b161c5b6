/** Keeps a node's leases renewed and its directory current, and knows whether the database answers. */
import type { Cancel, Clock } from '@wingyard/net';
import type { Logger } from 'pino';
import { sharedCall } from '../shared-call.ts';
import { Directory } from './directory.ts';
import type { Holdings } from './holdings.ts';
import { LEASE_SECONDS, type Registry } from './registry.ts';

const RENEW_EVERY_MS = 2000;
const LEASE_MS = LEASE_SECONDS * 1000;

interface HeartbeatParts {
  registry: Registry;
  holdings: Holdings;
  clock: Clock;
  log: Logger;
  onDirectory(directory: Directory): void;
}

export class Heartbeat {
  /** Without the database, it stays as it was. */
  directory = new Directory();
  hasDatabase = true;
  private readonly parts: HeartbeatParts;
  private graceUntilMs = Number.NEGATIVE_INFINITY;
  private beatAtMs = Number.NEGATIVE_INFINITY;
  private cancelNext: Cancel = () => {};
  private last: Promise<void> = Promise.resolve();
  private isStopped = false;

  constructor(parts: HeartbeatParts) {
    this.parts = parts;
  }

  /** True for one lease period after an outage, in which other nodes may not have been able to renew either. */
  get isGrace(): boolean {
    return !this.hasDatabase || this.parts.clock.now() < this.graceUntilMs;
  }

  /** True after a pause so long that what this node believes it holds may be another's. */
  get isOverdue(): boolean {
    return this.hasDatabase && this.parts.clock.now() - this.beatAtMs >= LEASE_MS;
  }

  /** Beats now, and from then on by itself. Never rejects. */
  readonly beat = sharedCall(() => {
    if (!this.isStopped) this.last = this.renewAndRead();
    return this.last;
  });

  /** Reads the directory ahead of the next beat. Never rejects. */
  readonly refresh = sharedCall(async () => {
    if (this.hasDatabase && !this.isStopped) await this.read().catch(() => {});
  });

  async stop(): Promise<void> {
    this.isStopped = true;
    this.cancelNext();
    await this.last;
  }

  private async renewAndRead(): Promise<void> {
    const { holdings, clock, log } = this.parts;
    const startedAtMs = clock.now();
    this.cancelNext();
    try {
      await holdings.renew();
      this.beatAtMs = startedAtMs;
      await this.read();
      this.noteDatabase();
    } catch (error) {
      if (this.hasDatabase)
        log.error({ err: error }, 'The database cannot be reached. Play goes on, and edits are refused');
      this.hasDatabase = false;
    }
    if (!this.isStopped) this.cancelNext = clock.after(startedAtMs + RENEW_EVERY_MS - clock.now(), this.beat);
  }

  private async read(): Promise<void> {
    this.directory = await this.parts.registry.read(this.isGrace);
    this.parts.onDirectory(this.directory);
  }

  private noteDatabase(): void {
    if (this.hasDatabase) return;
    this.hasDatabase = true;
    this.graceUntilMs = this.parts.clock.now() + LEASE_MS;
    this.parts.log.info('The database is back');
  }
}
