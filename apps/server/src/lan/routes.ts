/** Tells the page where others can join, and sends their browsers on to HTTPS. */
import { type Exposure, isLoopback } from '../http/access.ts';
import { type App, type Exchange, resource } from '../http/resource.ts';

const PROXY_HEADERS = ['Forwarded', 'Via', 'X-Forwarded-For', 'X-Forwarded-Host', 'X-Forwarded-Proto', 'X-Real-IP'];
const OWN_HOSTNAME = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

interface Invite {
  /** Why `origins` holds what it does. */
  reach: 'public' | 'network' | 'no-network' | 'loopback' | 'withheld';
  /** The likeliest first. */
  origins: string[];
  /** Whether the server answers HTTPS with a certificate of its own, of which browsers warn. */
  selfSigned: boolean;
}

/** Comes before the page's routes. */
export function addLanRoutes(app: App, exposure: Exposure): void {
  app.use(async (c, next) => {
    if (!belongsOnHttps(c, exposure)) return next();
    // Not permanent: the next start may be without --lan.
    return c.redirect(c.req.url.replace(/^http:\/\/[^/]*/, `https://${hostWithPort(c)}`), 307);
  });
  resource(app, '/api/invite', { GET: (c) => c.json(inviteFor(c, exposure)) });
}

function inviteFor(c: Exchange, { publicUrl, loopback, lan, networkUrls }: Exposure): Invite {
  const selfSigned = lan && !isProxied(c);
  if (publicUrl) {
    // The public address may be a name for this very port.
    const isServedHere = new URL(c.req.url).origin === publicUrl && publicUrl.startsWith('https:');
    return { reach: 'public', origins: [publicUrl], selfSigned: selfSigned && isServedHere };
  }
  // The name matters too: a site that points its own at 127.0.0.1 calls from loopback.
  const isOwnBrowser = isFromLoopback(c) && !isProxied(c) && OWN_HOSTNAME.test(new URL(c.req.url).hostname);
  if (!isOwnBrowser) return { reach: 'withheld', origins: [], selfSigned };
  if (loopback) return { reach: 'loopback', origins: [], selfSigned };
  const origins = networkUrls();
  return { reach: origins.length > 0 ? 'network' : 'no-network', origins, selfSigned };
}

/** A person on another machine who typed the address without its scheme. A proxy would be sent round in circles. */
function belongsOnHttps(c: Exchange, { lan, publicUrl }: Exposure): boolean {
  if (!lan || publicUrl || !c.req.url.startsWith('http:')) return false;
  const opensPage = c.req.method === 'GET' && /text\/html/.test(c.req.header('Accept') ?? '');
  const isPage = /^\/($|host$|[wp]\/)/.test(c.req.path);
  return opensPage && isPage && !isFromLoopback(c) && !isProxied(c);
}

/** Port 80 goes without saying only under `http:`. */
function hostWithPort(c: Exchange): string {
  const { hostname, port } = new URL(c.req.url);
  return `${hostname}:${port || 80}`;
}

function isFromLoopback(c: Exchange): boolean {
  return isLoopback(c.env.incoming.socket.remoteAddress ?? '');
}

function isProxied(c: Exchange): boolean {
  return PROXY_HEADERS.some((name) => c.req.header(name) !== undefined);
}
