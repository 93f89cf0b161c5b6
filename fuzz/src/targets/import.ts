/** An export's readers: each by itself on files in memory, and then all together on a zip on disk. */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DEFAULT_WORLD_LIMITS, HISTORY_FILE, OBJECTS_FILE, WORLD_FILE } from '@wingyard/game';
import { readArchive, readDescription } from '../../../apps/server/src/archive/read-archive.ts';
import { readAssets } from '../../../apps/server/src/archive/read-assets.ts';
import { readHistory } from '../../../apps/server/src/archive/read-history.ts';
import { readObjects } from '../../../apps/server/src/archive/read-objects.ts';
import type { Zip } from '../../../apps/server/src/zip/read-zip.ts';
import { isDenial } from '../denial.ts';
import type { Dice } from '../dice.ts';
import { mutateBytes } from '../mutate/bytes.ts';
import { JsonMutator } from '../mutate/json.ts';
import { sampleExport } from '../samples/export.ts';
import { GROUND, MODEL } from '../samples/world.ts';
import { zipOf } from '../samples/zip.ts';
import { type Target, verdictOf } from '../target.ts';

const { files, uploads } = await sampleExport();
const limits = DEFAULT_WORLD_LIMITS;
/** Only a model that matches its hash reaches the checker, and so only the sample. */
const checks = { limits, checker: { verify: async () => MODEL.facts }, maxUnpackedBytes: 10e6 };

const textOf = (name: string) => Buffer.from(files[name] ?? []).toString();
const listed: unknown[] = JSON.parse(textOf(OBJECTS_FILE));
const [placing, updating] = textOf(HISTORY_FILE)
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

const descriptions = new JsonMutator([JSON.parse(textOf(WORLD_FILE))]);
const objectLists = new JsonMutator(listed.map((_, at) => listed.slice(at, at + 2)));
const firstEdits = new JsonMutator(placing.objects.map((change: unknown) => ({ ...placing, objects: [change] })));
const secondEdits = new JsonMutator([updating]);
const EMPTY_EDIT = JSON.stringify({ ...placing, objects: [] });

const DAMAGED_TEXT = {
  [WORLD_FILE]: (dice: Dice) => descriptions.next(dice),
  [OBJECTS_FILE]: (dice: Dice) => objectLists.next(dice),
  [HISTORY_FILE]: (dice: Dice) =>
    dice.chance(0.7) ? firstEdits.next(dice) : EMPTY_EDIT + dice.pick(['\n', '\r\n \n']) + secondEdits.next(dice),
};

type TextFile = keyof typeof DAMAGED_TEXT;

/** The export's files, with that one damaged and now and then in another encoding. */
function withDamaged(name: TextFile, dice: Dice): Record<string, Uint8Array> {
  const text = DAMAGED_TEXT[name](dice);
  const bytes = dice.chance(0.9) ? Buffer.from(text) : Buffer.from(`\ufeff${text}`, dice.pick(['utf8', 'utf16le']));
  return { ...files, [name]: dice.chance(0.03) ? mutateBytes(bytes, dice) : bytes };
}

/** A file's chunks part anywhere, as within a character. */
function inMemory(contents: Record<string, Uint8Array>, dice: Dice): Zip {
  const entries = Object.entries(contents).map(([name, bytes]) => ({
    name,
    size: bytes.length,
    read: async () => Buffer.from(bytes),
    async *chunks() {
      const parting = 1 + dice.below(bytes.length);
      yield Buffer.from(bytes.subarray(0, parting));
      yield Buffer.from(bytes.subarray(parting));
    },
  }));
  return { entries, find: (name) => entries.find((entry) => entry.name === name), close() {} };
}

/** The readers turn whatever a check throws into a Denial, so one that a mistake in the code caused is a finding. */
function isRefusal(error: unknown): boolean {
  if (!isDenial(error) || error.cause instanceof TypeError) return false;
  return !error.message.includes('call stack');
}

function readerOf(name: TextFile, read: (zip: Zip) => Promise<unknown>): Target {
  return {
    open: () => ({ feed: (dice) => verdictOf(() => read(inMemory(withDamaged(name, dice), dice)), isRefusal) }),
  };
}

export const world = readerOf(WORLD_FILE, async (zip) => readAssets(zip, (await readDescription(zip)).assets, checks));
export const objects = readerOf(OBJECTS_FILE, (zip) => readObjects(zip, uploads, limits));
export const history = readerOf(HISTORY_FILE, (zip) => readHistory(zip, uploads, GROUND));

function damagedZip(dice: Dice): Uint8Array {
  if (dice.chance(0.5)) return zipOf(withDamaged(dice.pick(Object.keys(DAMAGED_TEXT) as TextFile[]), dice));
  if (dice.chance(0.5)) return mutateBytes(zipOf(files, { isDeflated: dice.chance(0.5) }), dice);
  const [name, bytes] = dice.pick(Object.entries(files));
  return zipOf({ ...files, [name]: mutateBytes(bytes, dice) });
}

async function importWhole(bytes: Uint8Array): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'wingyard-fuzz-'));
  try {
    writeFileSync(join(folder, 'export.zip'), bytes);
    const { world } = await readArchive(join(folder, 'export.zip'), checks);
    // The history is read a second time as it is stored.
    for await (const _ of world.history);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export const whole: Target = {
  share: 1 / 50,
  open: () => ({ feed: (dice) => verdictOf(() => importWhole(damagedZip(dice)), isRefusal) }),
};
