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

export interface OpenPort {
  server: Server;
  /** As the operating system reports it. */
  host: string;
  exposure: Exposure;
  whereabouts: Omit<RunningServer, 'close'>;
  /** Frees the port, and ends every connection but the players' sockets. */
  close(): Promise<void>;
}

export async function openPort({ host, port, lan, data, publicUrl }: Settings): Promise<OpenPort> {
  const certificate = lan ? await keepCertificate(data, thisMachine(host)) : undefined;
  const server = createServer();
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
    close() {
      tls?.close();
      return stopListening(server);
    },
  };
}

function thisMachine(host: string): Machine {
  const isOneAddress = isIP(host) !== 0 && !isEveryInterface(host);
  // A certificate cannot hold the zone of an IPv6 address.
  const chosen = isOneAddress ? [host.replace(/%.*/, '')] : [];
  return { hostName: hostname(), addresses: [...chosen, ...networkAddresses(currentInterfaces())] };
}
