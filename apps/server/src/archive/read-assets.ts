/** An export's uploads. Only their names, kinds and facings are believed: the rest is measured again from each file. */
import { createHash } from 'node:crypto';
import {
  ASSET_KINDS,
  assetId,
  checkAssetTotals,
  collisionFile,
  Denial,
  decodeCollisionMesh,
  FACINGS,
  fitModel,
  type ModelFacts,
  modelFile,
  parse,
  parseAssetChoices,
  quote,
  type SolidAsset,
  type WholeWorld,
  WORLD_FILE,
  type WorldLimits,
} from '@wingyard/game';
import * as v from 'valibot';
import type { Zip } from '../zip/read-zip.ts';
import { checkPart, refusalOf, requireFile } from './archive-files.ts';

const MAX_COLLISION_FILE_BYTES = 100_000;
const HASH_RULE = 'a SHA-256 hash, as 64 hexadecimal digits in lower case';

const LISTED_ASSET = v.object(
  {
    file: v.pipe(v.string(HASH_RULE), v.regex(/^[\da-f]{64}$/, HASH_RULE)),
    name: v.string('text'),
    kind: v.picklist(ASSET_KINDS, `one of ${ASSET_KINDS.join(', ')}`),
    facing: v.picklist(FACINGS, `one of ${FACINGS.join(', ')}`),
  },
  'a JSON object',
);

type ListedAsset = v.InferOutput<typeof LISTED_ASSET>;

export interface AssetChecks {
  limits: WorldLimits;
  /** Runs the upload checks on a stored GLB. Its facts are those of an upload, so they fit the wire's fields. */
  checker: { verify(glb: Uint8Array): Promise<ModelFacts> };
}

export async function readAssets(
  zip: Zip,
  given: unknown[],
  { limits, checker }: AssetChecks,
): Promise<Pick<WholeWorld, 'assets' | 'files'>> {
  const listed = given.map(parseListed);
  const entryOf = (file: string) => requireFile(zip, modelFile(file), limits.maxAssetBytes);
  const sizes = listed.map(({ file }) => ({ file, bytes: entryOf(file).size }));
  // Before any is unpacked. The check looks at no other field.
  checkAssetTotals(sizes as SolidAsset[], limits);

  const files = new Map<string, Uint8Array>();
  const measured = new Map<string, ModelFacts>();
  const assets = new Map<string, SolidAsset>();
  for (const asset of listed) {
    const { file, kind, facing } = asset;
    const id = assetId(file, kind);
    if (assets.has(id)) throw new Denial('invalid', `${WORLD_FILE} lists the upload ${quote(id)} twice.`);
    const glb = files.get(file) ?? (await entryOf(file).read());
    const facts = measured.get(file) ?? (await measure(asset, glb, checker));
    files.set(file, glb);
    measured.set(file, facts);
    const collisionMesh = await readCollisionMesh(zip, id);
    assets.set(id, { ...facts, ...asset, id, fit: fitModel(facts, kind, facing), collisionMesh });
  }
  return { assets: [...assets.values()], files };
}

function parseListed(given: unknown, index: number): ListedAsset {
  const subject = `Upload ${index + 1} of ${WORLD_FILE}`;
  const asset = parse(subject, LISTED_ASSET, given);
  const { name = asset.name } = checkPart(subject, () => parseAssetChoices({ name: asset.name }));
  return { ...asset, name };
}

async function measure({ file, name }: ListedAsset, glb: Uint8Array, checker: AssetChecks['checker']) {
  if (createHash('sha256').update(glb).digest('hex') !== file) {
    throw new Denial(
      'invalid',
      `The model of ${quote(name)} has been changed: it no longer matches its hash, ${file}.`,
    );
  }
  return checker.verify(glb).catch((error) => {
    throw error instanceof Denial ? refusalOf(`The model of ${quote(name)}`, error) : error;
  });
}

async function readCollisionMesh(zip: Zip, id: string): Promise<Uint8Array> {
  const bytes = await requireFile(zip, collisionFile(id), MAX_COLLISION_FILE_BYTES).read();
  checkPart(collisionFile(id), () => decodeCollisionMesh(bytes));
  return bytes;
}
