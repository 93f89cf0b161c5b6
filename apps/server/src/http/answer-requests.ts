/** Joins Node's server to the routes. */
import { once } from 'node:events';
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import { finished } from 'node:stream/promises';
import { getRequestListener, type HttpBindings } from '@hono/node-server';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { unreadableRequest } from './errors.ts';
import type { App } from './resource.ts';

const MAX_DISCARDING_MS = 60_000;

export interface Answering {
  /** Resolves once the routes that are running have ended. */
  settled(): Promise<unknown>;
  /** Resolves once the requests that have come so far have had their answers, or lost their connections. */
  answered(): Promise<unknown>;
}

/** `front` is the server that listens, where that is another, which passes some of its requests on to `server`. */
export function answerRequests(server: Server, app: App, front = server): Answering {
  const unanswered = new Set<ServerResponse>();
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
  front.on('request', (_, response) => unanswered.add(response.once('close', () => unanswered.delete(response))));
  return {
    settled: () => Promise.allSettled(running),
    answered: () => Promise.allSettled([...unanswered].map((response) => once(response, 'close'))),
  };
}

async function refuseEarly(refusal: Response, { incoming, outgoing }: HttpBindings): Promise<Response> {
  const body = Buffer.from(await refusal.arrayBuffer());
  outgoing.writeHead(refusal.status, { ...Object.fromEntries(refusal.headers), 'content-length': body.length });
  outgoing.write(body);
  await endAfterBody(incoming, outgoing);
  return RESPONSE_ALREADY_SENT;
}

/**
 * Keeps the connection until the rest of the request's body has been thrown away. Browsers and many libraries read nothing
 * before they have sent everything, and would see only a broken connection in place of an early refusal.
 */
export async function endAfterBody(request: IncomingMessage, response: ServerResponse): Promise<void> {
  try {
    if (!request.complete) await finished(request.resume(), { signal: AbortSignal.timeout(MAX_DISCARDING_MS) });
    response.end();
  } catch {
    response.destroy();
  }
}
