import type { Context } from 'hono';
import { html } from 'hono/html';
import { HTTPException } from 'hono/http-exception';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { quote } from '../settings/rules.ts';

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

export function unknownWorld(name: string): HTTPException {
  return new HTTPException(404, { message: `There is no world named ${quote(name)} on this server.` });
}

export function refuseMethod(c: Context): never {
  c.header('Allow', 'GET, HEAD');
  throw new HTTPException(405, { message: `${c.req.method} is not supported here. This address can only be read.` });
}

function errorPage(message: string) {
  return html`<!doctype html>
<html lang="en">
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <title>Wingyard</title>
  <body style="font: 1.1rem/1.5 system-ui, sans-serif; max-width: 32rem; margin: 20vh auto; padding: 0 1.5rem">
    <h1>Wingyard</h1>
    <p style="overflow-wrap: anywhere">${message}</p>
    <p><a href="/">Go to the main world</a></p>
  </body>
</html>`;
}
