/** Telling a model by its content, and the GLB container. */
import { findModel, openModel } from '../../../apps/server/src/assets/model-file.ts';
import { isDenial } from '../denial.ts';
import { mutateBytes } from '../mutate/bytes.ts';
import { glbAround } from '../samples/model.ts';
import { type Target, verdictOf } from '../target.ts';

/** As little JSON as may be, so that the damage falls on what is around it. */
const TEXT = '{"asset":{"version":"2.0"}}';
const GLB = glbAround(TEXT, new Uint8Array(32));

const SEEDS = [
  ...Array<Uint8Array>(12).fill(GLB),
  Buffer.from(`\ufeff${TEXT}\r\n`),
  Buffer.from(`\ufeff${TEXT}`, 'utf16le'),
  Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16(),
  Buffer.from('solid box\n  facet normal 0 0 1\nv 0 0 0\n'),
];

const read = (name: string, bytes: Uint8Array) => openModel(findModel([{ name, bytes }]).bytes);

export const glb: Target = {
  open: () => ({
    feed: (dice) =>
      verdictOf(() => read(dice.pick(['', 'a.glb']), mutateBytes(dice.pick(SEEDS), dice, SEEDS)), isDenial),
  }),
};
