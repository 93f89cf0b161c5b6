/** A model's URIs, and finding the side files that they name. */
import { DEFAULT_UPLOAD_LIMITS } from '../../../apps/server/src/assets/upload-limits.ts';
import { type ModelSource, uploadSource } from '../../../apps/server/src/assets/upload-source.ts';
import { isDataUri, pathsOf, readDataUri } from '../../../apps/server/src/assets/uri.ts';
import { isDenial } from '../denial.ts';
import { mutateText } from '../mutate/text.ts';
import { BINARY, wholeGlb } from '../samples/model.ts';
import { insist, type Target, verdictOf } from '../target.ts';

const SEEDS = ['a.bin', '../paint/a%20b.png', 'data\\É.bin', 'data:;base64,AAECAw==', 'data:,a%00b', '/a', 'x://a/b'];
const FILES = [
  { name: 'model/a.glb', bytes: wholeGlb() },
  ...['model/a.bin', 'other/a.bin', 'paint/a b.png', 'é.bin'].map((name, at) => ({ name, bytes: BINARY.subarray(at) })),
];

function read(given: string, source: ModelSource): void {
  if (isDataUri(given)) {
    insist(readDataUri(given).length <= given.length, 'A data URI gave more than it holds.');
    return;
  }
  for (const path of pathsOf(given)) {
    insist(!/^\s*(\/|[a-z][a-z\d+.-]*:)/i.test(path), 'A path that is not relative was let through.');
    source.sideFile(path);
  }
}

export const uri: Target = {
  open: () => ({
    async feed(dice) {
      let given = dice.pick(SEEDS);
      do given = mutateText(given, dice);
      while (dice.chance(0.5));
      const source = await uploadSource(FILES, DEFAULT_UPLOAD_LIMITS);
      return verdictOf(() => read(given, source), isDenial);
    },
  }),
};
