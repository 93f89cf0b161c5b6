// The built page, held in memory. A request only ever looks a path up in this table, so none can reach the disk.
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir, readFile, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { getMimeType } from 'hono/utils/mime';

export type Encoding = 'br' | 'gzip' | 'identity';

export interface PageFile {
  readonly contentType: string;
  readonly hash: string;
  /** The best encoding first. */
  readonly bodies: ReadonlyMap<Encoding, Uint8Array<ArrayBuffer>>;
}

/** By URL path, such as `/index.html`. */
export type PageFiles = ReadonlyMap<string, PageFile>;

const SUFFIXES: [Encoding, string][] = [
  ['br', '.br'],
  ['gzip', '.gz'],
  ['identity', ''],
];

/** Empty when the page has not been built. */
export async function loadPageFiles(folder: string): Promise<PageFiles> {
  const files = new Map<string, PageFile>();
  if (!existsSync(folder)) return files;
  for (const name of await readdir(folder, { recursive: true })) {
    const path = join(folder, name);
    if (/\.(br|gz)$/.test(name) || !(await stat(path)).isFile()) continue;
    files.set(`/${name.replaceAll(sep, '/')}`, await loadFile(path));
  }
  return files;
}

/** The path of the page's first script. It holds the hash of all the others, and so names the build. */
export function buildOf(page: PageFiles): string | null {
  const html = new TextDecoder().decode(page.get('/index.html')?.bodies.get('identity'));
  return /<script [^>]*src="([^"]+)"/.exec(html)?.[1] ?? null;
}

async function loadFile(path: string): Promise<PageFile> {
  const bodies = new Map<Encoding, Uint8Array<ArrayBuffer>>();
  const hash = createHash('sha256');
  for (const [encoding, suffix] of SUFFIXES) {
    if (!existsSync(path + suffix)) continue;
    const body = await readFile(path + suffix);
    bodies.set(encoding, body);
    hash.update(body);
  }
  const contentType = getMimeType(path) ?? 'application/octet-stream';
  return { contentType, hash: hash.digest('base64url').slice(0, 20), bodies };
}
