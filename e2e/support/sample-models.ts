/** The public sample models, which lie beside the repository, and what each is known to hold. */
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const FOLDER = fileURLToPath(new URL('../../../shared/models', import.meta.url));

export const hasSampleModels = existsSync(FOLDER);

export function sampleModels(): Record<string, { triangles: number; size: number[] }> {
  return JSON.parse(readFileSync(join(FOLDER, 'expected.json'), 'utf8'));
}

/** A model with its side files, as a form to upload. */
export function sampleForm(name: string): FormData {
  const form = new FormData();
  for (const file of readdirSync(join(FOLDER, name), { recursive: true, encoding: 'utf8' })) {
    const path = join(FOLDER, name, file);
    if (statSync(path).isFile()) form.append('file', new Blob([readFileSync(path)]), file);
  }
  return form;
}
