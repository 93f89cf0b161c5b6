/** Every upload check in order, the libraries' too, without the process around them. */
import { checkModel } from '../../../apps/server/src/assets/check-model.ts';
import { DEFAULT_UPLOAD_LIMITS, MODEL_LIMITS } from '../../../apps/server/src/assets/upload-limits.ts';
import { uploadSource } from '../../../apps/server/src/assets/upload-source.ts';
import { isDenial } from '../denial.ts';
import type { Dice } from '../dice.ts';
import { mutateBytes } from '../mutate/bytes.ts';
import { JsonMutator } from '../mutate/json.ts';
import { BINARY, glbAround, MODELS, SIDE_FILES } from '../samples/model.ts';
import { zipOf } from '../samples/zip.ts';
import { insist, type Target, verdictOf } from '../target.ts';

/** The sample texture is larger, and so loses a level. */
const LIMITS = { ...DEFAULT_UPLOAD_LIMITS, textureSizePx: 4 };
const mutator = new JsonMutator(MODELS);

function damagedFiles(dice: Dice): Record<string, Uint8Array> {
  const model = dice.chance(0.8)
    ? glbAround(mutator.next(dice), BINARY)
    : glbAround(JSON.stringify(dice.pick(MODELS)), mutateBytes(BINARY, dice));
  const files = { 'model.glb': model, ...SIDE_FILES };
  return dice.chance(0.1) ? { 'model.zip': zipOf(files) } : files;
}

async function read(named: Record<string, Uint8Array>): Promise<void> {
  const files = Object.entries(named).map(([name, bytes]) => ({ name, bytes }));
  const { facts } = await checkModel(await uploadSource(files, LIMITS), LIMITS);
  insist([...facts.min, ...facts.size].every(Number.isFinite), "A model's box is not finite.");
}

export const upload: Target = {
  share: 1 / 50,
  maxAllocationBytes: 2 * MODEL_LIMITS.decodedBytes,
  open: () => ({ feed: (dice) => verdictOf(() => read(damagedFiles(dice)), isDenial) }),
};
