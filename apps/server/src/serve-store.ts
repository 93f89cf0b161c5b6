/** Wires the worlds, HTTP and the sockets together, alone or as a node of a cluster. */
import type { Logger } from 'pino';
import { acceptSockets } from './accept-sockets.ts';
import { UploadChecker } from './assets/upload-checker.ts';
import { ClusterNode } from './cluster/cluster-node.ts';
import { playersIn } from './cluster/services.ts';
import { hostWorlds } from './host-worlds.ts';
import { answerRequests } from './http/answer-requests.ts';
import { createApp } from './http/app.ts';
import { ClientAddresses } from './http/client-addresses.ts';
import { connectionLimitFor, limitConnections } from './http/limit-connections.ts';
import type { PageFiles } from './http/page-files.ts';
import { openPort } from './lan/open-port.ts';
import { limitsOf } from './settings/limits.ts';
import type { RunningServer } from './settings/server-options.ts';
import type { Settings } from './settings/settings.ts';
import type { Store } from './store/open-store.ts';
import type { Health } from './watch/health.ts';
import type { Metrics } from './watch/metrics.ts';

interface ServingParts {
  store: Store;
  settings: Settings;
  page: PageFiles;
  log: Logger;
  metrics: Metrics;
  health: Health;
}

/** Closing it ends every use of the store. */
export async function serveStore(given: ServingParts): Promise<RunningServer> {
  const { settings, log } = given;
  const { databaseUrl, browserHosting, publicUrl } = settings;
  const port = await openPort(settings);
  const { server: outer, exposure, whereabouts } = port;
  outer.on('error', (error) => log.error({ err: error }, 'The listener failed'));
  outer.on('connection', (socket) => given.metrics.countBytesOf(socket));
  // A node cannot tell another node's connections from a client's until they have spoken.
  if (!databaseUrl) {
    const limit = connectionLimitFor(settings.maxPerAddress);
    const onRefusal = () => given.metrics.refused('http', 'crowded');
    limitConnections(outer, { limit, trustProxy: settings.trustProxy, onRefusal });
  }

  const parts = { ...given, outer, exposure, browserHosting, addresses: new ClientAddresses(settings.trustProxy) };
  const tenants = () => ({ worlds, host, restartPairing: sockets.restartPairing });
  const node: ClusterNode | undefined = databaseUrl
    ? new ClusterNode(databaseUrl, settings.nodeUrl ?? port.nodeUrl, { ...parts, tenants })
    : undefined;
  const server = node?.inner ?? outer;
  const { worlds, host } = hostWorlds({ ...parts, claim: node && ((world) => node.claim(world)) });
  const sockets = acceptSockets(server, { ...parts, host });
  const limits = limitsOf(settings);
  const checker = new UploadChecker(limits);
  const countPlayers = (world: string) => node?.playersIn(world) ?? playersIn(host, world);
  const requests = answerRequests(
    server,
    createApp({ ...parts, worlds, checker, limits, playersIn: countPlayers }),
    outer,
  );

  /** Leases go last, so that the next holder reads all that was saved here. */
  async function close(): Promise<void> {
    host.close();
    sockets.close();
    node?.door.close();
    await port.close(requests.answered());
    await worlds.close();
    await checker.close();
    await requests.settled();
    await node?.cluster.leave();
  }

  await node?.join();
  log.info({ host: port.host, port: whereabouts.port, publicUrl, nodeUrl: node?.cluster.url }, 'Listening');
  return { ...whereabouts, close };
}
