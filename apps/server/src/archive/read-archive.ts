import {
  ARCHIVE_FORMAT,
  checkSpawn,
  Denial,
  decodeTerrain,
  inOrderOfId,
  parse,
  SCHEMAS,
  TERRAIN_FILE,
  type WholeWorld,
  WORLD_FILE,
} from '@wingyard/game';
import * as v from 'valibot';
import { readZip, type Zip } from '../zip/read-zip.ts';
import { checkPart, MEGABYTE, readJson, requireFile } from './archive-files.ts';
import { type AssetChecks, readAssets } from './read-assets.ts';
import { readHistory } from './read-history.ts';
import { ANY_LIST, readObjects } from './read-objects.ts';

const MAX_TERRAIN_FILE_BYTES = 5_000_000;
/** Each upload has two files, and macOS adds a shadow of each. */
const ENTRIES_AN_ASSET = 4;
const OTHER_ENTRIES = 1000;

const FORMAT_RULE = 'a whole number from 1';
const ANY_FORMAT = v.object(
  { format: v.pipe(v.number(FORMAT_RULE), v.integer(FORMAT_RULE), v.minValue(1, FORMAT_RULE)) },
  'a JSON object',
);
const WORLD = v.strictObject({
  format: v.number(),
  name: SCHEMAS.worldName,
  spawn: SCHEMAS.spawn,
  settings: v.optional(SCHEMAS.settings, {}),
  assets: v.optional(ANY_LIST, []),
});

export interface ArchiveChecks extends AssetChecks {
  /** Of all the zip's files together. */
  maxUnpackedBytes: number;
}

/**
 * Reads an export, trusting nothing in it, and stores nothing. Rejects with a Denial that names the file at fault.
 * The history is checked but not held, so the file must stay until the world has been stored.
 */
export async function readArchive(path: string, checks: ArchiveChecks): Promise<{ name: string; world: WholeWorld }> {
  const { limits, maxUnpackedBytes } = checks;
  const zip = await readZip(path, {
    maxUnpackedBytes: Infinity,
    maxEntries: limits.maxAssets * ENTRIES_AN_ASSET + OTHER_ENTRIES,
  });
  try {
    checkUnpackedSize(zip, maxUnpackedBytes);
    const { name, spawn, settings, assets: listed } = await readDescription(zip);
    const terrain = await requireFile(zip, TERRAIN_FILE, MAX_TERRAIN_FILE_BYTES).read();
    const ground = checkPart(TERRAIN_FILE, () => decodeTerrain(terrain));
    checkPart(WORLD_FILE, () => checkSpawn(spawn, ground));
    const { assets, files } = await readAssets(zip, listed, checks);
    const uploads = new Map(assets.map((asset) => [asset.id, asset]));
    const objects = inOrderOfId(await readObjects(zip, uploads, limits));
    const history = await readHistory(zip, uploads, ground);
    return { name, world: { terrain, spawn, settings, objects, assets: inOrderOfId(assets), history, files } };
  } finally {
    zip.close();
  }
}

function checkUnpackedSize({ entries }: Zip, maxBytes: number): void {
  const bytes = entries.reduce((sum, { size }) => sum + size, 0);
  if (bytes <= maxBytes) return;
  const advice = `Raise --max-import-mb to ${Math.ceil(bytes / MEGABYTE)}.`;
  throw new Denial('limit', `The export unpacks to more than the limit of ${maxBytes / MEGABYTE} MB. ${advice}`);
}

export async function readDescription(zip: Zip) {
  if (!zip.find(WORLD_FILE)) throw new Denial('invalid', `The zip is not a Wingyard export: it has no ${WORLD_FILE}.`);
  const given = await readJson(zip, WORLD_FILE);
  const { format } = parse(WORLD_FILE, ANY_FORMAT, given);
  if (format <= ARCHIVE_FORMAT) return parse(WORLD_FILE, WORLD, given);
  const formats = `it has format ${format}, and this one reads up to ${ARCHIVE_FORMAT}`;
  throw new Denial('invalid', `The export is from a newer version of Wingyard: ${formats}. Upgrade Wingyard.`);
}
