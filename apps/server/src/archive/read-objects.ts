import {
  type Asset,
  checkObject,
  checkObjectCount,
  checkPadCount,
  completeObject,
  Denial,
  OBJECTS_FILE,
  padKind,
  parse,
  quote,
  SCHEMAS,
  type WorldLimits,
  type WorldObject,
} from '@wingyard/game';
import * as v from 'valibot';
import type { Zip } from '../zip/read-zip.ts';
import { checkPart, readJson } from './archive-files.ts';
import { pacer } from './pacer.ts';

export type Uploads = ReadonlyMap<string, Asset>;

/** Its items are checked one by one, afterwards. */
export const ANY_LIST = v.custom<unknown[]>(Array.isArray, 'a list');

/** They obey the same rules as objects that a builder places. */
export async function readObjects(zip: Zip, uploads: Uploads, limits: WorldLimits): Promise<WorldObject[]> {
  const given = parse(OBJECTS_FILE, ANY_LIST, await readJson(zip, OBJECTS_FILE));
  checkPart(`${OBJECTS_FILE} has ${given.length} objects`, () => checkObjectCount(given.length, limits));
  const pause = pacer();
  const objects = new Map<string, WorldObject>();
  for (const [index, item] of given.entries()) {
    const subject = `Object ${index + 1} of ${OBJECTS_FILE}`;
    const object = parseObject(subject, item, uploads);
    checkPart(subject, () => checkObject(object, uploads));
    if (objects.has(object.id)) {
      throw new Denial('invalid', `${subject} has the id ${quote(object.id)} of an earlier one. Give it its own.`);
    }
    objects.set(object.id, object);
    await pause();
  }
  const pads = [...objects.values()].filter(({ asset }) => padKind(asset)).length;
  checkPart(`${OBJECTS_FILE} has ${pads} pads`, () => checkPadCount(pads, limits));
  return [...objects.values()];
}

export function parseObject(subject: string, given: unknown, uploads: Uploads): WorldObject {
  const parsed = parse(subject, SCHEMAS.object, given);
  return completeObject(parsed.id, parsed, uploads);
}
