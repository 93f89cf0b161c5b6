import { existsSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { ROOT, runQuietly, say } from './processes.js';

// An outer npm hands its settings down through the environment, so a global, production or dry run is undone here.
// Install scripts are off: no dependency needs one, and our own `prepare` would call back into this file.
const INSTALL_FLAGS = [
  '--no-save',
  '--include=dev',
  '--include=optional',
  '--ignore-scripts',
  '--global=false',
  '--location=project',
  '--install-links=false',
  '--dry-run=false',
  '--no-audit',
  '--no-fund',
];

/**
 * Installs a folder's locked dependencies, unless they are all there.
 * @param {string} [folder]
 */
export async function ensureInstalled(folder = ROOT) {
  if (isInstalled(folder)) return;
  const name = relative(ROOT, folder);
  say(name ? `Installing the dependencies of ${name}/ ...` : 'Installing dependencies ...');
  const { npm_config_workspace, npm_config_workspaces, ...env } = process.env;
  await runQuietly('Installing', [...npm(), 'install', '--prefix', folder, ...INSTALL_FLAGS], { cwd: folder, env });
}

/**
 * Whether each package in the lock file is on disk at its version. Optional ones belong to other platforms.
 * @param {string} folder
 */
export function isInstalled(folder) {
  /** @type {Record<string, { version?: string, optional?: boolean, devOptional?: boolean }> | undefined} */
  const locked = readJson(join(folder, 'package-lock.json'))?.packages;
  if (!locked) return false;
  return Object.entries(locked).every(([path, wanted]) => {
    if (!path.includes('node_modules/') || wanted.optional) return true;
    const found = readJson(join(folder, path, 'package.json'));
    if (!found) return wanted.devOptional === true;
    return wanted.version === undefined || found.version === wanted.version;
  });
}

/** @returns {import('./processes.js').Command} */
function npm() {
  const running = process.env.npm_execpath;
  return running?.endsWith('npm-cli.js') ? [process.execPath, running] : ['npm'];
}

/** @param {string} path */
function readJson(path) {
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined;
}
