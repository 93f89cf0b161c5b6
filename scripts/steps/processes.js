import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { constants } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Where the user typed the command: npm moves scripts to the package's folder. */
export const USER_FOLDER = process.env.INIT_CWD ?? process.cwd();

/** @type {NodeJS.Signals[]} */
const STOP_SIGNALS = ['SIGINT', 'SIGTERM'];

/** The end of a quiet command's output that is kept for its error. */
const MAX_KEPT_CHARACTERS = 20_000;

/** @typedef {[program: string, ...args: string[]]} Command */
/** @typedef {{ cwd?: string, env?: NodeJS.ProcessEnv }} Surroundings */

/**
 * Progress goes to stderr, so that stdout holds only what the user asked for.
 * @param {string} message
 */
export function say(message) {
  console.error(message);
}

/**
 * The command line of an installed tool. It runs under this Node, with no shell or shim between.
 * @param {string} packageName
 * @param {string} [binName]
 * @returns {Command}
 */
export function tool(packageName, binName = packageName) {
  const folder = join(ROOT, 'node_modules', packageName);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return [process.execPath, join(folder, typeof bin === 'string' ? bin : bin[binName])];
}

/**
 * Runs a command on this terminal.
 * @param {Command} command
 * @param {Surroundings} [surroundings]
 * @returns {Promise<number>} its exit code
 */
export function run([program, ...args], surroundings) {
  return exitCodeOf(spawn(program, args, { cwd: ROOT, stdio: 'inherit', ...surroundings }));
}

/**
 * Runs a command and shows its output only if it fails.
 * @param {string} purpose begins the error's sentence, as in "Building the page"
 * @param {Command} command
 * @param {Surroundings} [surroundings]
 */
export async function runQuietly(purpose, [program, ...args], surroundings) {
  const child = spawn(program, args, { cwd: ROOT, stdio: ['ignore', 'pipe', 'pipe'], ...surroundings });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => {
      output = (output + text).slice(-MAX_KEPT_CHARACTERS);
    });
  }
  const code = await exitCodeOf(child);
  if (code !== 0) throw new Error(`${output.trimEnd()}\n${purpose} failed with exit code ${code}.`);
}

/**
 * Waits for a child. A stop signal is passed on to it, and ends this script once the child has gone.
 * @param {import('node:child_process').ChildProcess} child
 * @returns {Promise<number>}
 */
export function exitCodeOf(child) {
  /** @param {NodeJS.Signals} signal */
  const stop = (signal) => {
    child.once('exit', () => process.exit(128 + constants.signals[signal]));
    child.kill(signal);
  };
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  return new Promise((resolve, reject) => {
    child.once('error', reject);
    child.once('close', (code) => resolve(code ?? 1));
  }).finally(() => {
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
  });
}

/**
 * Runs a script's body, and turns an error into its message and a failing exit code.
 * @param {() => Promise<unknown>} body
 */
export async function script(body) {
  try {
    await body();
  } catch (error) {
    say(error instanceof Error ? error.message : String(error));
    process.exitCode = 1;
  }
}
