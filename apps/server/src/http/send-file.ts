import type { Context } from 'hono';
import { parseAccept } from 'hono/utils/accept';
import type { Encoding, PageFile } from './page-files.ts';

/** Files here have their content's hash in their name, so they never change. */
const HASHED_FOLDER = '/assets/';

/** Answers with a page file in the best encoding that the client takes, or with 304 if it has that already. */
export function sendFile(c: Context, file: PageFile): Response {
  const encoding = chooseEncoding(c.req.header('Accept-Encoding'), [...file.bodies.keys()]);
  const etag = `"${file.hash}-${encoding}"`;
  c.header('ETag', etag);
  c.header('Vary', 'Accept-Encoding');
  c.header('Cache-Control', c.req.path.startsWith(HASHED_FOLDER) ? 'public, max-age=31536000, immutable' : 'no-cache');
  if (holdsTag(c.req.header('If-None-Match'), etag)) return c.body(null, 304);

  const body = file.bodies.get(encoding) ?? new Uint8Array();
  c.header('Content-Type', file.contentType);
  c.header('Content-Length', String(body.length));
  if (encoding !== 'identity') c.header('Content-Encoding', encoding);
  return c.body(body);
}

/** The encoding with the client's highest weight. Of equals, the first on offer wins. */
function chooseEncoding(header: string | undefined, offered: Encoding[]): Encoding {
  const weights = new Map(parseAccept(header ?? '').map(({ type, q }) => [type.toLowerCase(), q]));
  const weightOf = (encoding: Encoding) => weights.get(encoding) ?? weights.get('*') ?? 0;
  const accepted = offered.filter((encoding) => weightOf(encoding) > 0);
  return accepted.sort((a, b) => weightOf(b) - weightOf(a))[0] ?? 'identity';
}

/** Proxies may have marked the tag as weak. */
export function holdsTag(header: string | undefined, etag: string): boolean {
  const tags = (header ?? '').split(',').map((tag) => tag.trim().replace(/^W\//, ''));
  return tags.includes(etag) || tags.includes('*');
}
