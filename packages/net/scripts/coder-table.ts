import type { Training } from './coder-training.ts';

export const TABLE_FILE = new URL('../src/simulated/coder/trained.ts', import.meta.url);

const PLANS_PER_LINE = 38;

/** The source of `trained.ts`. */
export function tableSource({ shapes, plans }: Training): string {
  const digits = plans.map((plan) => plan.toString(32).padStart(3, '0'));
  const lines: string[] = [];
  for (let at = 0; at < digits.length; at += PLANS_PER_LINE) lines.push(digits.slice(at, at + PLANS_PER_LINE).join(''));
  return [
    '// Written by `npx tsx packages/net/scripts/train-coder.ts`. Any change here changes the wire format.',
    '',
    "/** For each shape, the chances in 256ths of a lane's four symbols. */",
    'export const SHAPES: readonly (readonly number[])[] = [',
    ...shapes.map((chances) => `  [${chances.join(', ')}],`),
    '];',
    '',
    '/** The plan of each context in turn, as three digits in base 32. */',
    'export const PLAN_DIGITS: string = `',
    ...lines,
    '`;',
    '',
  ].join('\n');
}
