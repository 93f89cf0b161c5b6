/** Chooses the links that others can open. */

const OWN_HOSTNAME = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** The answer of `GET /api/invite`. */
export interface ServerReach {
  reach: 'public' | 'network' | 'no-network' | 'loopback' | 'withheld';
  origins: string[];
  selfSigned: boolean;
}

export interface Invitation {
  /** The likeliest first. None holds a key or the page's options. */
  links: string[];
  /** Whether a guest's browser will warn of the certificate. */
  hasWarning: boolean;
}

/** Whether this name leads each computer to itself, so that a link with it is no use to another. */
export function isOwnHostname(hostname: string): boolean {
  return OWN_HOSTNAME.test(hostname);
}

export function invitationTo(path: string, pageOrigin: string, server: ServerReach): Invitation {
  const usesPage = server.reach !== 'public' && !isOwnHostname(new URL(pageOrigin).hostname);
  const origins = usesPage ? [pageOrigin] : server.origins;
  return { links: origins.map((origin) => origin + path), hasWarning: server.selfSigned };
}
