/** An export's history. A restore brings back what is in it, so that is checked like the world itself. */
import {
  checkObject,
  checkSpawn,
  Denial,
  EDIT_ACTIONS,
  HISTORY_FILE,
  type ObjectChange,
  padKind,
  parse,
  SCHEMAS,
  type StoredEdit,
  type Terrain,
  type WholeHistory,
  type WorldObject,
} from '@wingyard/game';
import * as v from 'valibot';
import type { Zip } from '../zip/read-zip.ts';
import { checkPart, parseJson } from './archive-files.ts';
import { pacer } from './pacer.ts';
import { linesOf } from './read-lines.ts';
import { ANY_LIST, parseObject, type Uploads } from './read-objects.ts';

const MAX_AUTHOR_CHARACTERS = 512;
/** The latest that a `Date` can hold. */
const MAX_TIME_MS = 8.64e15;
const PLACEABLE_UPLOAD = /^[\da-f]{64}(-car|-plane)?$/;

const OBJECT_RULE = 'a JSON object';
const TIME_RULE = 'a time, in milliseconds since 1970';
const TEXT_RULE = `text of at most ${MAX_AUTHOR_CHARACTERS} characters`;
const text = v.pipe(v.string(TEXT_RULE), v.maxLength(MAX_AUTHOR_CHARACTERS, TEXT_RULE));

const EDIT = v.strictObject(
  {
    id: v.number('a number'),
    at: v.pipe(v.number(TIME_RULE), v.minValue(0, TIME_RULE), v.maxValue(MAX_TIME_MS, TIME_RULE)),
    author: v.strictObject({ id: text, name: text, via: text }, OBJECT_RULE),
    action: v.picklist(EDIT_ACTIONS, `one of ${EDIT_ACTIONS.join(', ')}`),
    objects: ANY_LIST,
    spawn: v.nullable(v.strictObject({ before: SCHEMAS.spawn, after: SCHEMAS.spawn }, OBJECT_RULE)),
  },
  OBJECT_RULE,
);
const CHANGE = v.strictObject({ id: v.string('text'), before: v.unknown(), after: v.unknown() }, OBJECT_RULE);

interface Setting {
  uploads: Uploads;
  terrain: Terrain;
  pause(): Promise<void>;
}

/**
 * Checks the whole file, one edit at a time, and gives a history that reads it again. The store is therefore never
 * kept waiting by a history that is then refused. An export without the file has no history.
 */
export async function readHistory(zip: Zip, uploads: Uploads, terrain: Terrain): Promise<WholeHistory> {
  const entry = zip.find(HISTORY_FILE);
  if (!entry) return [];
  const setting = { uploads, terrain, pause: pacer() };
  const { length, isAsStored } = await checkLines(linesOf(entry.chunks(), HISTORY_FILE), setting).catch(
    suggestRemoving,
  );
  return {
    length,
    async *[Symbol.asyncIterator]() {
      let id = 0;
      for await (const line of linesOf(entry.chunks(), HISTORY_FILE)) {
        yield isAsStored ? JSON.parse(line) : await parseEdit(line, ++id, setting);
      }
    },
  };
}

/** `isAsStored`: the checks changed nothing, as in an export that nobody edited, so they need not run a second time. */
async function checkLines(lines: AsyncIterable<string>, setting: Setting) {
  let length = 0;
  let isAsStored = true;
  for await (const line of lines) {
    const edit = await parseEdit(line, ++length, setting);
    isAsStored &&= JSON.stringify(edit) === line;
  }
  return { length, isAsStored };
}

function suggestRemoving(error: unknown): never {
  if (!(error instanceof Denial)) throw error;
  throw new Denial(error.kind, `${error.message} To import the world without its history, remove that file.`);
}

async function parseEdit(line: string, id: number, { uploads, terrain, pause }: Setting): Promise<StoredEdit> {
  const subject = `Edit ${id} of ${HISTORY_FILE}`;
  const edit = parse(subject, EDIT, parseJson(subject, line));
  if (edit.id !== id) throw new Denial('invalid', `${subject} has the id ${edit.id}. Ids count from 1, with no gaps.`);
  for (const spawn of Object.values(edit.spawn ?? {})) checkPart(subject, () => checkSpawn(spawn, terrain));

  const changes = new Map<string, ObjectChange>();
  for (const given of edit.objects) {
    const change = checkPart(subject, () => parseChange(given, uploads));
    if (changes.has(change.id)) throw new Denial('invalid', `${subject} changes an object twice.`);
    changes.set(change.id, change);
    await pause();
  }
  await pause();
  return { ...edit, objects: [...changes.values()] };
}

function parseChange(given: unknown, uploads: Uploads): ObjectChange {
  const change = parse('A change', CHANGE, given);
  const side = (value: unknown) => (value === null ? null : parsePastObject(value, uploads));
  const [before, after] = [side(change.before), side(change.after)];
  const ids = [before, after].flatMap((object) => object?.id ?? []);
  if (ids.length > 0 && ids.every((id) => id === change.id)) return { id: change.id, before, after };
  throw new Denial('invalid', 'A change needs an object before or after it, with the same id as itself.');
}

/** Its upload may be gone. A pad's scale has the same limits whatever the model, so that is still checked. */
function parsePastObject(given: unknown, uploads: Uploads): WorldObject {
  const object = parseObject('An object', given, uploads);
  const isOrphan = PLACEABLE_UPLOAD.test(object.asset) && !uploads.has(object.asset);
  const asset = isOrphan ? padKind(object.asset) : object.asset;
  if (asset) checkObject({ ...object, asset }, uploads);
  return object;
}
