import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';

const COMPRESSIBLE = /\.(html|js|mjs|css|json|webmanifest|svg|txt|wasm|glb|bin)$/;

/** Higher levels take many times as long, and every first start waits for them. */
const BROTLI_QUALITY = 9;

/** @type {Record<string, (content: Buffer) => Promise<Buffer>>} */
const COMPRESSORS = {
  '.br': (content) =>
    promisify(brotliCompress)(content, { params: { [constants.BROTLI_PARAM_QUALITY]: BROTLI_QUALITY } }),
  '.gz': (content) => promisify(gzip)(content, { level: constants.Z_BEST_COMPRESSION }),
};

/**
 * Writes FILE.br and FILE.gz beside each page file that they make smaller.
 * @param {string} folder
 */
export async function precompress(folder) {
  const names = await readdir(folder, { recursive: true });
  const paths = names.filter((name) => COMPRESSIBLE.test(name)).map((name) => join(folder, name));
  await Promise.all(paths.map(compressFile));
}

/** @param {string} path */
async function compressFile(path) {
  const content = await readFile(path);
  for (const [suffix, compress] of Object.entries(COMPRESSORS)) {
    const compressed = await compress(content);
    if (compressed.length < content.length) await writeFile(path + suffix, compressed);
  }
}
