import { dropLevels, readKtx2 } from '../../../apps/server/src/assets/ktx2.ts';
import type { Dice } from '../dice.ts';
import { mutateBytes } from '../mutate/bytes.ts';
import { sampleKtx2 } from '../samples/ktx2.ts';
import { insist, type Target, verdictOf } from '../target.ts';

/** Before each block of a rewritten file. */
const MAX_PADDING_BYTES = 16;
const SEEDS = [2, 4, 16].flatMap((sidePx) => [0, 1].map((scheme) => sampleKtx2({ sidePx, scheme })));

function read(dice: Dice): void {
  const bytes = mutateBytes(dice.pick(SEEDS), dice, SEEDS);
  const { levels } = readKtx2(bytes);
  if (levels.length === 1) return;
  const smaller = dropLevels(bytes, 1 + dice.below(levels.length - 1));
  insist(smaller.length <= bytes.length + MAX_PADDING_BYTES * (levels.length + 2), 'A texture grew as it lost levels.');
}

export const ktx2: Target = {
  open: () => ({
    feed: (dice) =>
      verdictOf(
        () => read(dice),
        (error) => error instanceof RangeError,
      ),
  }),
};
