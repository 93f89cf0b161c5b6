/** Outside data about a world, parsed into typed values. A Denial names the field at fault. */
import * as v from 'valibot';
import type { Vec3 } from '../math/vector.ts';
import { COLLISION_LIMITS } from '../physics/collision.ts';
import { ASSET_KINDS, ASSET_NAME_LIMIT, FACINGS } from '../protocol/asset.ts';
import { CHAT_MODES, MAX_PHRASES, PHRASE_LIMIT } from '../protocol/chat.ts';
import { type Edit, MAX_EDIT_OBJECTS } from '../protocol/edit.ts';
import { cleanLine } from '../protocol/names.ts';
import { COLLISION_MODES, MAX_ANGLE } from '../protocol/world-object.ts';
import { Denial, quote } from './denial.ts';
import { nestsDeeperThan } from './nesting.ts';

const MAX_JSON_DEPTH = 32;
const LABEL_LIMIT = 60;
const PASSWORD_LIMIT = 200;

function numberWithin(limit: number) {
  const rule = `a finite number from -${limit} to ${limit}`;
  const withoutMinusZero = v.transform((value: number) => value + 0);
  return v.pipe(v.number(rule), v.minValue(-limit, rule), v.maxValue(limit, rule), withoutMinusZero);
}

function vectorOf(item: v.GenericSchema<number>): v.GenericSchema<unknown, Vec3> {
  const rule = 'three numbers, as [x, y, z]';
  return v.pipe(v.array(v.unknown(), rule), v.length(3, rule), v.tuple([item, item, item]));
}

function oneOf<const Options extends readonly string[]>(options: Options) {
  return v.picklist(options, `one of ${options.join(', ')}`);
}

function line(limit: number) {
  const rule = `text of 1 to ${limit} characters`;
  return v.pipe(v.string(rule), v.transform(cleanLine), v.nonEmpty(rule), v.maxLength(limit, rule));
}

function fields<const Entries extends v.ObjectEntries>(entries: Entries) {
  const rule = 'a JSON object';
  const isRecord = (given: unknown) => !Array.isArray(given);
  return v.pipe(v.custom<object>(isRecord, rule) as v.GenericSchema<unknown>, v.strictObject(entries, rule));
}

function listOf<Item extends v.GenericSchema>(item: Item) {
  return v.optional(v.array(item, 'a list'));
}

const ID_RULE = 'text of 1 to 80 letters, digits, hyphens and underscores';
const TINT_RULE = 'a colour such as "#ff8800", or null';
const SCALE_RULE = 'a finite number above 0';

const id = v.pipe(v.string(ID_RULE), v.regex(/^[\w-]{1,80}$/, ID_RULE));
const position = vectorOf(numberWithin(COLLISION_LIMITS.maxPositionM));
const angle = numberWithin(MAX_ANGLE);
const spawn = fields({ position, yaw: angle });
const looks = {
  rotation: v.optional(vectorOf(angle)),
  scale: v.optional(vectorOf(v.pipe(v.number(SCALE_RULE), v.finite(SCALE_RULE), v.gtValue(0, SCALE_RULE)))),
  tint: v.nullish(v.pipe(v.string(TINT_RULE), v.regex(/^#[\da-f]{6}$/i, TINT_RULE), v.toLowerCase())),
  collision: v.optional(oneOf(COLLISION_MODES)),
};

const edit = fields({
  // An id is let through and ignored, so that what was read can be placed again.
  place: listOf(fields({ id: v.optional(v.unknown()), asset: id, position, ...looks })),
  update: listOf(fields({ id, asset: v.optional(id), position: v.optional(position), ...looks })),
  remove: listOf(id),
  spawn: v.optional(spawn),
});

const WORLD_NAME_RULE = '1 to 40 letters, digits, hyphens and underscores, beginning with a letter or a digit';
const worldName = v.pipe(
  v.string(WORLD_NAME_RULE),
  v.normalize('NFC'),
  v.regex(/^[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]{0,39}$/u, WORLD_NAME_RULE),
);

/** Phones add spaces, and differ in how they compose accents. */
const password = v.pipe(v.string(), v.normalize('NFKC'), v.trim(), v.nonEmpty(), v.maxLength(PASSWORD_LIMIT));

const toggle = v.optional(v.boolean('true or false'));
const PHRASES_RULE = `a list of at most ${MAX_PHRASES} phrases`;
const phrases = v.pipe(v.array(line(PHRASE_LIMIT), PHRASES_RULE), v.maxLength(MAX_PHRASES, PHRASES_RULE));

export const SCHEMAS = {
  object: fields({ id, asset: id, position, ...looks }),
  spawn,
  worldName,
  label: line(LABEL_LIMIT),
  settings: fields({
    everyoneBuilds: toggle,
    chat: v.optional(oneOf(CHAT_MODES)),
    phrases: v.optional(phrases),
    voice: toggle,
  }),
  assetChoices: fields({
    name: v.optional(line(ASSET_NAME_LIMIT)),
    kind: v.optional(oneOf(ASSET_KINDS)),
    facing: v.optional(oneOf(FACINGS)),
  }),
};

/** `subject` names the whole in a message, as in "The spawn point". Each message of a schema completes "must be". */
export function parse<Schema extends v.GenericSchema>(
  subject: string,
  schema: Schema,
  given: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, given, { abortEarly: true });
  if (result.success) return result.output;
  throw new Denial('invalid', describe(subject, result.issues[0]));
}

export function parseEdit(given: unknown): Edit {
  const parsed = parse('The edit', edit, given);
  const count = (parsed.place?.length ?? 0) + (parsed.update?.length ?? 0) + (parsed.remove?.length ?? 0);
  if (count <= MAX_EDIT_OBJECTS) return parsed;
  throw new Denial('limit', `One edit can touch at most ${MAX_EDIT_OBJECTS} objects, not ${count}.`);
}

/** Unlike `parse`, it never repeats what it was given. */
export function parsePassword(given: unknown): string {
  const result = v.safeParse(password, given);
  if (result.success) return result.output;
  throw new Denial('invalid', `A password must be text of 1 to ${PASSWORD_LIMIT} characters.`);
}

/** Reads JSON, with or without a byte-order mark. */
export function parseJson(subject: string, text: string): unknown {
  const value = parseAnyDepth(subject, text);
  if (!nestsDeeperThan(value, MAX_JSON_DEPTH)) return value;
  throw new Denial('invalid', `${subject} is nested more than ${MAX_JSON_DEPTH} deep.`);
}

function parseAnyDepth(subject: string, text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch {
    throw new Denial('invalid', `${subject} is not valid JSON.`);
  }
}

function describe(subject: string, issue: v.BaseIssue<unknown>): string {
  const steps = (issue.path ?? []).map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${key}`));
  const path = quote(steps.join('').replace(/^\./, ''));
  if (steps.length === 0) return `${subject} must be ${issue.message}, not ${quote(issue.input)}.`;
  if (issue.expected === 'never') return `${subject} has an unknown field, ${path}.`;
  if (issue.input === undefined) return `${subject} lacks ${path}.`;
  return `${subject} is not valid: ${path} must be ${issue.message}, not ${quote(issue.input)}.`;
}
