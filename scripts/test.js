// `npm test [-- CHECK...]`: runs every check, or the named ones, and ends with the totals.
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensureBrowser } from './steps/browser.js';
import { ensureBuilt } from './steps/build.js';
import { ensureInstalled } from './steps/install.js';
import { onLoopbackOnly } from './steps/namespace.js';
import { ROOT, run, say, script, tool } from './steps/processes.js';
import { addUp, closingLine, playwrightTotals, vitestSkips, vitestTotals } from './steps/totals.js';

/** @typedef {import('./steps/totals.js').Outcome} Outcome */
/** @typedef {(reportPath: string) => Promise<Omit<Outcome, 'name'>>} Check */

/** @type {Record<string, Check>} */
const CHECKS = { lint, types, imports, unit, browser, webrtc };

await script(async () => {
  const names = chosenChecks(process.argv.slice(2));
  await ensureInstalled();
  await Promise.all(['bench', 'examples'].map((folder) => ensureInstalled(join(ROOT, folder))));

  const reports = mkdtempSync(join(tmpdir(), 'wingyard-reports-'));
  process.once('exit', () => rmSync(reports, { recursive: true, force: true }));
  const outcomes = [];
  for (const name of names) outcomes.push(await runCheck(name, join(reports, `${name}.json`)));

  const totals = addUp(outcomes);
  const failedNames = outcomes.filter(({ ok }) => !ok).map(({ name }) => name);
  const skips = outcomes.flatMap((outcome) => outcome.skips ?? []);
  if (skips.length > 0) console.log(['\nSkipped:', ...skips].join('\n  '));
  if (failedNames.length > 0) console.log(`\nFailed checks: ${failedNames.join(', ')}`);
  const isAllWellWithNoTests = outcomes.every(({ ok, tests }) => ok && !tests);
  console.log(`\n${isAllWellWithNoTests ? `Passed: ${names.join(', ')}` : closingLine(totals)}`);
  process.exitCode = totals.failed > 0 ? 1 : 0;
});

/** @param {string[]} asked */
function chosenChecks(asked) {
  const known = Object.keys(CHECKS);
  const unknown = asked.find((name) => !known.includes(name));
  if (unknown) throw new Error(`There is no check named ${unknown}. Choose from: ${known.join(', ')}.`);
  return asked.length > 0 ? asked : known;
}

/**
 * @param {string} name
 * @param {string} reportPath
 * @returns {Promise<Outcome>}
 */
async function runCheck(name, reportPath) {
  console.log(`\n== ${name}`);
  const startedMs = performance.now();
  const result = await /** @type {Check} */ (CHECKS[name])(reportPath).catch((error) => {
    say(error.message);
    return { ok: false };
  });
  const seconds = Math.round((performance.now() - startedMs) / 1000);
  console.log(`== ${name}: ${result.ok ? 'ok' : 'FAILED'} in ${seconds} s`);
  return { name, ...result };
}

async function lint() {
  return { ok: (await run([...tool('@biomejs/biome', 'biome'), 'check', '--error-on-warnings', '.'])) === 0 };
}

async function types() {
  const workspaces = ['packages', 'apps'].flatMap(foldersIn);
  let ok = true;
  for (const project of [...workspaces, 'bench', 'examples', 'fuzz', 'scripts']) {
    console.log(project);
    if ((await run([...tool('typescript-native', 'tsc'), '-p', project])) !== 0) ok = false;
  }
  return { ok };
}

async function imports() {
  const folders = ['packages', 'apps', 'bench', 'examples', 'fuzz'];
  return { ok: (await run([...tool('dependency-cruiser', 'depcruise'), ...folders])) === 0 };
}

/** @type {Check} */
async function unit(reportPath) {
  const reporters = ['--reporter=default', '--reporter=json', `--outputFile.json=${reportPath}`];
  const code = await run([...tool('vitest'), 'run', ...reporters]);
  const report = readReport(reportPath);
  return { ok: code === 0, tests: vitestTotals(report), skips: vitestSkips(report) };
}

/** @type {Check} */
function browser(reportPath) {
  return playwright(reportPath, [...tool('@playwright/test', 'playwright'), 'test', '--grep-invert=@webrtc']);
}

/** @type {Check} */
function webrtc(reportPath) {
  return playwright(reportPath, onLoopbackOnly([...tool('@playwright/test', 'playwright'), 'test', '--grep=@webrtc']));
}

/**
 * @param {string} reportPath
 * @param {import('./steps/processes.js').Command} command
 */
async function playwright(reportPath, command) {
  await ensureBuilt();
  const env = { ...process.env, CHROME_PATH: await ensureBrowser(), PLAYWRIGHT_JSON_OUTPUT_FILE: reportPath };
  console.log(`Using ${env.CHROME_PATH}`);
  const code = await run([...command, '--reporter=list,json'], { env });
  return { ok: code === 0, tests: playwrightTotals(readReport(reportPath)) };
}

/** @param {string} path */
function readReport(path) {
  if (!existsSync(path)) throw new Error('The test runner ended without a report.');
  return JSON.parse(readFileSync(path, 'utf8'));
}

/** @param {string} parent */
function foldersIn(parent) {
  const entries = readdirSync(join(ROOT, parent), { withFileTypes: true });
  return entries.filter((entry) => entry.isDirectory()).map((entry) => `${parent}/${entry.name}`);
}
