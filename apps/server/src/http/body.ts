/** Request bodies, bounded as they arrive. What is left of a refused one is `answer-requests.ts`'s to deal with. */
import { Denial, fieldsOf, parseJson } from '@wingyard/game';
import { pacer } from '../archive/pacer.ts';
import { MEGABYTE } from '../settings/setting-table.ts';
import type { Exchange } from './resource.ts';

/** A transfer in either direction that makes no progress for this long loses its connection. */
export const MAX_SILENCE_MS = 30_000;

const JSON_LIMIT = { bytes: MEGABYTE, of: 'A JSON body' };

export interface BodyLimit {
  bytes: number;
  /** Begins the refusal, as in "An upload". */
  of: string;
  /** The server's flag that sets it, for the refusal to name. */
  flag?: string;
  /** Allowed on top, for the wrapping of a form. */
  slackBytes?: number;
}

export function tooLarge(limit: BodyLimit): Denial {
  const advice = limit.flag ? ` The server's ${limit.flag} sets it.` : '';
  return new Denial('limit', `${limit.of} is over the limit of ${limit.bytes / MEGABYTE} MB.${advice}`);
}

export async function* bodyChunks(c: Exchange, limit: BodyLimit): AsyncGenerator<Buffer> {
  const { incoming } = c.env;
  const { socket } = incoming;
  let leftBytes = limit.bytes + (limit.slackBytes ?? 0);
  if (Number(incoming.headers['content-length']) > leftBytes) throw tooLarge(limit);
  socket.setTimeout(MAX_SILENCE_MS);
  try {
    for await (const chunk of incoming.iterator({ destroyOnReturn: false })) {
      leftBytes -= chunk.length;
      if (leftBytes < 0) break;
      yield chunk;
    }
  } catch {
    throw new Denial('invalid', 'The request was cut off before its end.');
  } finally {
    socket.setTimeout(0);
  }
  if (leftBytes < 0) throw tooLarge(limit);
}

export async function readBytes(c: Exchange, limit: BodyLimit): Promise<Buffer<ArrayBuffer>> {
  const chunks: Buffer[] = [];
  for await (const chunk of bodyChunks(c, limit)) chunks.push(chunk);
  return joinChunks(chunks);
}

/** Like `Buffer.concat`, but the tick runs while a large body is copied. */
export async function joinChunks(chunks: Buffer[]): Promise<Buffer<ArrayBuffer>> {
  const joined = Buffer.allocUnsafe(chunks.reduce((sum, { length }) => sum + length, 0));
  const pause = pacer();
  let offset = 0;
  for (const chunk of chunks) {
    offset += chunk.copy(joined, offset);
    await pause();
  }
  return joined;
}

/** Whatever the Content-Type says: `curl -d` calls everything a form. */
export async function readJson(c: Exchange): Promise<unknown> {
  return parseJson('The body', (await readBytes(c, JSON_LIMIT)).toString());
}

/** A JSON object. With `known`, it may have no other fields. */
export async function readFields(c: Exchange, known?: string[]): Promise<Record<string, unknown>> {
  return fieldsOf(await readJson(c), known);
}
