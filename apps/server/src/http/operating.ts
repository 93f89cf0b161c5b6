/** The routes that an operator's tools read. */
import { Denial } from '@wingyard/game';
import type { AppParts } from './app-parts.ts';
import { type App, resource } from './resource.ts';

export function addOperatingRoutes(app: App, { health, metrics }: AppParts): void {
  resource(app, '/healthz', {
    async GET(c) {
      const report = await health.report();
      return c.json(report, report.status === 'ok' ? 200 : 503);
    },
  });
  resource(app, '/metrics', {
    async GET(c) {
      // A proxy hides this path by its name, and may not read another spelling of it as this server does.
      if (!/^\/metrics\/?(\?|$)/.test(c.env.incoming.url ?? '')) return c.notFound();
      return c.body(await metrics.registry.metrics(), 200, { 'Content-Type': metrics.registry.contentType });
    },
  });
}

/** Comes before every route and check. */
export function countRefusals(app: App, { metrics }: AppParts): void {
  app.use(async (c, next) => {
    await next();
    const { status } = c.res;
    if (status < 400 || c.req.path === '/healthz') return;
    metrics.refused('http', c.error instanceof Denial && status !== 429 ? c.error.kind : String(status));
  });
}
