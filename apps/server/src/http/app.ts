import type { WorldStore } from '@wingyard/game';
import { type Context, Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import type { Logger } from 'pino';
import { quote } from '../settings/rules.ts';
import { allowsHostname, type Exposure } from './access.ts';
import { refuseMethod, sendError, unknownWorld } from './errors.ts';
import type { PageFiles } from './page-files.ts';
import { sendFile } from './send-file.ts';
import { worldsApi } from './worlds-api.ts';

export interface AppParts {
  store: WorldStore;
  page: PageFiles;
  exposure: Exposure;
  log: Logger;
  playersIn(world: string): number;
}

/** Every HTTP route. */
export function createApp({ store, page, exposure, log, playersIn }: AppParts): Hono {
  const app = new Hono({ strict: false });

  app.use((c, next) => {
    c.header('X-Content-Type-Options', 'nosniff');
    c.header('Cache-Control', 'no-store');
    checkHostname(exposure, new URL(c.req.url).hostname);
    return next();
  });

  app.get('/healthz', (c) => c.json({ status: 'ok' })).all(refuseMethod);
  app.route('/api/worlds', worldsApi(store, playersIn));

  app.get('/', (c) => sendIndex(c, page)).all(refuseMethod);
  app.get('/w/:world', async (c) => {
    const world = c.req.param('world');
    if (!(await store.listWorlds()).includes(world)) throw unknownWorld(world);
    return sendIndex(c, page);
  });
  app.all('/w/:world', refuseMethod);
  app.get('*', (c) => {
    const file = page.get(c.req.path);
    return file ? sendFile(c, file) : c.notFound();
  });

  app.notFound((c) => sendError(c, 404, `There is nothing at ${quote(c.req.path)}.`));
  app.onError((error, c) => {
    if (error instanceof HTTPException) return sendError(c, error.status, error.message);
    log.error({ err: error, method: c.req.method, path: c.req.path }, 'A request failed');
    return sendError(c, 500, 'The server failed to answer. Its log has the cause.');
  });
  return app;
}

function checkHostname(exposure: Exposure, hostname: string): void {
  if (allowsHostname(exposure, hostname)) return;
  const message = `This server does not answer to the name ${quote(hostname)}. Behind a proxy or a tunnel, start it with --public-url.`;
  throw new HTTPException(403, { message });
}

function sendIndex(c: Context, page: PageFiles): Response {
  const index = page.get('/index.html');
  if (index) return sendFile(c, index);
  throw new HTTPException(503, { message: 'The page has not been built. Run npm run build, then start again.' });
}
