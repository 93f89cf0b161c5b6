// Keeps other web sites from using a visitor's browser to reach this server.
//
// A page's Origin must match the Host that it asked for. That alone fails against DNS rebinding, where a site points
// its own name at 127.0.0.1 and so matches itself. A server on loopback therefore trusts only names that no site can own.
import { isIP } from 'node:net';
import { webUrl } from '../settings/rules.ts';

export interface Exposure {
  loopback: boolean;
  /** An origin, with no path. */
  publicUrl?: string;
  /** Whether the port also speaks HTTPS, with the server's own certificate. */
  lan: boolean;
  /** The origins at which other devices reach the server now, the likeliest first. */
  networkUrls(): string[];
}

/** Whether a socket may open. Browsers always send an Origin; programs, which could claim any, need not. */
export function allowsOrigin(exposure: Exposure, origin: string | undefined, host: string | undefined): boolean {
  if (origin === undefined) return true;
  const page = webUrl(origin);
  if (!page) return false;
  if (page.origin === exposure.publicUrl) return true;
  const isSameHost = page.host === webUrl(`${page.protocol}//${host ?? ''}`)?.host;
  return isSameHost && (!exposure.loopback || cannotBeRebound(page.hostname));
}

/** Whether to answer an HTTP request. A proxy may send any Host, and what it publishes is no secret. */
export function allowsHostname(exposure: Exposure, hostname: string): boolean {
  return !exposure.loopback || exposure.publicUrl !== undefined || cannotBeRebound(hostname);
}

/** Takes an address as the operating system reports it. */
export function isLoopback(address: string): boolean {
  return address === '::1' || /^(::ffff:)?127\./.test(address);
}

function cannotBeRebound(hostname: string): boolean {
  const isAddress = isIP(hostname.replace(/^\[(.*)\]$/, '$1')) !== 0;
  return isAddress || hostname === 'localhost' || hostname.endsWith('.localhost');
}
