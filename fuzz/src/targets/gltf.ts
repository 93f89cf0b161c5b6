/** All that is checked of a model's JSON with no decoder: its shape, declared sizes, scene graph, and packing. */
import { checkOutline } from '../../../apps/server/src/assets/check-model.ts';
import { checkDracoSizes } from '../../../apps/server/src/assets/declared-sizes.ts';
import { splitGlb } from '../../../apps/server/src/assets/glb.ts';
import { viewBytes } from '../../../apps/server/src/assets/gltf.ts';
import { openModel } from '../../../apps/server/src/assets/model-file.ts';
import { packModel } from '../../../apps/server/src/assets/pack.ts';
import { DEFAULT_UPLOAD_LIMITS } from '../../../apps/server/src/assets/upload-limits.ts';
import { isDenial } from '../denial.ts';
import { mutateBytes } from '../mutate/bytes.ts';
import { JsonMutator } from '../mutate/json.ts';
import { BINARY, COMPRESSED, MODELS, SIDE_FILES } from '../samples/model.ts';
import { type Target, verdictOf } from '../target.ts';

const mutator = new JsonMutator([...MODELS, COMPRESSED]);
const sideFiles = new Map(Object.entries(SIDE_FILES));

async function read(text: string, binary: Uint8Array): Promise<void> {
  const model = Buffer.from(text);
  const { json } = openModel(model);
  checkOutline(json, DEFAULT_UPLOAD_LIMITS);
  const packed = await packModel(
    json,
    binary,
    { model, sideFile: (path) => sideFiles.get(path) },
    DEFAULT_UPLOAD_LIMITS,
  );
  const buffers = [splitGlb(packed).binary];
  const views = (json.bufferViews ?? []).map((_, index) => viewBytes({ json, buffers }, index));
  checkDracoSizes(json, views);
}

export const gltf: Target = {
  open: () => ({
    feed: (dice) =>
      verdictOf(() => read(mutator.next(dice), dice.chance(0.2) ? mutateBytes(BINARY, dice) : BINARY), isDenial),
  }),
};
