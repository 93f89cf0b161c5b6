/** Makes a server a node: it wires the cluster to the worlds, the port and the metrics. */
import { createServer, type Server } from 'node:http';
import { unknownWorld, type WorldStore, type Worlds } from '@wingyard/game';
import type { Host } from '@wingyard/net';
import type { Logger } from 'pino';
import type { ClientAddresses } from '../http/client-addresses.ts';
import type { Settings } from '../settings/settings.ts';
import type { Store } from '../store/open-store.ts';
import type { Health } from '../watch/health.ts';
import type { Metrics } from '../watch/metrics.ts';
import { Cluster } from './cluster.ts';
import { connectTo } from './forward.ts';
import { FrontDoor } from './front-door.ts';
import { destinationOf, pairingService, worldService } from './services.ts';

interface NodeParts {
  store: Store;
  settings: Settings;
  outer: Server;
  addresses: ClientAddresses;
  log: Logger;
  metrics: Metrics;
  health: Health;
  /** They are made after the node, since they stand on it. */
  tenants(): { worlds: Worlds; host: Host; restartPairing(): void };
}

export class ClusterNode {
  /** It never listens. The front door gives it what is for this node. */
  readonly inner = createServer();
  readonly cluster: Cluster;
  readonly door: FrontDoor;
  private readonly parts: NodeParts;

  constructor(databaseUrl: string, nodeUrl: string, parts: NodeParts) {
    const { outer, addresses, log, metrics, health, settings, tenants } = parts;
    const cluster = new Cluster({ databaseUrl, nodeUrl, log });
    const pairing = settings.browserHosting ? pairingService(() => tenants().restartPairing()) : null;
    this.parts = parts;
    this.cluster = cluster;
    this.door = new FrontDoor({
      ...{ outer, inner: this.inner, cluster, addresses, log },
      serviceFor: (request, isSocket) => {
        const destination = destinationOf(request, isSocket);
        return destination === 'pairing' ? pairing : destination && this.serviceOf(destination.world);
      },
    });
    health.isRenewing = () => cluster.hasDatabase;
    metrics.gauge('wingyard_database_up', 'Whether the last renewal reached PostgreSQL', () =>
      Number(cluster.hasDatabase),
    );
    metrics.gauge('wingyard_nodes', 'Nodes that are alive, as this one last read', () => cluster.counts.nodes);
    metrics.gauge('wingyard_leases', 'Leases that this node holds', () => cluster.counts.leases);
    metrics.gauge('wingyard_forwarded', 'Requests and sockets being carried to other nodes', () => this.door.openCount);
  }

  /** A wrong `--node-url` would otherwise show only in the logs of other nodes. */
  async join(): Promise<void> {
    const { url: nodeUrl } = this.cluster;
    const complain = ({ message: cause }: Error) =>
      this.parts.log.error({ nodeUrl, cause }, 'This node cannot reach its own --node-url');
    await Promise.all([this.cluster.join(), connectTo(nodeUrl).then((socket) => socket.destroy(), complain)]);
  }

  async claim(world: string): Promise<WorldStore> {
    const service = this.serviceOf(world);
    if (!(await service.exists())) throw unknownWorld(world);
    return this.parts.store.guardedBy(await this.cluster.hold(service));
  }

  playersIn(world: string): number {
    return this.cluster.playersOf(this.serviceOf(world));
  }

  private serviceOf(world: string) {
    const { worlds, host } = this.parts.tenants();
    return worldService(world, worlds, host);
  }
}
