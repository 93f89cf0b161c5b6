/** Sorts files that were picked together into uploads. */

const WHOLE_MODEL = /\.(glb|vrm|zip)$/i;
const MAIN_FILE = /\.(gltf|glb|vrm|zip)$/i;
const BYTES_PER_MB = 1_000_000;

export interface Batch<Item> {
  name: string;
  files: readonly Item[];
}

/** Self-contained models each go alone. With any other file among them, all are one model and its side files. */
export function batchesOf<Item extends { name: string }>(files: readonly Item[]): Batch<Item>[] {
  const main = files.find(({ name }) => MAIN_FILE.test(name)) ?? files[0];
  if (main && !files.every(({ name }) => WHOLE_MODEL.test(name))) return [{ name: main.name, files }];
  return files.map((file) => ({ name: file.name, files: [file] }));
}

export function sizeRefusal(files: readonly { size: number }[], maxBytes: number): string | null {
  const bytes = files.reduce((sum, { size }) => sum + size, 0);
  if (bytes <= maxBytes) return null;
  const sizeMb = Math.ceil((100 * bytes) / BYTES_PER_MB) / 100;
  return `It is ${sizeMb} MB, and an upload can be at most ${maxBytes / BYTES_PER_MB} MB.`;
}
