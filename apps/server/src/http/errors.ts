import { DENIAL_STATUSES, type Denial } from '@wingyard/game';
import type { Context } from 'hono';
import { html, raw } from 'hono/html';
import type { ContentfulStatusCode } from 'hono/utils/http-status';

const RETRY_AFTER_SECONDS = 2;

export const ERROR_PAGE_STYLE =
  'body { font: 1.1rem/1.5 system-ui, sans-serif; max-width: 32rem; margin: 20vh auto; padding: 0 1.5rem; overflow-wrap: anywhere }';

/** An error is JSON with a `message`. A browser that follows a link gets the same words as a page. */
export function sendError(c: Context, status: ContentfulStatusCode, message: string): Response | Promise<Response> {
  const wantsPage = !c.req.path.startsWith('/api/') && c.req.header('Accept')?.includes('text/html');
  c.header('Cache-Control', 'no-store');
  return wantsPage ? c.html(errorPage(message), status) : c.json({ message }, status);
}

/** For a request whose path or Host makes no URL, and which therefore never reaches the routes. */
export function unreadableRequest(): Response {
  return Response.json({ message: 'The path or the Host header of this request is not valid.' }, { status: 400 });
}

export function sendDenial(c: Context, { kind, message }: Denial): Response | Promise<Response> {
  if (DENIAL_STATUSES[kind] === 401) c.header('WWW-Authenticate', 'Bearer realm="wingyard"');
  if (kind === 'busy') c.header('Retry-After', String(RETRY_AFTER_SECONDS));
  if (kind === 'locked') return c.json({ message, locked: true }, DENIAL_STATUSES[kind]);
  return sendError(c, DENIAL_STATUSES[kind], message);
}

function errorPage(message: string) {
  return html`<!doctype html>
<html lang="en">
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <title>Wingyard</title>
  <style>${raw(ERROR_PAGE_STYLE)}</style>
  <body>
    <h1>Wingyard</h1>
    <p>${message}</p>
    <p><a href="/">Go to the main world</a></p>
  </body>
</html>`;
}
