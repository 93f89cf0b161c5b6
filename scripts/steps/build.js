import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { precompress } from './precompress.js';
import { ROOT, runQuietly, say, tool } from './processes.js';
import { sourcesHash } from './sources-hash.js';

const DIST = join(ROOT, 'dist');
const STAMP = join(DIST, '.sources-hash');
const OUTPUTS = [STAMP, join(DIST, 'cli.js'), join(DIST, 'web', 'index.html')];

/** Builds the server and the page, unless dist/ was made from these very sources. */
export async function ensureBuilt() {
  const isCurrent = OUTPUTS.every(existsSync) && readFileSync(STAMP, 'utf8') === sourcesHash(ROOT);
  if (!isCurrent) await buildApp();
}

/** Builds the server into dist/ and the page into dist/web. */
export async function buildApp() {
  say('Building the server and the page ...');
  const hash = sourcesHash(ROOT);
  rmSync(DIST, { recursive: true, force: true });
  const results = await Promise.allSettled([runQuietly('Building the server', tool('tsdown')), buildPage()]);
  for (const result of results) {
    if (result.status === 'rejected') throw result.reason;
  }
  writeFileSync(STAMP, hash);
}

/** Builds @wingyard/net for packing. The server and the page take it from source. */
export async function buildLibrary() {
  say('Building @wingyard/net ...');
  await runQuietly('Building @wingyard/net', tool('tsdown'), { cwd: join(ROOT, 'packages', 'net') });
}

async function buildPage() {
  const env = { ...process.env, NODE_ENV: 'production' };
  await runQuietly('Building the page', [...tool('vite'), 'build'], { cwd: join(ROOT, 'apps', 'web'), env });
  await precompress(join(DIST, 'web'));
}
