/** An upload's files and choices, from raw bytes or from a form. */
import { ASSET_NAME_LIMIT, cleanLine, Denial } from '@wingyard/game';
import { type BodyLimit, readBytes, tooLarge } from './body.ts';
import { fileNameIn } from './file-names.ts';
import type { Exchange } from './resource.ts';

const MAX_FORM_PARTS = 1000;
const FORM_BYTES_PER_PART = 300;
const CHOICES = ['name', 'kind', 'facing'];
const MODEL_EXTENSION = /\.(glb|gltf|vrm|zip)$/i;

interface UploadedFile {
  name: string;
  bytes: Uint8Array;
}

export interface Upload {
  files: UploadedFile[];
  /** Not yet checked. */
  choices: Record<string, string>;
}

/** Those in the query. An empty one counts as left out. */
export function queryChoices(c: Exchange): Upload['choices'] {
  const query = c.req.query();
  // A query turns the plus of `+x` into a space.
  return choicesIn(Object.entries({ ...query, facing: query.facing?.replace(/^ /, '+') }));
}

export async function readUpload(c: Exchange, maxBytes: number): Promise<Upload> {
  const limit = { bytes: maxBytes, of: 'The upload' };
  const type = c.req.header('Content-Type') ?? '';
  const { files, choices } = await (/^multipart\/form-data/i.test(type) ? readForm(c, type, limit) : readRaw(c, limit));
  const name = nameOfModel(files);
  return { files, choices: { ...(name && { name }), ...choices, ...queryChoices(c) } };
}

async function readRaw(c: Exchange, limit: BodyLimit): Promise<Upload> {
  const name = fileNameIn(c.req.header('Content-Disposition')) ?? (c.req.query('name') || 'Model');
  return { files: [{ name, bytes: await readBytes(c, limit) }], choices: {} };
}

async function readForm(c: Exchange, type: string, limit: BodyLimit): Promise<Upload> {
  const body = await readBytes(c, { ...limit, slackBytes: MAX_FORM_PARTS * FORM_BYTES_PER_PART });
  const entries = [...(await parseForm(body, type))];
  const files: UploadedFile[] = [];
  for (const [, value] of entries) {
    if (typeof value !== 'string') files.push({ name: value.name, bytes: new Uint8Array(await value.arrayBuffer()) });
  }
  if (files.length === 0) throw new Denial('invalid', 'The form holds no file. A file needs a file name.');
  if (files.reduce((sum, { bytes }) => sum + bytes.length, 0) > limit.bytes) throw tooLarge(limit);
  return { files, choices: choicesIn(entries) };
}

async function parseForm(body: Buffer<ArrayBuffer>, type: string): Promise<FormData> {
  const unreadable = new Denial('invalid', 'The body is not valid multipart form data, or it is cut off.');
  const boundary = /;\s*boundary="?([^";]+)/i.exec(type)?.[1]?.trim();
  if (!boundary) throw unreadable;
  checkPartCount(body, `\r\n--${boundary}`);
  const headers = { 'Content-Type': `multipart/form-data; boundary="${boundary}"` };
  return new Response(body, { headers }).formData().catch(() => Promise.reject(unreadable));
}

/** The form is parsed on the thread that steps the worlds, and each part takes its time. */
function checkPartCount(body: Buffer, divider: string): void {
  let parts = 0;
  for (let at = body.indexOf(divider); at !== -1; at = body.indexOf(divider, at + 1)) {
    if (++parts > MAX_FORM_PARTS) throw new Denial('limit', `A form can have at most ${MAX_FORM_PARTS} parts.`);
  }
}

function choicesIn(entries: [string, unknown][]): Upload['choices'] {
  const isChoice = (entry: [string, unknown]): entry is [string, string] =>
    CHOICES.includes(entry[0]) && typeof entry[1] === 'string' && entry[1] !== '';
  return Object.fromEntries(entries.filter(isChoice));
}

/** The model file's name without its folder and extension, cut to what an asset's name may be. */
function nameOfModel(files: UploadedFile[]): string {
  const names = files.map(({ name }) => name.split(/[/\\]/).at(-1) ?? '');
  const model = names.find((name) => MODEL_EXTENSION.test(name) && !name.startsWith('._')) ?? '';
  return cleanLine(model.replace(MODEL_EXTENSION, '').slice(0, ASSET_NAME_LIMIT));
}
