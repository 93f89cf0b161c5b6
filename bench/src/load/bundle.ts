/** Bundles the server, and with it a benchmark's own code, since both run faster than from source. */
import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import process from 'node:process';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'tsdown';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

export interface Rates {
  stepHz: number;
  sendHz: number;
}

/** `entry` is a path under bench/src. With `rates`, the game's two constants are changed, as a fork would change them. */
export async function bundleWithServer<Module>(
  entry: string,
  rates?: Rates,
): Promise<{ command: string; module: Module }> {
  const home = makeHome();
  const plugins = rates ? [{ name: 'rates', transform: (code: string, id: string) => withRates(code, id, rates) }] : [];
  const options = { cwd: ROOT, dts: false, logLevel: 'error' as const, plugins };
  await build({ ...options, outDir: join(home, 'dist') });
  await build({ ...options, outDir: join(home, 'bench'), entry: { main: join('bench/src', entry) } });
  return {
    command: join(home, 'dist', 'cli.js'),
    module: await import(pathToFileURL(join(home, 'bench', 'main.js')).href),
  };
}

/** Gives the path of the bundle. The peers stay outside it, and run as their makers built them. */
export async function bundleProgram(entry: string): Promise<string> {
  const outDir = join(makeHome(), 'bench');
  const deps = { onlyBundle: [], neverBundle: [/^@colyseus\//] };
  await build({ cwd: ROOT, dts: false, logLevel: 'error', deps, outDir, entry: { main: join('bench/src', entry) } });
  symlinkSync(join(ROOT, 'bench', 'node_modules'), join(outDir, 'node_modules'), 'junction');
  return join(outDir, 'main.js');
}

function makeHome(): string {
  const home = mkdtempSync(join(tmpdir(), 'wingyard-bundle-'));
  process.once('exit', () => rmSync(home, { recursive: true, force: true }));
  symlinkSync(join(ROOT, 'node_modules'), join(home, 'node_modules'), 'junction');
  writeFileSync(join(home, 'package.json'), '{ "type": "module" }');
  return home;
}

function withRates(code: string, id: string, { stepHz, sendHz }: Rates): string | null {
  if (!/movement[\\/]grids\.ts$/.test(id)) return null;
  return setConstant(setConstant(code, 'STEP_HZ', stepHz), 'SEND_HZ', sendHz);
}

function setConstant(code: string, name: string, value: number): string {
  const declaration = new RegExp(`const ${name} = \\d+`);
  if (!declaration.test(code)) throw new Error(`The game no longer declares ${name} in grids.ts.`);
  return code.replace(declaration, `const ${name} = ${value}`);
}
