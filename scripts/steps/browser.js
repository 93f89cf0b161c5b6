import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { runQuietly, say, tool } from './processes.js';

const BROWSER_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];

/** The path of Chromium or Chrome, installed first if there is none. */
export async function ensureBrowser() {
  return findBrowser(process.env) ?? (await installBrowser());
}

/** @param {NodeJS.ProcessEnv} env */
export function findBrowser(env) {
  const chosen = env.CHROME_PATH;
  if (!chosen) return findOnPath(BROWSER_NAMES, env);
  if (isProgram(chosen)) return chosen;
  throw new Error(`CHROME_PATH is ${chosen}, which is not a program. Point it at Chromium or Chrome, or unset it.`);
}

async function installBrowser() {
  const canUseApt = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  const fromDebian = canUseApt ? await installDebianChromium() : undefined;
  return fromDebian ?? (await installPlaywrightChromium());
}

async function installDebianChromium() {
  say("No Chromium or Chrome was found. Installing Debian's chromium package ...");
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  await runQuietly('Updating the package lists', ['apt-get', 'update'], { env });
  await runQuietly('Installing chromium', ['apt-get', 'install', '-y', '--no-install-recommends', 'chromium'], { env });
  return findOnPath(BROWSER_NAMES, process.env);
}

async function installPlaywrightChromium() {
  const { chromium } = await import('@playwright/test');
  if (!isProgram(chromium.executablePath())) {
    say("No Chromium or Chrome was found. Installing Playwright's Chromium ...");
    await runQuietly('Installing Chromium', [...tool('@playwright/test', 'playwright'), 'install', 'chromium']);
  }
  return chromium.executablePath();
}

/**
 * @param {string[]} names
 * @param {NodeJS.ProcessEnv} env
 */
function findOnPath(names, env) {
  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(isProgram);
}

/** @param {string} path */
function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
