/** Whose request it is, for every limit that counts by address. */
import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import proxyAddress from 'proxy-addr';
import { trustIn } from '../settings/trusted-proxies.ts';

export class ClientAddresses {
  private readonly trust: ReturnType<typeof trustIn>;
  private readonly vouched = new WeakMap<IncomingMessage, string>();

  constructor(trustProxy = '') {
    this.trust = trustIn(trustProxy);
  }

  /** `X-Forwarded-For` is read from its end, for as long as each hop is a trusted proxy. A client can write the rest. */
  of(request: IncomingMessage): string {
    const direct = request.socket.remoteAddress;
    const given = this.vouched.get(request) ?? (direct && withoutPort(proxyAddress(request, this.trust)));
    const address = given && isIP(given) ? given : (direct ?? '');
    return address.replace(/^::ffff:(?=\d+\.)/i, '');
  }

  /** For a request from another node, which has worked the address out. */
  vouch(request: IncomingMessage, address: string): void {
    this.vouched.set(request, address);
  }
}

/** Some load balancers add the client's. */
function withoutPort(address: string): string {
  return address.replace(/^([\d.]+):\d+$/, '$1').replace(/^\[(.+)\](:\d+)?$/, '$1');
}
