/** Bundles the command once for a test run. From a bundle it starts several times faster than from source. */
import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'tsdown';

const ROOT = fileURLToPath(new URL('../../../..', import.meta.url));

export async function setup(project) {
  const home = mkdtempSync(join(tmpdir(), 'wingyard-built-'));
  symlinkSync(join(ROOT, 'node_modules'), join(home, 'node_modules'), 'junction');
  writeFileSync(join(home, 'package.json'), '{ "type": "module" }');
  const bundle = () => build({ cwd: ROOT, outDir: join(home, 'dist'), dts: false, logLevel: 'error' });
  await bundle();
  project.onTestsRerun(bundle);
  project.provide('command', join(home, 'dist', 'cli.js'));
  return () => rmSync(home, { recursive: true });
}
