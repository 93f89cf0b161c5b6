import { quote } from '@wingyard/game';
import type { WorldAddress } from './world-address.ts';

/** Asks over HTTP first. A socket that fails is only ever retried, while a request can say what is wrong. */
export async function findWorld(address: WorldAddress, timeoutSeconds: number, signal?: AbortSignal): Promise<void> {
  const { origin, world } = address;
  const timeout = AbortSignal.timeout(Math.ceil(timeoutSeconds * 1000));
  const request: RequestInit = {
    signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
    redirect: 'manual',
    // A busy process could otherwise reuse a connection just as the server closes it for being idle.
    headers: { Connection: 'close' },
  };
  const response = await fetch(`${origin}/api/worlds`, request).catch((error: Error) => {
    const reason = timeout.aborted ? `no answer within ${timeoutSeconds} s` : rootCause(error);
    throw new Error(`Cannot reach ${origin}: ${reason}.`, { cause: error });
  });

  const answer: unknown = await response.json().catch(() => null);
  if (!response.ok || !Array.isArray(answer)) {
    const detail = hasMessage(answer) ? `: ${quote(answer.message, 200)}` : '';
    throw new Error(`${origin} did not answer as a Wingyard server does (HTTP ${response.status}${detail}).`);
  }
  if (!answer.some((listed) => listed?.name === world))
    throw new Error(`${origin} has no world named ${quote(world)}.`);
}

function rootCause(error: NodeJS.ErrnoException): string {
  if (error.cause instanceof Error) return rootCause(error.cause);
  return error.code === 'ECONNREFUSED' ? 'nothing is listening there (ECONNREFUSED)' : error.message || `${error.code}`;
}

function hasMessage(answer: unknown): answer is { message: string } {
  return typeof answer === 'object' && answer !== null && 'message' in answer && typeof answer.message === 'string';
}
