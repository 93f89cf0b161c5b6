/** What a bot asks over HTTP before it joins. A socket that fails is only ever retried, while a request can say what is wrong. */
import { quote } from '@wingyard/game';
import type { WorldAddress } from './world-address.ts';

const SELF_SIGNED =
  'its certificate is self-signed. For a server started with --lan, use the same link with http://, or set NODE_EXTRA_CA_CERTS to lan-certificate.pem in its data folder';

export interface Patience {
  timeoutSeconds: number;
  signal?: AbortSignal;
}

export async function findWorld({ origin, world }: WorldAddress, patience: Patience): Promise<void> {
  const { response, answer } = await ask(origin, '/api/worlds', patience);
  if (!response.ok || !Array.isArray(answer)) throw notWingyard(origin, response, answer);
  if (!answer.some((listed) => listed?.name === world))
    throw new Error(`${origin} has no world named ${quote(world)}.`);
}

/** Exchanges a world's password for the pass that opens it. */
export async function unlockWorld(address: WorldAddress, password: string, patience: Patience): Promise<string> {
  const { origin, world } = address;
  const path = `/api/worlds/${encodeURIComponent(world)}/unlock`;
  const { response, answer } = await ask(origin, path, patience, { password });
  const pass = textIn(answer, 'pass');
  if (response.ok && pass !== undefined) return pass;
  const message = textIn(answer, 'message');
  if (message === undefined) throw notWingyard(origin, response, answer);
  throw new Error(`The world ${quote(world)} stayed locked: ${quote(message, 200)}`);
}

async function ask(origin: string, path: string, { timeoutSeconds, signal }: Patience, body?: object) {
  const timeout = AbortSignal.timeout(Math.ceil(timeoutSeconds * 1000));
  const request: RequestInit = {
    method: body ? 'POST' : 'GET',
    body: JSON.stringify(body),
    signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
    redirect: 'manual',
    // A busy process could otherwise reuse a connection just as the server closes it for being idle.
    headers: { Connection: 'close' },
  };
  const response = await fetch(origin + path, request).catch((error: Error) => {
    const reason = timeout.aborted ? `no answer within ${timeoutSeconds} s` : rootCause(error);
    throw new Error(`Cannot reach ${origin}: ${reason}.`, { cause: error });
  });
  const answer: unknown = await response.json().catch(() => null);
  return { response, answer };
}

function notWingyard(origin: string, { status }: Response, answer: unknown): Error {
  const message = textIn(answer, 'message');
  const detail = message === undefined ? '' : `: ${quote(message, 200)}`;
  return new Error(`${origin} did not answer as a Wingyard server does (HTTP ${status}${detail}).`);
}

function rootCause(error: NodeJS.ErrnoException): string {
  if (error.cause instanceof Error) return rootCause(error.cause);
  if (error.code === 'DEPTH_ZERO_SELF_SIGNED_CERT') return SELF_SIGNED;
  return error.code === 'ECONNREFUSED' ? 'nothing is listening there (ECONNREFUSED)' : error.message || `${error.code}`;
}

function textIn(answer: unknown, field: string): string | undefined {
  const value: unknown = Object(answer)[field];
  return typeof value === 'string' ? value : undefined;
}
