/** This node's part in a cluster: what it runs, and where the rest is. PostgreSQL decides every race. */
import { Denial, hashKey, newKey } from '@wingyard/game';
import { type Cancel, type Clock, systemClock } from '@wingyard/net';
import type { Logger } from 'pino';
import type { Database } from '../store/tables.ts';
import type { Directory, NodeEntry } from './directory.ts';
import { checkFence, FencedOut } from './fence.ts';
import { Heartbeat } from './heartbeat.ts';
import { Holdings, type Tenant } from './holdings.ts';
import { type Lease, Registry } from './registry.ts';

/** Something that runs on one node at a time. */
export interface Service extends Tenant {
  /** That of its lease. */
  readonly name: string;
  /** No lease is taken for what does not exist. */
  exists(): Promise<boolean>;
}

export interface Search {
  /** Another node has chosen this one, so it is not passed on unless a third has the lease. */
  isForwarded: boolean;
  /** The ids of nodes that this request has failed to reach. */
  unreachable: ReadonlySet<string>;
}

export interface ClusterOptions {
  databaseUrl: string;
  nodeUrl: string;
  log: Logger;
  clock?: Clock;
}

export class Cluster {
  /** Shows other nodes that a request comes from this one. The database has only its hash, which is the node's id. */
  readonly token = newKey();
  readonly id = hashKey(this.token);
  readonly url: string;
  private readonly log: Logger;
  private readonly registry: Registry;
  private readonly holdings: Holdings;
  private readonly heartbeat: Heartbeat;
  private readonly watchers = new Set<(directory: Directory) => void>();
  private isLeaving = false;

  constructor({ databaseUrl, nodeUrl, log, clock = systemClock }: ClusterOptions) {
    const registry = new Registry(databaseUrl, { id: this.id, url: nodeUrl });
    const onDirectory = (directory: Directory) => {
      for (const watcher of this.watchers) watcher(directory);
    };
    this.url = nodeUrl;
    this.log = log;
    this.registry = registry;
    this.holdings = new Holdings(registry, clock, log);
    this.heartbeat = new Heartbeat({ registry, holdings: this.holdings, clock, log, onDirectory });
  }

  get hasDatabase(): boolean {
    return this.heartbeat.hasDatabase;
  }

  get counts(): { nodes: number; leases: number } {
    const alive = [...this.heartbeat.directory.nodes.values()].filter(({ isAlive }) => isAlive);
    return { nodes: alive.length, leases: this.holdings.size };
  }

  /** From now on, other nodes may send it requests. */
  join(): Promise<void> {
    return this.heartbeat.beat();
  }

  /** Call once every write has ended. */
  async leave(): Promise<void> {
    this.isLeaving = true;
    await Promise.all([this.heartbeat.stop(), this.holdings.settled()]);
    await this.registry
      .leave()
      .catch((err) => this.log.warn({ err }, 'The leases could not be released, and will lapse'));
    await this.registry.close();
  }

  /** Hears of each new reading of the directory. */
  watch(watcher: (directory: Directory) => void): Cancel {
    this.watchers.add(watcher);
    return () => void this.watchers.delete(watcher);
  }

  playersOf({ name }: Service): number {
    return this.holdings.playersUnder(name) ?? this.heartbeat.directory.playersUnder(name);
  }

  async isNodeToken(token: string): Promise<boolean> {
    const isKnown = () => this.heartbeat.directory.nodes.has(hashKey(token));
    if (!isKnown()) await this.heartbeat.refresh();
    return isKnown();
  }

  /** The node that should answer for it, or null for this one. It is claimed if nobody has it and it is due here. */
  async locate(service: Service, search: Search): Promise<NodeEntry | null> {
    if (this.heartbeat.isOverdue) await this.heartbeat.beat();
    if (this.holdings.find(service.name)) return null;
    const known = this.otherHolderOf(service);
    if (known && !search.isForwarded && !search.unreachable.has(known.id)) return known;
    await this.heartbeat.refresh();
    return this.otherHolderOf(service) ?? this.place(service, search);
  }

  /** Gives the check that begins each write of that service. Throws a Denial if another node has it. */
  async hold(service: Service): Promise<(db: Database) => Promise<void>> {
    const lease = await this.claim(service);
    if (!lease) throw new Denial('busy', 'The server that has this world is not answering. Try again in a moment.');
    return (db) =>
      checkFence(db, lease).catch((error) => {
        if (error instanceof FencedOut) this.holdings.lose(lease);
        throw error;
      });
  }

  private otherHolderOf({ name }: Service): NodeEntry | undefined {
    const holder = this.heartbeat.directory.holderOf(name);
    return holder?.id === this.id ? undefined : holder;
  }

  private async place(service: Service, { isForwarded, unreachable }: Search): Promise<NodeEntry | null> {
    if (!(await service.exists())) return null;
    const { directory } = this.heartbeat;
    const isDueHere = isForwarded || directory.holderOf(service.name) !== undefined;
    const chosen = isDueHere ? undefined : directory.leastLoaded(this.id, unreachable);
    if (chosen && chosen.id !== this.id) return chosen;
    if (await this.claim(service)) return null;
    // A reading that is under way may have begun before the winner's claim.
    await this.heartbeat.refresh();
    if (!this.otherHolderOf(service)) await this.heartbeat.refresh();
    return this.otherHolderOf(service) ?? null;
  }

  private async claim(service: Service): Promise<Lease | null> {
    const held = this.holdings.find(service.name);
    if (held) return held;
    if (this.isLeaving) throw new Denial('busy', 'The server is stopping.');
    return this.holdings.claim(service.name, service, this.heartbeat.isGrace);
  }
}
