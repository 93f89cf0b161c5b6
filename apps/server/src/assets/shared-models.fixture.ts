import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const SHARED_MODELS = fileURLToPath(new URL('../../../../../shared/models', import.meta.url));
const EXPECTED = join(SHARED_MODELS, 'expected.json');

/** Public models by name, with their known facts. Empty where the folder is absent. */
export const EXPECTED_FACTS = existsSync(EXPECTED) ? JSON.parse(readFileSync(EXPECTED, 'utf8')) : {};
export const NO_SHARED_MODELS = !existsSync(EXPECTED);

/** A model's files as a browser sends them: without their folders. */
export function pickedFiles(model: string) {
  const folder = join(SHARED_MODELS, model);
  const paths = readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
  return paths
    .filter((path) => statSync(path).isFile())
    .map((path) => ({ name: basename(path), bytes: readFileSync(path) }));
}
