/** An upload's files and choices, from raw bytes or from a form. */
import { ASSET_NAME_LIMIT, cleanLine, Denial } from '@wingyard/game';
import { type BodyLimit, readBytes } from './body.ts';
import { readFormParts, type UploadedFile } from './body-form.ts';
import { fileNameIn } from './file-names.ts';
import type { Exchange } from './resource.ts';

const CHOICES = ['name', 'kind', 'facing'];
const MODEL_EXTENSION = /\.(glb|gltf|vrm|zip)$/i;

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
  const { files, choices } = await (/^multipart\/form-data/i.test(type) ? readForm(c, limit) : readRaw(c, limit));
  const name = nameOfModel(files);
  return { files, choices: { ...(name && { name }), ...choices, ...queryChoices(c) } };
}

async function readRaw(c: Exchange, limit: BodyLimit): Promise<Upload> {
  const name = fileNameIn(c.req.header('Content-Disposition')) ?? (c.req.query('name') || 'Model');
  return { files: [{ name, bytes: await readBytes(c, limit) }], choices: {} };
}

async function readForm(c: Exchange, limit: BodyLimit): Promise<Upload> {
  const { files, fields } = await readFormParts(c, limit);
  if (files.length === 0) throw new Denial('invalid', 'The form holds no file. A file needs a file name.');
  return { files, choices: choicesIn(fields) };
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
