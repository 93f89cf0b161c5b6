/** How routes are declared, and what each learns from its request. */
import type { HttpBindings } from '@hono/node-server';
import type { Caller, Site, Worlds } from '@wingyard/game';
import type { Context, Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';

/** A route sets `keyMayBeWrong` when it answers in spite of such a key. */
export type AppEnv = { Bindings: HttpBindings; Variables: { address: string; keyMayBeWrong?: boolean } };
export type App = Hono<AppEnv>;
export type Exchange = Context<AppEnv>;

type Answer = Response | Promise<Response>;
type Methods<Handler> = Partial<Record<'GET' | 'POST' | 'PATCH' | 'DELETE', Handler>>;

export const WORLD_PATH = '/api/worlds/:world';

/** Adds the methods of one path, and turns the others away. */
export function resource(app: App, path: string, methods: Methods<(c: Exchange) => Answer>): void {
  for (const [method, handler] of Object.entries(methods)) app.on(method, path, handler);
  const allowed = Object.keys(methods).join(', ').replace('GET', 'GET, HEAD');
  app.all(path, (c) => {
    c.header('Allow', allowed);
    throw new HTTPException(405, { message: `${c.req.method} is not supported here. This address takes ${allowed}.` });
  });
}

/**
 * Makes a handler for a path under `WORLD_PATH`. The world stays open while it runs.
 * This is where a world's password is enforced: without a key or the pass, the handler is never called.
 */
export function inWorld(worlds: Worlds, handler: (c: Exchange, site: Site, caller: Caller) => Answer) {
  return (c: Exchange) =>
    worlds.use(param(c, 'world'), async (site) => {
      const caller = callerOf(c);
      await site.permissions.roleOf(caller);
      return handler(c, site, caller);
    });
}

export function param(c: Exchange, name: 'world' | 'kind' | 'id'): string {
  return c.req.param(name) ?? '';
}

export function callerOf(c: Exchange): Caller {
  const key = /^bearer\s+(.*)$/i.exec(c.req.header('Authorization') ?? '')?.[1] ?? '';
  return { key, pass: c.req.header('Wingyard-Pass'), requestId: c.req.header('Idempotency-Key') };
}

export function addressOf(c: Exchange): string {
  return c.get('address');
}
