/** A multipart form, parsed as it arrives. */
import { pipeline } from 'node:stream/promises';
import { Denial } from '@wingyard/game';
import busboy, { type Busboy } from 'busboy';
import { type BodyLimit, bodyChunks, joinChunks, tooLarge } from './body.ts';
import type { Exchange } from './resource.ts';

const MAX_FORM_PARTS = 1000;
const FORM_BYTES_PER_PART = 300;
/** How browsers write a quote or a line break in a file's name. */
const NAME_ESCAPE = /%(22|0A|0D)/gi;

export interface UploadedFile {
  name: string;
  bytes: Uint8Array;
}

interface Parts {
  files: { name: string; chunks: Buffer[] }[];
  fields: [name: string, value: string][];
}

/** The limit is on its files together. */
export async function readFormParts(c: Exchange, limit: BodyLimit) {
  const parts = await parseForm(c, { ...limit, slackBytes: MAX_FORM_PARTS * FORM_BYTES_PER_PART }).catch(explain);
  const files: UploadedFile[] = [];
  for (const { name, chunks } of parts.files) files.push({ name, bytes: await joinChunks(chunks) });
  if (files.reduce((sum, { bytes }) => sum + bytes.length, 0) > limit.bytes) throw tooLarge(limit);
  return { files, fields: parts.fields };
}

async function parseForm(c: Exchange, limit: BodyLimit): Promise<Parts> {
  const parser = busboy({
    headers: c.env.incoming.headers,
    preservePath: true,
    defParamCharset: 'utf8',
    // It tells when this many have been read, not when there are more.
    limits: { parts: MAX_FORM_PARTS + 1 },
  });
  const parts = collectParts(parser);
  let hasTooMany = false;
  parser.on('partsLimit', () => {
    hasTooMany = true;
  });
  // The parser can report a fault without stopping.
  parser.on('error', (error: Error) => parser.destroy(error));
  await pipeline(bodyChunks(c, limit), parser);
  if (hasTooMany) throw new Denial('limit', `A form can have at most ${MAX_FORM_PARTS} parts.`);
  return parts;
}

function collectParts(parser: Busboy): Parts {
  const parts: Parts = { files: [], fields: [] };
  parser.on('field', (name, value) => parts.fields.push([name, value]));
  parser.on('file', (_field, content, { filename }) => {
    const chunks: Buffer[] = [];
    if (filename) parts.files.push({ name: filename.replace(NAME_ESCAPE, decodeURIComponent), chunks });
    // A file's error is the parser's too, and an event with no listener would end the process.
    content.on('data', (chunk) => chunks.push(chunk)).on('error', () => {});
  });
  return parts;
}

function explain(error: unknown): never {
  if (error instanceof Denial) throw error;
  throw new Denial('invalid', 'The body is not valid multipart form data, or it is cut off.');
}
