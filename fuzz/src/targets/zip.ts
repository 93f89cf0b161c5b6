import { readZip } from '../../../apps/server/src/zip/read-zip.ts';
import { isDenial } from '../denial.ts';
import type { Dice } from '../dice.ts';
import { mutateBytes } from '../mutate/bytes.ts';
import { mutateText } from '../mutate/text.ts';
import { zipOf } from '../samples/zip.ts';
import { insist, type Target, verdictOf } from '../target.ts';

const LIMITS = { maxUnpackedBytes: 1_000_000, maxEntries: 10 };
const CONTENT = Buffer.from('{"a":[0,0,0,0,0,0,0,0]}');

/** An empty or dot step, or a backslash. */
const NOT_PLAIN = /(^|\/)\.{0,2}(\/|$)|\\/;

/** Few are deflated, since that waits for another thread. */
const SEEDS = [
  ...Array<Uint8Array>(4).fill(zipOf({ 'world.json': CONTENT })),
  zipOf({ 'top/': new Uint8Array(), 'top/é/a.glb': CONTENT, '__MACOSX/._a': CONTENT }),
  zipOf({ 'a.bin': CONTENT }, { isDeflated: true }),
];

function damaged(dice: Dice): Uint8Array {
  if (dice.chance(0.9)) return mutateBytes(dice.pick(SEEDS), dice, SEEDS);
  return zipOf({ [mutateText('top/a/b.glb', dice)]: CONTENT, [mutateText('top/a/c.glb', dice)]: CONTENT });
}

async function read(bytes: Uint8Array): Promise<void> {
  const opened = await readZip(bytes, LIMITS);
  try {
    for (const entry of opened.entries) {
      insist(!NOT_PLAIN.test(entry.name), 'A name leaves the zip, or is not in its plain form.');
      insist((await entry.read()).length === entry.size, 'A file is not of the size that it declares.');
    }
  } finally {
    opened.close();
  }
}

export const zip: Target = {
  open: () => ({ feed: (dice) => verdictOf(() => read(damaged(dice)), isDenial) }),
};
