/** The leases that this node holds. */
import type { Clock } from '@wingyard/net';
import type { Logger } from 'pino';
import type { Lease, Registry } from './registry.ts';

/** A lease that nothing uses is released after this. */
const IDLE_MS = 10_000;

/** What runs under one lease. */
export interface Tenant {
  isInUse(): boolean;
  players(): number;
  /** Another node has it now. */
  evict(): void;
}

interface Held {
  readonly lease: Lease;
  readonly tenant: Tenant;
  usedAtMs: number;
}

export class Holdings {
  private readonly registry: Registry;
  private readonly clock: Clock;
  private readonly log: Logger;
  private readonly held = new Map<string, Held>();
  private readonly claims = new Map<string, Promise<Lease | null>>();

  constructor(registry: Registry, clock: Clock, log: Logger) {
    this.log = log;
    this.registry = registry;
    this.clock = clock;
  }

  get size(): number {
    return this.held.size;
  }

  /** Counts as a use of it. */
  find(name: string): Lease | undefined {
    const held = this.held.get(name);
    if (held) held.usedAtMs = this.clock.now();
    return held?.lease;
  }

  playersUnder(name: string): number | undefined {
    return this.held.get(name)?.tenant.players();
  }

  /** Null if another node has it. */
  async claim(name: string, tenant: Tenant, isGrace: boolean): Promise<Lease | null> {
    const known = this.find(name) ?? this.claims.get(name);
    if (known) return known;
    const claiming = this.registry.claim(name, isGrace).then((lease) => {
      if (!lease) return null;
      this.held.set(name, { lease, tenant, usedAtMs: this.clock.now() });
      this.log.info({ lease: name, fence: lease.fence }, 'A lease was taken');
      return lease;
    });
    this.claims.set(name, claiming);
    return claiming.finally(() => this.claims.delete(name));
  }

  async renew(): Promise<void> {
    const sent = [...this.held.values()];
    const kept = await this.registry.renew(sent.map(({ lease, tenant }) => ({ ...lease, players: tenant.players() })));
    for (const { lease } of sent) if (!kept.has(lease.name)) this.lose(lease);
    for (const held of this.held.values()) this.releaseIfIdle(held);
  }

  lose(lease: Lease): void {
    const held = this.held.get(lease.name);
    if (held?.lease !== lease) return;
    this.held.delete(lease.name);
    this.log.warn({ lease: lease.name, fence: lease.fence }, 'A lease was lost to another node');
    held.tenant.evict();
  }

  /** Resolves once no claim is under way. */
  async settled(): Promise<void> {
    await Promise.allSettled(this.claims.values());
  }

  private releaseIfIdle({ lease, tenant, usedAtMs }: Held): void {
    if (tenant.isInUse() || this.clock.now() - usedAtMs < IDLE_MS) return;
    this.held.delete(lease.name);
    this.log.info({ lease: lease.name, fence: lease.fence }, 'An idle lease was released');
    // If this fails, the lease lapses instead.
    this.registry.release(lease).catch(() => {});
  }
}
