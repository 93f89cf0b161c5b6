/** Serves the routes that a world has on every kind of host: history, links and moderation. */
import { MANAGING_ROUTES, PasswordAttempts, passwordIn, type Route, TooManyAttempts } from '@wingyard/game';
import type { AppParts } from '../app-parts.ts';
import { readJson } from '../body.ts';
import { sendError } from '../errors.ts';
import { type App, addressOf, inWorld, param, resource, WORLD_PATH } from '../resource.ts';

export function addManagingRoutes(app: App, parts: AppParts): void {
  for (const [path, methods] of MANAGING_ROUTES.flatMap((routes) => Object.entries(routes))) {
    const handlers = Object.entries(methods).map(([method, route]) => [method, overHttp(route, parts)]);
    resource(app, WORLD_PATH + path, Object.fromEntries(handlers));
  }
  addUnlockRoute(app, parts);
}

export function overHttp(route: Route, { worlds, log }: AppParts) {
  return inWorld(worlds, async (c, site, caller) => {
    const { status, body } = await route(site, {
      caller,
      params: c.req.param(),
      query: c.req.query(),
      json: () => readJson(c),
      log: (message, details) => log.info({ world: site.layout.name, ...details }, message),
    });
    return status === 204 ? c.body(null, status) : c.json(body, status);
  });
}

/** The one route that a locked world answers for anyone. */
function addUnlockRoute(app: App, { worlds }: AppParts): void {
  const attempts = new PasswordAttempts();
  resource(app, `${WORLD_PATH}/unlock`, {
    async POST(c) {
      const world = param(c, 'world');
      const password = passwordIn(await readJson(c));
      const unlock = () => worlds.use(world, ({ moderation }) => moderation.unlock(password));
      try {
        return c.json({ pass: await attempts.make({ address: addressOf(c), world }, unlock) });
      } catch (error) {
        if (!(error instanceof TooManyAttempts)) throw error;
        c.header('Retry-After', String(error.waitSeconds));
        return sendError(c, 429, error.message);
      }
    },
  });
}
