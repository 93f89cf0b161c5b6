/** Who runs what, as the database last said. */

/** A world counts for this many players, so that empty ones are spread too. */
const WORLD_WEIGHT = 5;

export interface NodeEntry {
  readonly id: string;
  readonly url: string;
  /** Heard from within one lease period. */
  readonly isAlive: boolean;
}

export interface LeaseEntry {
  readonly name: string;
  readonly node: string;
  readonly players: number;
}

export class Directory {
  readonly nodes: ReadonlyMap<string, NodeEntry>;
  private readonly leases: ReadonlyMap<string, LeaseEntry>;

  /** Takes only the nodes and leases that still count. */
  constructor(nodes: readonly NodeEntry[] = [], leases: readonly LeaseEntry[] = []) {
    this.nodes = new Map(nodes.map((node) => [node.id, node]));
    this.leases = new Map(leases.map((lease) => [lease.name, lease]));
  }

  holderOf(name: string): NodeEntry | undefined {
    return this.nodes.get(this.leases.get(name)?.node ?? '');
  }

  playersUnder(name: string): number {
    return this.leases.get(name)?.players ?? 0;
  }

  /** Of equals, `preferred` wins. */
  leastLoaded(preferred: string, except: ReadonlySet<string>): NodeEntry | undefined {
    const loads = new Map<string, number>();
    for (const { node, players } of this.leases.values())
      loads.set(node, (loads.get(node) ?? 0) + WORLD_WEIGHT + players);
    const rankOf = ({ id }: NodeEntry) => 2 * (loads.get(id) ?? 0) + (id === preferred ? 0 : 1);
    const candidates = [...this.nodes.values()].filter(({ id, isAlive }) => isAlive && !except.has(id));
    return candidates.sort((first, second) => rankOf(first) - rankOf(second))[0];
  }
}
