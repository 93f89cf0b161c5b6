import { once } from 'node:events';
import type { Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

/** For the requests that are under way when the server stops. */
const MAX_ANSWERING_MS = 2000;

/** Starts listening, or throws an error that says why it cannot. */
export async function listen(server: Server, host: string, port: number): Promise<AddressInfo> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new Error(explain(error as NodeJS.ErrnoException, host, port), { cause: error });
  }
  return server.address() as AddressInfo;
}

export function isEveryInterface(address: string): boolean {
  return address === '0.0.0.0' || address === '::';
}

/** A link that opens on this computer. "Every interface" is not an address that a browser takes. */
export function linkTo({ address, port }: Pick<AddressInfo, 'address' | 'port'>, scheme = 'http'): string {
  if (isEveryInterface(address)) return `${scheme}://127.0.0.1:${port}`;
  return isIPv6(address) ? `${scheme}://[${address}]:${port}` : `${scheme}://${address}:${port}`;
}

/** Frees the port. It waits a little for `answered`, and not at all for browsers to let go of idle connections. */
export async function stopListening(server: Server, answered?: Promise<unknown>): Promise<void> {
  const closed = once(server.close(), 'close');
  await Promise.race([answered, sleep(MAX_ANSWERING_MS, null, { ref: false })]);
  server.closeAllConnections();
  await closed;
}

function explain(error: NodeJS.ErrnoException, host: string, port: number): string {
  switch (error.code) {
    case 'EADDRINUSE':
      return `Port ${port} on ${host} is already in use. Stop what is using it, or choose another port.`;
    case 'EACCES':
      return `This user may not listen on port ${port}. Choose a port above 1023.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `The host ${host} is not an address of this computer. Use 127.0.0.1, or 0.0.0.0 for every interface.`;
    default:
      return `Cannot listen on port ${port} of ${host}: ${error.message}`;
  }
}
