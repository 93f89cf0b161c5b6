import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const FOLDERS = ['island', 'kit', 'math', 'movement', 'physics', 'terrain'];
/** The members of Math that every engine computes alike. */
const EXACT = 'PI|abs|ceil|floor|fround|imul|max|min|round|sign|sqrt|trunc';
const INEXACT = new RegExp(String.raw`\bMath\b(?!\.(?:${EXACT})\b)\.?\w*|\*\*`, 'g');

function inexactUses(source) {
  const code = source.replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, '');
  return code.match(INEXACT) ?? [];
}

test('the search finds what engines disagree on, and nothing else', () => {
  const source = '/** Math.exp */ Math.sin(Math.sqrt(a ** 2)); const { hypot } = Math; // Math.pow';
  expect(inexactUses(source)).toEqual(['Math.sin', '**', 'Math']);
});

test.each(FOLDERS)('%s/ uses only arithmetic that every engine agrees on', (name) => {
  const folder = new URL(`../${name}/`, import.meta.url);
  const files = readdirSync(folder, { recursive: true }).filter((file) => /(?<!\.test)\.ts$/.test(file));
  const usesIn = (file) => inexactUses(readFileSync(new URL(file, folder), 'utf8')).map((use) => `${file}: ${use}`);
  expect(files).not.toHaveLength(0);
  expect(files.flatMap(usesIn)).toEqual([]);
});
