/** Joins Node's server to the routes. */
import type { Server } from 'node:http';
import { finished } from 'node:stream/promises';
import { getRequestListener, type HttpBindings } from '@hono/node-server';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { unreadableRequest } from './errors.ts';
import type { App } from './resource.ts';

/** Enough for a large import on a slow link. */
const MAX_REQUEST_MS = 30 * 60_000;
const MAX_DISCARDING_MS = 60_000;

/** `settled` resolves once the routes that are running have ended. */
export function answerRequests(server: Server, app: App): { settled(): Promise<unknown> } {
  const running = new Set<Promise<Response>>();

  async function answer(request: Request, bindings: HttpBindings): Promise<Response> {
    const answering = Promise.resolve(app.fetch(request, bindings));
    running.add(answering);
    const response = await answering.finally(() => running.delete(answering));
    if (response.status >= 400 && !bindings.incoming.complete) return refuseEarly(response, bindings);
    bindings.incoming.resume();
    return response;
  }

  const listener = getRequestListener((request, bindings) => answer(request, bindings as HttpBindings), {
    // A program that embeds the server keeps its own Request and Response.
    overrideGlobalObjects: false,
    autoCleanupIncoming: false,
    errorHandler: unreadableRequest,
  });
  server.on('request', listener);
  server.requestTimeout = MAX_REQUEST_MS;
  return { settled: () => Promise.allSettled(running) };
}

/**
 * Sends the refusal at once, but keeps the connection until the rest of the body has been thrown away.
 * Browsers and many libraries read nothing before they have sent everything, and would see only a broken connection.
 */
async function refuseEarly(refusal: Response, { incoming, outgoing }: HttpBindings): Promise<Response> {
  const body = Buffer.from(await refusal.arrayBuffer());
  outgoing.writeHead(refusal.status, { ...Object.fromEntries(refusal.headers), 'content-length': body.length });
  outgoing.write(body);
  try {
    await finished(incoming.resume(), { signal: AbortSignal.timeout(MAX_DISCARDING_MS) });
    outgoing.end();
  } catch {
    outgoing.destroy();
  }
  return RESPONSE_ALREADY_SENT;
}
