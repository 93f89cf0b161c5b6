import { setTimeout as sleep } from 'node:timers/promises';
import { Denial, quote, unknownWorld } from '@wingyard/game';
import { Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { addLanRoutes } from '../lan/routes.ts';
import { allowsHostname, allowsOrigin, type Exposure } from './access.ts';
import { addArchiveRoutes } from './api/archives.ts';
import { addAssetRoutes } from './api/assets.ts';
import { addManagingRoutes } from './api/managing.ts';
import { addObjectRoutes } from './api/objects.ts';
import { addWorldRoutes } from './api/worlds.ts';
import type { AppParts } from './app-parts.ts';
import { sendDenial, sendError } from './errors.ts';
import { addOperatingRoutes, countRefusals } from './operating.ts';
import type { PageFiles } from './page-files.ts';
import { type App, type Exchange, param, resource } from './resource.ts';
import { securityHeaders } from './security-headers.ts';
import { sendFile } from './send-file.ts';
import { slowDownGuessing } from './wrong-keys.ts';

const LIST_WITHIN_MS = 3000;

/** Every HTTP route. */
export function createApp(parts: AppParts): App {
  const app: App = new Hono({ strict: false });

  countRefusals(app, parts);
  app.use(securityHeaders);
  app.use((c, next) => {
    c.set('address', parts.addresses.of(c.env.incoming));
    c.header('Cache-Control', 'no-store');
    checkHostname(parts.exposure, new URL(c.req.url).hostname);
    checkOriginOfWrite(parts.exposure, c);
    return next();
  });
  app.use('/api/*', slowDownGuessing());

  addOperatingRoutes(app, parts);
  addLanRoutes(app, parts.exposure);
  addWorldRoutes(app, parts);
  addObjectRoutes(app, parts);
  addManagingRoutes(app, parts);
  addAssetRoutes(app, parts);
  addArchiveRoutes(app, parts);
  addPageRoutes(app, parts);

  app.notFound((c) => sendError(c, 404, `There is nothing at ${quote(c.req.path)}.`));
  app.onError((error, c) => {
    if (error instanceof Denial) return sendDenial(c, error);
    if (error instanceof HTTPException) return sendError(c, error.status, error.message);
    parts.log.error({ err: error, method: c.req.method, path: c.req.path }, 'A request failed');
    return sendError(c, 500, 'The server failed to answer. Its log has the cause.');
  });
  return app;
}

function addPageRoutes(app: App, { worlds, page, browserHosting }: AppParts): void {
  const sendHostedPage = (c: Exchange) => {
    if (browserHosting) return sendIndex(c, page);
    throw new HTTPException(404, { message: 'Hosting from a browser is turned off on this server.' });
  };
  resource(app, '/host', { GET: sendHostedPage });
  resource(app, '/p/:code', { GET: sendHostedPage });
  resource(app, '/', { GET: (c) => sendIndex(c, page) });
  resource(app, '/w/:world', {
    async GET(c) {
      const world = param(c, 'world');
      // While the store is slow or down, the page is given out anyway. It keeps trying by itself.
      const names = await Promise.race([worlds.list().catch(() => null), sleep(LIST_WITHIN_MS, null, { ref: false })]);
      if (names && !names.includes(world)) throw unknownWorld(world);
      return sendIndex(c, page);
    },
  });
  app.get('*', (c) => {
    const file = page.get(c.req.path);
    return file ? sendFile(c, file) : c.notFound();
  });
}

function checkHostname(exposure: Exposure, hostname: string): void {
  if (allowsHostname(exposure, hostname)) return;
  const message = `This server does not answer to the name ${quote(hostname)}. Behind a proxy or a tunnel, start it with --public-url.`;
  throw new HTTPException(403, { message });
}

/** Where everyone builds a write needs no key, and any web site can make its visitor's browser send one. */
function checkOriginOfWrite(exposure: Exposure, { req }: Exchange): void {
  const isRead = req.method === 'GET' || req.method === 'HEAD';
  if (isRead || allowsOrigin(exposure, req.header('Origin'), req.header('Host'))) return;
  const message = `A page from ${quote(req.header('Origin'))} may not change anything here. Behind a proxy or a tunnel, start the server with --public-url.`;
  throw new HTTPException(403, { message });
}

function sendIndex(c: Exchange, page: PageFiles): Response {
  const index = page.get('/index.html');
  if (index) return sendFile(c, index);
  throw new HTTPException(503, { message: 'The page has not been built. Run npm run build, then start again.' });
}
