/** Opens the server's port, with HTTPS beside plain HTTP under `--lan`. */
import { createServer, type Server } from 'node:http';
import { isIP } from 'node:net';
import { hostname } from 'node:os';
import { type Exposure, isLoopback } from '../http/access.ts';
import { isEveryInterface, linkTo, listen, stopListening } from '../http/listen.ts';
import type { RunningServer } from '../settings/server-options.ts';
import type { Settings } from '../settings/settings.ts';
import { acceptTls } from './accept-tls.ts';
import { keepCertificate, type Machine } from './certificate.ts';
import { addressesForOthers, currentInterfaces, networkAddresses } from './networks.ts';

/** Enough for a large import on a slow link. */
const MAX_REQUEST_MS = 30 * 60_000;
const MAX_HEADERS_MS = 10_000;
const CHECK_TIMEOUTS_EVERY_MS = 2000;
const MAX_CONNECTIONS = 32_768;

export interface OpenPort {
  server: Server;
  /** As the operating system reports it. */
  host: string;
  exposure: Exposure;
  whereabouts: Omit<RunningServer, 'close'>;
  /** Its plain HTTP address, as another machine is likeliest to reach it. */
  nodeUrl: string;
  /** Frees the port. Once `answered` has settled, it ends every connection but the players' sockets. */
  close(answered?: Promise<unknown>): Promise<void>;
}

export async function openPort({ host, port, lan, data, publicUrl }: Settings): Promise<OpenPort> {
  const certificate = lan ? await keepCertificate(data, thisMachine(host)) : undefined;
  const timeouts = { requestTimeout: MAX_REQUEST_MS, headersTimeout: MAX_HEADERS_MS };
  const server = createServer({ ...timeouts, connectionsCheckingInterval: CHECK_TIMEOUTS_EVERY_MS });
  server.maxConnections = MAX_CONNECTIONS;
  const tls = certificate && acceptTls(server, certificate);
  const bound = await listen(server, host, port);
  const scheme = lan ? 'https' : 'http';
  const networkUrls = () =>
    addressesForOthers(bound, currentInterfaces()).map((address) => linkTo({ address, port: bound.port }, scheme));

  return {
    server,
    host: bound.address,
    exposure: { loopback: isLoopback(bound.address), publicUrl, lan, networkUrls },
    whereabouts: {
      url: linkTo(bound, scheme),
      port: bound.port,
      networkUrls: networkUrls(),
      certificate: certificate && { file: certificate.file, fingerprint: certificate.fingerprint },
    },
    nodeUrl: linkTo({ address: addressesForOthers(bound, currentInterfaces())[0] ?? bound.address, port: bound.port }),
    close(answered) {
      tls?.close();
      return stopListening(server, answered);
    },
  };
}

function thisMachine(host: string): Machine {
  const isOneAddress = isIP(host) !== 0 && !isEveryInterface(host);
  // A certificate cannot hold the zone of an IPv6 address.
  const chosen = isOneAddress ? [host.replace(/%.*/, '')] : [];
  return { hostName: hostname(), addresses: [...chosen, ...networkAddresses(currentInterfaces())] };
}
